// Joins the page's parts to the connection, and shows one of the form, a notice and the game.

/** @import { Frame, ToPage } from "./messages.js" */

import { Connection } from "./connection.js";
import { byId } from "./dom.js";
import { JoinForm } from "./form.js";
import { Game } from "./game.js";
import { focusIsLost, say } from "./reader.js";
import { recall, remember } from "./stored.js";

const lostBanner = byId("lost", HTMLElement);
let lostText = "";

const connection = new Connection({ opened: knock, received, lost });
const form = new JoinForm((answers) =>
  connection.send({ type: "Join", secret: secret(), ...answers }),
);
const game = new Game((message) => connection.send(message));

function secret() {
  return location.hash.slice(1, 65);
}

function knock() {
  game.board.forgetSize();
  connection.send({ type: "Knock", token: recall("token"), secret: secret() });
}

function lost() {
  // Each try to reconnect ends here, and a screen reader would say the banner each time.
  if (!lostBanner.textContent) lostBanner.textContent = lostText;
}

/** @param {ToPage} message */
function received(message) {
  lostBanner.textContent = "";
  switch (message.type) {
    case "Frame":
      useFrame(message);
      break;
    case "Form":
      form.show(message);
      showOnly("form");
      if (focusIsLost()) byId("form-title", HTMLElement).focus();
      break;
    case "Admitted":
      remember("token", message.token);
      break;
    case "Notice":
      showNotice(message.text);
      if (message.isFinal) connection.stop();
      break;
    case "Screen":
      showOnly("game");
      game.show(message);
      break;
  }
}

/** @param {Frame} frame */
function useFrame(frame) {
  const root = document.documentElement;
  root.lang = frame.language;
  root.dir = frame.rightToLeft ? "rtl" : "ltr";
  for (const [name, colour] of Object.entries(frame.colours)) {
    root.style.setProperty(`--${name}`, colour);
  }
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = frame.texts[element.getAttribute("data-text") ?? ""] ?? "";
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", frame.texts[element.getAttribute("data-label") ?? ""] ?? "");
  }
  lostText = frame.texts.lost ?? "";
  form.offerPortraits(frame);
  game.useFrame(frame);
}

/** @param {string} text */
function showNotice(text) {
  const heading = byId("notice-text", HTMLElement);
  const isNews = text !== heading.textContent;
  heading.textContent = text;
  showOnly("notice");
  if (focusIsLost()) heading.focus();
  else if (isNews) say(text);
}

/** @param {string} shown */
function showOnly(shown) {
  for (const id of ["form", "notice", "game"]) byId(id, HTMLElement).hidden = id !== shown;
}

// Scanning a new code changes only the part after "#", which reloads nothing.
window.addEventListener("hashchange", () => connection.start());
connection.start();

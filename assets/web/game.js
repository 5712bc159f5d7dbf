// The game: its heading, players, board and sheet. It draws what it is sent, and knows no rules.

/** @import { Button, Frame, FromPage, Player, Screen, Sheet, ShownReaction } from "./messages.js" */

import { Board } from "./board.js";
import { byId, colourBySeat, drawing, make } from "./dom.js";
import { focusIsLost, say, withFullStop } from "./reader.js";
import { Sounds } from "./sounds.js";
import { recall, remember } from "./stored.js";

const REACTION_MS = 2500;
const PORTRAIT = /^(motifs|players)\//; // These drawings go in a round frame.

export class Game {
  #step = 0;
  #you = "";
  /** @type {string[]} */
  #lastLines = [];
  #hadResult = false;
  #lastSheetSound = "";
  #sounds = new Sounds(() => this.#followSound());
  /** @type {Map<number, string>} The sounds of the cards that are face up, by place. */
  #cardSounds = new Map();
  #players = byId("players", HTMLElement);
  #more = byId("more", HTMLDetailsElement);
  #showReactions = checkBox("show-reactions");
  #soundIsOn = checkBox("sound");
  #send;
  board;

  /** @param {(message: FromPage) => void} send */
  constructor(send) {
    this.#send = send;
    this.board = new Board((place) => this.#tap(place), send);
    this.#soundIsOn.addEventListener("change", () => this.#followSound());
    this.#followSound();
    for (const button of /** @type {const} */ (["hint", "rematch", "leave"])) {
      byId(button, HTMLButtonElement).addEventListener("click", () => {
        send({ type: "Press", step: this.#step, button });
      });
    }
    document.addEventListener("click", (event) => {
      if (event.target instanceof Node && !this.#more.contains(event.target))
        this.#more.open = false;
    });
    this.#more.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.#closeMenu();
    });
  }

  /** @param {Frame} frame */
  useFrame(frame) {
    this.#you = frame.texts.you ?? "";
    const buttons = Object.entries(frame.reactions).map(([reaction, label]) => {
      const button = make("button");
      button.setAttribute("aria-label", label);
      button.append(drawing(`reactions/${reaction}`));
      button.addEventListener("click", () => {
        this.#closeMenu();
        this.#send({ type: "SendReaction", reaction });
      });
      return button;
    });
    byId("reactions", HTMLElement).replaceChildren(...buttons);
  }

  /** @param {Screen} screen */
  show(screen) {
    this.#step = screen.step;
    document.title = screen.title;
    const heading = byId("heading", HTMLElement);
    heading.textContent = screen.heading;
    heading.classList.toggle("your-turn", screen.yourTurn);
    byId("caption", HTMLElement).textContent = screen.caption;
    showButton(byId("hint", HTMLButtonElement), screen.hint);
    this.#showPlayers(screen.players);
    this.board.show(screen);
    this.#showSheet(screen.sheet, screen.holdsCards);
    const reactions = this.#showReactions.checked ? screen.reactions : [];
    for (const reaction of reactions) this.#showReaction(reaction);
    this.#placeFocus(screen.sheet?.isResult ?? false);
    this.#speak(screen, reactions);
    this.#playSounds(screen);
  }

  /** @param {number} place */
  #tap(place) {
    const sound = this.#cardSounds.get(place);
    if (sound && this.#sounds.isAudible) this.#sounds.playCard(sound);
    else this.#send({ type: "Tap", step: this.#step, place });
  }

  #closeMenu() {
    this.#more.open = false;
    this.#more.querySelector("summary")?.focus();
  }

  #followSound() {
    this.#sounds.enabled = this.#soundIsOn.checked;
    this.board.setSilent(!this.#sounds.isAudible);
  }

  /** @param {Player[]} players */
  #showPlayers(players) {
    this.#players.classList.toggle("many", players.length > 2);
    while (this.#players.children.length > players.length) this.#players.lastChild?.remove();
    players.forEach((player, seat) => {
      const item = this.#players.children[seat] ?? this.#players.appendChild(make("li"));
      if (!(item instanceof HTMLElement)) return;
      colourBySeat(item, seat);
      item.classList.toggle("active", player.active);
      const shown = [
        make("bdi", "name", player.name),
        make("small", "you", player.isYou ? this.#you : ""),
        make("span", "points", String(player.points)),
      ];
      for (const part of shown) part.setAttribute("aria-hidden", "true");
      const portrait = item.querySelector(`.portrait[src="/${player.drawing}.svg"]`);
      item.replaceChildren(
        portrait ?? drawing(player.drawing, "portrait"),
        ...shown,
        make("span", "unseen", player.label),
        ...item.querySelectorAll(".reaction"),
      );
    });
  }

  /**
   * @param {Sheet | null} sheet
   * @param {boolean} mayCoverBoard
   */
  #showSheet(sheet, mayCoverBoard) {
    const element = byId("sheet", HTMLElement);
    element.hidden = !sheet;
    element.classList.toggle("over-board", mayCoverBoard || !sheet?.isResult);
    if (!sheet) return;
    byId("sheet-title", HTMLElement).textContent = sheet.title;
    byId("sheet-lines", HTMLElement).replaceChildren(
      ...sheet.lines.map((line) => make("p", "", line)),
    );
    const drawings = sheet.drawings.map((name) =>
      drawing(name, PORTRAIT.test(name) ? "portrait" : ""),
    );
    byId("sheet-drawings", HTMLElement).replaceChildren(...drawings);
    showButton(byId("rematch", HTMLButtonElement), sheet.rematch);
  }

  /** @param {ShownReaction} shown */
  #showReaction(shown) {
    const bubble = drawing(`reactions/${shown.reaction}`, "reaction portrait");
    this.#players.children[shown.seat]?.append(bubble);
    setTimeout(() => bubble.remove(), REACTION_MS);
  }

  /**
   * Says what happened, and any line of the sheet that is new.
   * @param {Screen} screen
   * @param {ShownReaction[]} reactions
   */
  #speak({ spoken, sheet }, reactions) {
    const lines = sheet?.lines ?? [];
    const newLines = lines.filter((line) => !this.#lastLines.includes(line));
    this.#lastLines = lines;
    // The result's title is said as it takes the focus.
    const happened = sheet?.isResult ? spoken.replace(withFullStop(sheet.title), "") : spoken;
    say(happened.trim(), ...reactions.map((each) => each.spoken), ...newLines);
  }

  /**
   * Leads the focus to the result, and afterwards back to the board.
   * @param {boolean} hasResult
   */
  #placeFocus(hasResult) {
    const isLost = focusIsLost();
    if (hasResult && (isLost || !this.#hadResult)) byId("sheet-title", HTMLElement).focus();
    else if (isLost) this.board.takeFocus();
    this.#hadResult = hasResult;
  }

  /** @param {Screen} screen */
  #playSounds(screen) {
    for (const place of this.#cardSounds.keys()) {
      const cell = screen.cells[place];
      if (!cell?.faceUp || cell.playable) this.#cardSounds.delete(place);
    }
    if (screen.cardSound) {
      this.#cardSounds.set(screen.cardSound.place, screen.cardSound.wav);
      this.#sounds.playCard(screen.cardSound.wav);
    }
    for (const name of screen.sounds) this.#sounds.play(name);
    const sheetSound = screen.sheet?.sound ?? "";
    if (sheetSound !== this.#lastSheetSound) this.#sounds.play(sheetSound);
    this.#lastSheetSound = sheetSound;
  }
}

/**
 * @param {HTMLButtonElement} element
 * @param {Button | null} button
 */
function showButton(element, button) {
  element.hidden = !button;
  element.textContent = button?.label ?? "";
  element.disabled = !button?.enabled;
}

/**
 * Returns a check box that starts ticked, and is remembered.
 * @param {string} id
 */
function checkBox(id) {
  const box = byId(id, HTMLInputElement);
  box.checked = recall(id) !== "off";
  box.addEventListener("change", () => remember(id, box.checked ? "on" : "off"));
  return box;
}

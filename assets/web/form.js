// The form that asks a visitor for a name and a picture.

/** @import { Form, Frame } from "./messages.js" */

import { byId, drawing, make } from "./dom.js";
import { recall, remember } from "./stored.js";

export class JoinForm {
  #form = byId("form", HTMLFormElement);
  #name = byId("name", HTMLInputElement);
  #number = byId("number", HTMLInputElement);

  /** @param {(answers: { name: string, portrait: string, number: string }) => void} submit */
  constructor(submit) {
    this.#name.value = recall("name");
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      remember("name", this.#name.value);
      submit({ name: this.#name.value, portrait: recall("portrait"), number: this.#number.value });
    });
  }

  /** @param {Frame} frame */
  offerPortraits(frame) {
    const choices = Object.entries(frame.portraits).map(([portrait, label]) => {
      const input = Object.assign(make("input"), { type: "radio", name: "portrait" });
      input.checked = portrait === recall("portrait");
      input.setAttribute("aria-label", label);
      input.addEventListener("change", () => remember("portrait", portrait));
      const choice = make("label");
      choice.append(input, drawing(`motifs/${portrait}`, "portrait"));
      return choice;
    });
    byId("portraits", HTMLElement).replaceChildren(...choices);
  }

  /** @param {Form} form */
  show(form) {
    byId("number-row", HTMLElement).hidden = !form.needsNumber;
    this.#number.required = form.needsNumber;
    byId("problem", HTMLElement).textContent = form.problem;
  }
}

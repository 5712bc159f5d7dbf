// What a screen reader says, and where it is: the live region and the focus.

import { byId, make } from "./dom.js";

/**
 * Has a screen reader say these sentences in one go.
 * @param {string[]} sentences
 */
export function say(...sentences) {
  const text = sentences.filter(Boolean).map(withFullStop).join(" ");
  // A new element is spoken even if it has the words of the last one.
  if (text) byId("spoken", HTMLElement).replaceChildren(make("span", "", text));
}

/** Tells whether the focus is nowhere, or on something that can no longer be used. */
export function focusIsLost() {
  const focused = document.activeElement ?? document.body;
  return focused === document.body || focused.closest("[hidden], :disabled") !== null;
}

/** @param {string} sentence */
export function withFullStop(sentence) {
  return /[.!?…؟]$/.test(sentence) ? sentence : `${sentence}.`;
}

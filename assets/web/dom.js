// Small helpers for the document. Text is only ever set as text.

/**
 * Returns the element with this id.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`#${id} is missing`);
  return found;
}

/**
 * Makes an element.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {string} [className]
 * @param {string} [text]
 */
export function make(tag, className = "", text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

/**
 * Makes an image of one of the suite's drawings.
 * @param {string} name
 * @param {string} [className]
 */
export function drawing(name, className = "") {
  return Object.assign(make("img", className), { src: `/${name}.svg`, alt: "" });
}

/**
 * Gives an element a seat's colour, as --seat.
 * @param {HTMLElement} element
 * @param {number | null} seat
 */
export function colourBySeat(element, seat) {
  element.style.setProperty("--seat", seat === null ? "transparent" : `var(--seat-${seat})`);
}

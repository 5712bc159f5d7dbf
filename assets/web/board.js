// The board: a real button for each cell.

/** @import { CardSize, Cell, Screen } from "./messages.js" */

import { byId, colourBySeat, make } from "./dom.js";
import { bestLayout } from "./layout.js";

const IMAGE_SIZES = [120, 180, 270]; // The short sides that the host draws, besides the largest.
const LARGEST_IMAGE = 400;
/** @type {Record<string, [number, number]>} The rows and columns that each key moves by. */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Board {
  #space = byId("space", HTMLElement);
  #board = byId("board", HTMLElement);
  /** @type {CellButton[]} */
  #buttons = [];
  /** @type {Record<number, string>} */
  #images = {};
  /** @type {Screen | null} */
  #screen = null;
  #sizeAsked = "";
  #silent = true;
  #lastFocused = 0; // A place.
  #tap;
  #askForSize;

  /**
   * @param {(place: number) => void} tap
   * @param {(size: CardSize) => void} askForSize
   */
  constructor(tap, askForSize) {
    this.#tap = tap;
    this.#askForSize = askForSize;
    new ResizeObserver(() => this.#fit()).observe(this.#space);
    this.#board.addEventListener("keydown", (event) => this.#followArrow(event));
    this.#board.addEventListener("focusin", ({ target }) => {
      this.#lastFocused = this.#buttons.findIndex((button) => button.element === target);
    });
  }

  /** Puts the focus back on the cell that last had it. */
  takeFocus() {
    (this.#buttons[this.#lastFocused] ?? this.#buttons[0])?.element.focus({ preventScroll: true });
  }

  /** The host has a new connection, which knows nothing of this page's size. */
  forgetSize() {
    this.#sizeAsked = "";
  }

  /**
   * While the page is silent, the host draws a sound's name on its card.
   * @param {boolean} silent
   */
  setSilent(silent) {
    this.#silent = silent;
    this.#fit();
  }

  /** @param {Screen} screen */
  show(screen) {
    const isNewGrid =
      screen.game !== this.#screen?.game || screen.cells.length !== this.#buttons.length;
    this.#screen = screen;
    Object.assign(this.#images, screen.images);
    if (isNewGrid) {
      this.#buttons = screen.cells.map((_, place) => new CellButton(() => this.#tap(place)));
      this.#board.replaceChildren(...this.#buttons.map((button) => button.element));
      this.#board.className = screen.holdsCards ? "cards" : "squares";
    }
    this.#board.setAttribute("aria-label", screen.boardName);
    screen.cells.forEach((cell, place) => this.#buttons[place]?.show(cell, this.#images));
    if (isNewGrid || !this.#sizeAsked) this.#fit();
  }

  /** @param {KeyboardEvent} event */
  #followArrow(event) {
    const step = ARROWS[event.key];
    const from = this.#buttons[this.#lastFocused];
    if (!step || !from || event.altKey) return;
    event.preventDefault();
    const [row, column] = [from.row + step[0], from.column + step[1]];
    this.#buttons.find((button) => button.row === row && button.column === column)?.element.focus();
  }

  #fit() {
    const screen = this.#screen;
    const space = this.#space.getBoundingClientRect();
    if (!screen || !space.width) return;
    const rows = Math.max(...screen.cells.map((cell) => cell.row)) + 1;
    const columns = Math.max(...screen.cells.map((cell) => cell.column)) + 1;
    const layout = bestLayout({ rows, columns, holdsCards: screen.holdsCards }, space);
    const style = this.#board.style;
    style.setProperty("--width", `${layout.width}px`);
    style.setProperty("--height", `${layout.height}px`);
    style.setProperty("--short", `${layout.shortSide}px`);
    style.gap = `${layout.gap}px`;
    screen.cells.forEach((cell, place) => {
      const [row, column] = layout.turned ? [cell.column, cell.row] : [cell.row, cell.column];
      this.#buttons[place]?.moveTo(row, column);
    });

    const pixels = layout.shortSide * devicePixelRatio;
    const shortSide = IMAGE_SIZES.find((size) => size >= pixels) ?? LARGEST_IMAGE;
    const size = `${shortSide} ${layout.sideways} ${this.#silent}`;
    if (size !== this.#sizeAsked) {
      this.#sizeAsked = size;
      const { sideways } = layout;
      this.#askForSize({ type: "CardSize", shortSide, sideways, silent: this.#silent });
    }
  }
}

class CellButton {
  element = make("button", "cell");
  row = 0;
  column = 0;
  #back = Object.assign(make("img", "back"), { alt: "", draggable: false });
  #face = Object.assign(make("img", "face"), { alt: "", draggable: false });
  #drawing = make("span", "drawing");

  /** @param {() => void} tap */
  constructor(tap) {
    const card = make("span", "card");
    card.append(this.#back, this.#face);
    this.element.append(this.#drawing, card);
    this.element.addEventListener("click", tap);
    // The face stays only for as long as it takes to turn back.
    card.addEventListener("transitionend", () => {
      if (!this.element.classList.contains("up")) this.#face.removeAttribute("src");
    });
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  moveTo(row, column) {
    this.row = row;
    this.column = column;
    this.element.style.setProperty("grid-area", `${row + 1} / ${column + 1}`);
  }

  /**
   * @param {Cell} cell
   * @param {Record<number, string>} images
   */
  show(cell, images) {
    const { element } = this;
    element.setAttribute("aria-label", cell.name);
    element.classList.toggle("playable", cell.playable);
    element.classList.toggle("up", cell.faceUp);
    element.classList.toggle("empty", cell.image === null);
    element.classList.toggle("highlighted", cell.highlighted);
    element.classList.toggle("selected", cell.selected);
    colourBySeat(element, cell.seat);
    element.style.setProperty("--drawing", cell.drawing ? `url("/${cell.drawing}.svg")` : "none");
    this.#drawing.hidden = !cell.drawing;
    const side = cell.faceUp ? this.#face : this.#back;
    const image = cell.image === null ? undefined : images[cell.image];
    if (image && side.src !== image) side.src = image;
  }
}

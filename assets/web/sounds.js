// The table's sound effects and cards' sounds. A browser plays none until the page has been touched.

const EFFECTS = ["flip", "match", "run", "miss", "win", "end"];
const VOLUME = 0.6;

export class Sounds {
  enabled = true;
  /** @type {AudioContext | null} */
  #context = null;
  /** @type {Map<string, AudioBuffer>} */
  #effects = new Map();
  /** @type {AudioBufferSourceNode | null} */
  #card = null;
  #onChange;

  /** @param {() => void} onChange Called when `isAudible` may have changed. */
  constructor(onChange) {
    this.#onChange = onChange;
    document.addEventListener("click", () => this.#wake(), { capture: true });
  }

  get isAudible() {
    return this.enabled && this.#context?.state === "running";
  }

  /**
   * Plays a card's sound in place of any other card's.
   * @param {string} wav A file, in Base64.
   */
  playCard(wav) {
    const context = this.#context;
    if (!this.isAudible || !context) return;
    const bytes = Uint8Array.from(atob(wav), (character) => character.charCodeAt(0));
    context
      .decodeAudioData(bytes.buffer)
      .then((buffer) => {
        this.#card?.stop();
        this.#card = new AudioBufferSourceNode(context, { buffer });
        this.#card.connect(context.destination);
        this.#card.start();
      })
      .catch((error) => console.warn("A card's sound did not play", error));
  }

  /** @param {string} name */
  play(name) {
    const buffer = this.#effects.get(name);
    if (!this.enabled || !this.#context || !buffer) return;
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source
      .connect(new GainNode(this.#context, { gain: VOLUME }))
      .connect(this.#context.destination);
    source.start();
  }

  #wake() {
    if (!this.#context) {
      const context = new AudioContext();
      this.#context = context;
      context.addEventListener("statechange", this.#onChange);
      for (const name of EFFECTS) {
        this.#load(context, name).catch((error) => console.warn(`${name} did not load`, error));
      }
    }
    this.#context.resume().catch((error) => console.warn("There is no sound", error));
  }

  /**
   * @param {AudioContext} context
   * @param {string} name
   */
  async #load(context, name) {
    const response = await fetch(`/sounds/${name}.wav`);
    this.#effects.set(name, await context.decodeAudioData(await response.arrayBuffer()));
  }
}

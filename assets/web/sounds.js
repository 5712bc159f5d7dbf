// The table's sound effects. A browser plays none until the page has been touched.

const EFFECTS = ["flip", "match", "run", "miss", "win", "end"];
const VOLUME = 0.6;

export class Sounds {
  enabled = true;
  /** @type {AudioContext | null} */
  #context = null;
  /** @type {Map<string, AudioBuffer>} */
  #effects = new Map();

  constructor() {
    document.addEventListener("click", () => this.#wake(), { capture: true });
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

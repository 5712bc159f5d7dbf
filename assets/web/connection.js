// The socket to the host, which comes back by itself.

/** @import { FromPage, ToPage } from "./messages.js" */

const LONGEST_SILENCE_MS = 5000; // The host sends a heartbeat every two seconds.
const FIRST_RETRY_MS = 200;
const SLOWEST_RETRY_MS = 2000;

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #retry = FIRST_RETRY_MS;
  #wanted = false;
  #listener;

  /** @param {{ opened(): void, received(message: ToPage): void, lost(): void }} listener */
  constructor(listener) {
    this.#listener = listener;
    // A hidden page hangs up, so that the game waits and no card is shown without its player.
    document.addEventListener("visibilitychange", () => this.#reconnect());
    window.addEventListener("online", () => this.#reconnect());
  }

  start() {
    this.#wanted = true;
    this.#reconnect();
  }

  stop() {
    this.#wanted = false;
    this.#hangUp();
  }

  /** @param {FromPage} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #reconnect() {
    this.#hangUp();
    if (!this.#wanted || document.hidden) return;
    const socket = new WebSocket(`ws://${location.host}/socket`);
    this.#socket = socket;
    socket.onopen = () => this.#listener.opened();
    socket.onclose = () => this.#lose();
    socket.onmessage = (event) => {
      this.#retry = FIRST_RETRY_MS;
      this.#expectHeartbeat();
      this.#listener.received(JSON.parse(event.data));
    };
    this.#expectHeartbeat();
  }

  #expectHeartbeat() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose(), LONGEST_SILENCE_MS);
  }

  #lose() {
    this.#hangUp();
    this.#listener.lost();
    this.#timer = setTimeout(() => this.#reconnect(), this.#retry);
    this.#retry = Math.min(2 * this.#retry, SLOWEST_RETRY_MS);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
      this.#socket = null;
    }
  }
}

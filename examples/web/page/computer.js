// The page's end of the worker. There is one question at a time, and a new one cancels the last.

/** @import { Job, Report } from "./worker.js" */

/**
 * @typedef {object} Listener
 * @property {(answer: string) => void} answer
 * @property {(progress: number) => void} progress From 0 to 1.
 * @property {(error: unknown) => void} failure
 */

/** In milliseconds. An instant reply would hide what the player's own move did. */
const SHORTEST_TURN = 300;

export class Computer {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  #listener;
  /** @type {string | undefined} */
  #question;
  /** Tells the reports on this question from those that were already on their way. */
  #id = 0;
  /** When the answer may be given. */
  #due = 0;
  #timer = 0;

  /**
   * @param {WebAssembly.Module} module
   * @param {Listener} listener
   */
  constructor(module, listener) {
    this.#listener = listener;
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = (event) => listener.failure(event.message);
    this.#worker.postMessage(module);
  }

  /**
   * Asks a question, or with none just stops. Asking the same one again changes nothing.
   * @param {string | undefined} question
   * @param {{ paced?: boolean, delay?: number }} timing Whether the answer keeps to the shortest
   *   turn, and the milliseconds before the work begins.
   */
  ask(question, { paced = false, delay = 0 }) {
    if (question === this.#question) return;
    this.#question = question;
    this.#due = performance.now() + (paced ? SHORTEST_TURN : 0);
    clearTimeout(this.#timer);
    this.#listener.progress(0);
    this.#post({ id: ++this.#id, question, delay });
  }

  /** @param {Job} job */
  #post(job) {
    this.#worker.postMessage(job);
  }

  /** @param {Report} report */
  #hear({ id, progress, answer }) {
    if (id !== this.#id) return;
    this.#listener.progress(progress);
    if (answer === undefined) return;
    this.#timer = setTimeout(() => {
      this.#question = undefined;
      this.#listener.progress(0);
      this.#listener.answer(answer);
    }, this.#due - performance.now());
  }
}

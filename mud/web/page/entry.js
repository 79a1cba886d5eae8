// The command line: history, Tab completion and pasting.

import { byId, inputById } from "./draw.js";
import { kept, save } from "./kept.js";

/** @import {Completions} from "./types.js" */

const mostHistory = 100;
// Enough for the server to see that a line is too long, and say so.
const mostLetters = 1100;
// An empty line this soon after a tap on Send is the same tap, bouncing.
const bounce = 600;

// Whatever follows this command is likely a password.
const passwordCommand = /^\s*password\s/i;

/** @param {string} text */
const withoutSecret = (text) => (passwordCommand.test(text) ? "password" : text.slice(0, mostLetters));

export class Entry {
  #input = inputById("command");
  /** How many lines back the player has gone, and what they were typing before. */
  #back = 0;
  #unsent = "";
  #sentAt = -Infinity;
  /** The text that Tab has had its turn at. Another Tab moves the focus on. */
  #tabbed = "";

  /**
   * @param {(text: string) => void} send
   * @param {(before: string) => void} complete
   */
  constructor(send, complete) {
    /** @param {string} typed */
    const sendLine = (typed) => {
      const text = withoutSecret(typed);
      if (text.trim() && text !== kept.history.at(-1)) kept.history = [...kept.history, text].slice(-mostHistory);
      send(text);
    };
    this.#input.value = kept.typed;
    this.#input.addEventListener("input", () => this.#keep());
    byId("entry").addEventListener("submit", (event) => event.preventDefault());
    // Enter in the input comes as a click too, with no detail.
    byId("entry").querySelector("button")?.addEventListener("click", ({ detail, timeStamp }) => {
      const text = this.#input.value;
      if (!text && detail > 0 && timeStamp - this.#sentAt < bounce) return;
      this.#sentAt = timeStamp;
      this.set("");
      this.focus();
      sendLine(text);
    });
    this.#input.addEventListener("keydown", (event) => {
      const text = this.#input.value;
      if (event.key === "ArrowUp" || event.key === "ArrowDown") {
        event.preventDefault();
        this.#browse(event.key === "ArrowUp" ? 1 : -1);
      } else if (event.key === "Tab" && !event.shiftKey && text && text !== this.#tabbed && !passwordCommand.test(text)) {
        event.preventDefault();
        this.#tabbed = text;
        complete(text.slice(0, mostLetters));
      }
    });
    this.#input.addEventListener("paste", (event) => {
      const pasted = event.clipboardData?.getData("text") ?? "";
      if (!/[\r\n]/.test(pasted)) return;
      event.preventDefault();
      const { value, selectionStart, selectionEnd } = this.#input;
      const lines = (value.slice(0, selectionStart ?? 0) + pasted + value.slice(selectionEnd ?? 0)).split(/\r\n|\r|\n/);
      // What follows the password command would be its answers.
      const last = lines.findIndex((line) => passwordCommand.test(`${line} `));
      if (last >= 0) lines.splice(last + 1, Infinity, "");
      this.set(lines.pop() ?? "");
      lines.forEach(sendLine);
    });
  }

  focus() {
    this.#input.focus();
  }

  /** @param {string} text */
  set(text) {
    this.#input.value = text;
    this.#back = 0;
    this.#tabbed = "";
    this.#keep();
  }

  #keep() {
    const secret = passwordCommand.test(this.#input.value);
    this.#input.classList.toggle("masked", secret);
    kept.typed = secret ? "" : this.#input.value;
    save();
  }

  /** @param {number} step */
  #browse(step) {
    if (this.#back === 0) this.#unsent = this.#input.value;
    this.#back = Math.max(0, Math.min(kept.history.length, this.#back + step));
    this.#input.value = this.#back ? (kept.history.at(-this.#back) ?? "") : this.#unsent;
    this.#keep();
  }

  /**
   * Extends the line as far as the choices agree.
   * @param {Completions} completions
   * @returns {string[]} Those left to choose from.
   */
  complete({ before, choices }) {
    if (this.#input.value !== before || !choices.length) return [];
    let shared = choices[0];
    while (!choices.every((choice) => choice.toLowerCase().startsWith(shared.toLowerCase()))) shared = shared.slice(0, -1);
    if (shared.length > before.length) this.set(shared);
    return shared.length > before.length || choices.length === 1 ? [] : choices;
  }
}

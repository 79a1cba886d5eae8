// The command line: history, Tab completion, pasting and the masked password.

const mostHistory = 100;
// Enough for the server to see that a line is too long, and say so.
const mostLetters = 1100;

export class Entry {
  #form = document.getElementById("entry");
  #label = document.getElementById("prompt");
  #input = document.getElementById("command");
  #history = [];
  #browsing = 0;
  #draft = "";

  // send takes a request, and reports whether it went.
  constructor(send) {
    const sendLine = (text) => send({ line: text.slice(0, mostLetters) });
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (sendLine(this.#input.value)) this.#input.value = "";
      this.#browsing = this.#history.length;
    });
    this.#input.addEventListener("keydown", (event) => {
      if (this.secret) return;
      if (event.key === "ArrowUp" || event.key === "ArrowDown") {
        event.preventDefault();
        this.#browse(event.key === "ArrowUp" ? -1 : 1);
      } else if (event.key === "Tab" && !event.shiftKey && this.#input.value) {
        // On an empty line Tab moves on as usual, so the keyboard is never trapped.
        event.preventDefault();
        send({ complete: this.#input.value.slice(0, mostLetters) });
      }
    });
    this.#input.addEventListener("paste", (event) => {
      const lines = event.clipboardData.getData("text").split(/\r\n|\r|\n/);
      if (lines.length === 1) return;
      event.preventDefault();
      lines[0] = this.#input.value + lines[0];
      this.#input.value = lines.pop();
      lines.forEach(sendLine);
    });
  }

  get secret() {
    return this.#input.type === "password";
  }

  focus() {
    this.#input.focus();
  }

  // Returns whether the prompt is a new one.
  setPrompt({ text, secret = false }) {
    if (this.secret && !secret) this.#input.value = "";
    this.#input.type = secret ? "password" : "text";
    const changed = this.#label.textContent !== text;
    this.#label.textContent = text;
    return changed;
  }

  remember(text) {
    if (text && text !== this.#history.at(-1)) this.#history = [...this.#history, text].slice(-mostHistory);
    this.#browsing = this.#history.length;
  }

  #browse(step) {
    if (this.#browsing === this.#history.length) this.#draft = this.#input.value;
    this.#browsing = Math.max(0, Math.min(this.#history.length, this.#browsing + step));
    this.#input.value = this.#history[this.#browsing] ?? this.#draft;
  }

  // Extends the line as far as the choices agree. Returns those left to choose from.
  complete({ before, choices }) {
    if (this.#input.value !== before || !choices.length) return [];
    let shared = choices[0];
    while (!choices.every((choice) => choice.toLowerCase().startsWith(shared.toLowerCase()))) shared = shared.slice(0, -1);
    if (shared.length >= before.length) this.#input.value = shared;
    return shared.length > before.length || choices.length === 1 ? [] : choices;
  }
}

// The adventure as text: a plain textarea, laid over a copy that has the line numbers,
// colours and marks. The colours are a guess from each line alone; only the server reads YAML.

import { byId, element } from "./draw.js";

export class TextPane {
  #source = /** @type {HTMLTextAreaElement} */ (byId("source"));
  #lines = byId("lines");
  /** @type {string[]} */
  #drawn = [];
  /** A textarea forgets the file's line ends. */
  #lineEnd = "\n";

  /**
   * @param {(text: string) => void} typed
   * @param {(line: number) => void} moved Is told the caret's line, from 1.
   */
  constructor(typed, moved) {
    const source = this.#source;
    source.addEventListener("input", () => {
      this.#draw();
      typed(source.value.replaceAll("\n", this.#lineEnd));
    });
    for (const type of ["keyup", "click"]) source.addEventListener(type, () => moved(this.caretLine));
    source.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      const before = source.value.slice(0, source.selectionStart);
      const indent = /^ *(- +)?/.exec(before.slice(before.lastIndexOf("\n") + 1))?.[0].length ?? 0;
      // This keeps the field's own undo, as setting its value would not.
      if (document.execCommand("insertText", false, "\n" + " ".repeat(indent))) event.preventDefault();
    });
    // The sheet scrolls, with both layers in it.
    source.addEventListener("scroll", () => (source.scrollTop = 0));
  }

  get focused() {
    return document.activeElement === this.#source;
  }

  get caretLine() {
    return this.#source.value.slice(0, this.#source.selectionStart).split("\n").length;
  }

  /** @param {string} text */
  show(text) {
    this.#lineEnd = text.includes("\r\n") ? "\r\n" : "\n";
    const source = this.#source;
    const plain = text.replace(/\r\n?/g, "\n");
    if (source.value === plain) return;
    const caret = source.selectionStart;
    source.value = plain;
    if (this.focused) source.setSelectionRange(caret, caret);
    this.#draw();
  }

  /**
   * Gives a class to these lines alone.
   * @param {"chosen" | "error" | "warning"} mark
   * @param {number[]} lines
   */
  mark(mark, lines) {
    for (const row of this.#lines.querySelectorAll(`.${mark}`)) row.classList.remove(mark);
    for (const line of lines) this.#lines.children[line - 1]?.classList.add(mark);
  }

  /** @param {number} line */
  reveal(line) {
    const row = this.#lines.children[line - 1];
    const sheet = byId("sheet");
    if (!(row instanceof HTMLElement)) return;
    const down = row.offsetTop - sheet.scrollTop;
    if (down < 0 || down > sheet.clientHeight * 0.6) sheet.scrollTop = row.offsetTop - sheet.clientHeight / 4;
  }

  /** @param {number} line */
  goTo(line) {
    const start = this.#drawn.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    const caret = start + Math.max(0, this.#drawn[line - 1]?.search(/\S/) ?? 0);
    this.#source.setSelectionRange(caret, caret);
    this.#source.focus({ preventScroll: true });
    this.reveal(line);
  }

  /** Redraws only the lines that differ, so that typing in a long file is quick. */
  #draw() {
    const old = this.#drawn;
    const now = (this.#drawn = this.#source.value.split("\n"));
    const shorter = Math.min(old.length, now.length);
    let head = 0;
    let tail = 0;
    while (head < shorter && old[head] === now[head]) head++;
    while (head + tail < shorter && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
    const rows = [...this.#lines.children];
    for (const row of rows.slice(head, old.length - tail)) row.remove();
    const fresh = new DocumentFragment();
    for (const text of now.slice(head, now.length - tail)) fresh.append(drawLine(text));
    this.#lines.insertBefore(fresh, rows[old.length - tail] ?? null);
  }
}

/** @param {string} text */
function drawLine(text) {
  if (text.trimStart().startsWith("#")) return element("div", "", element("span", "comment", text));
  const [start = "", indent = "", key = ""] = /^( *(?:- +)?)([a-z][a-z ]{0,15}:(?= |$))?/i.exec(text) ?? [];
  return element("div", "", indent, element("span", "key", key), text.slice(start.length));
}

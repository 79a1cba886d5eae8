// Turns the world's messages into elements. Text only ever goes in as text.

/** @import {Art, Cell, Chart, GameEvent, Line, Span} from "./types.js" */

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** @param {string} id */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * @param {string} tag
 * @param {string | undefined} className
 * @param {...(Node | string)} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * A button that submits no form.
 * @param {string | undefined} className
 * @param {string} text
 */
export function plainButton(className, text) {
  const made = element("button", className, text);
  made.setAttribute("type", "button");
  return made;
}

/**
 * A button that types a command. play.js listens for the click.
 * @param {string | undefined} className
 * @param {string} text
 * @param {string} command
 */
export function button(className, text, command) {
  const made = plainButton(className, text);
  made.dataset.command = command;
  return made;
}

/** @param {Line} line */
export function line({ spans, hang, story, scope }) {
  // The quotes that set a command apart in plain text would dangle at a line's end.
  const words = spans.filter((span, i) => span.text !== "'" || ![spans[i - 1], spans[i + 1]].some((beside) => beside?.style === "command"));
  const paragraph = element("p", "", ...words.map((span, i) => drawSpan(span, words[i - 1], words[i + 1])));
  paragraph.style.setProperty("--hang", String(hang ?? 0));
  if (scope) for (const link of paragraph.querySelectorAll("button")) link.dataset.scope = scope;
  return story ? inGutter(paragraph) : paragraph;
}

/**
 * Sets a player's writing apart, for the eye and for a screen reader.
 * @param {HTMLElement} made
 */
function inGutter(made) {
  const label = element("span", "unseen", made.textContent ? "Story: " : "");
  return element("div", "story", label, made);
}

/** @param {Span | undefined} span */
const leadingStops = (span) => (span && !span.command && /^[,.?)]+/.exec(span.text)?.[0]) || "";

/**
 * A line may break after any button, so a link takes the punctuation that follows it.
 * @param {Span} span
 * @param {Span | undefined} before
 * @param {Span | undefined} after
 */
function drawSpan(span, before, after) {
  const { text, style, command } = span;
  if (!command) return element("span", style, text.slice(before?.command ? leadingStops(span).length : 0));
  const link = button(style, text, command);
  // The panels repeat what is current, so Tab need not wade through the past.
  link.tabIndex = -1;
  return element("span", "joined", link, element("span", after?.style, leadingStops(after)));
}

/**
 * @param {string} text
 * @param {string} [style]
 */
export function sentence(text, style) {
  return line({ spans: [{ text, style }] });
}

/**
 * A line of the page's own.
 * @param {string} text
 * @returns {GameEvent}
 */
export function aside(text) {
  return { line: { spans: [{ text, style: "faint" }] } };
}

/**
 * A line that did not go. A click on it puts it back in the command line.
 * @param {string} text
 * @param {boolean} maybe Whether it may have arrived after all.
 */
export function unsent(text, maybe) {
  const again = plainButton("", text || "(an empty line)");
  again.dataset.retype = text;
  return element("p", "unsent", element("span", "danger", maybe ? "Perhaps not sent: " : "Not sent: "), again);
}

/**
 * @param {HTMLElement} made
 * @param {string} words
 * @param {number} columns
 */
function picture(made, words, columns) {
  made.setAttribute("role", "img");
  made.setAttribute("aria-label", words);
  made.style.setProperty("--columns", String(columns));
  return made;
}

/** @param {Art} art */
export function art({ rows, words, style, story }) {
  const columns = Math.max(...rows.map((row) => row.length));
  const drawn = picture(element("pre", `art ${style ?? ""}`, rows.join("\n")), words, columns);
  return story ? inGutter(drawn) : drawn;
}

/** The order of a cell's ways. */
export const directions = ["north", "east", "south", "west", "northeast", "southeast", "southwest", "northwest", "up", "down"];

/**
 * A chart that was kept from before an upgrade may have no shut ways.
 * @param {Cell} cell
 */
function drawWays({ ways, shut = [] }) {
  return directions.flatMap((name, way) => (ways[way] ? element("i", shut[way] ? `${name} shut` : name) : []));
}

/** @param {Chart} chart */
export function map({ cells, words, scope }) {
  if (!cells) return sentence("No map shows this place.", "faint");
  const west = Math.min(...cells.map((cell) => cell.x));
  const north = Math.min(...cells.map((cell) => cell.y));
  const drawn = cells.map((room) => {
    const { x, y, title, you, party, danger } = room;
    const mark = you ? "@ " : party ? "+ " : danger ? "! " : "";
    // "go to" would take the nearest room of a title, which may not be the one that was clicked.
    const linked = !you && cells.every((other) => other === room || other.title !== title);
    const cell = linked ? button("cell", mark + title, `go to ${title}`) : element("div", "cell", mark + title);
    // To a keyboard or a screen reader the map is one picture.
    if (linked) cell.tabIndex = -1;
    if (linked && scope) cell.dataset.scope = scope;
    cell.append(...drawWays(room));
    cell.classList.toggle("you", Boolean(you));
    cell.classList.toggle("party", Boolean(party));
    cell.classList.toggle("danger", Boolean(danger));
    cell.title = [title, ...(party ?? [])].join(", ");
    cell.style.setProperty("--column", String(x - west + 1));
    cell.style.setProperty("--row", String(y - north + 1));
    return cell;
  });
  return picture(element("div", "map", ...drawn), words, Math.max(...cells.map((cell) => cell.x)) - west + 1);
}

/**
 * @param {HTMLElement} list
 * @param {(Node | string)[]} entries
 * @param {string} none
 */
export function fillList(list, entries, none) {
  const shown = entries.length ? entries : [element("span", "faint", none)];
  list.replaceChildren(...shown.map((entry) => element("li", "", entry)));
}

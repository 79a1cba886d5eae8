// The log, which shows a long answer from its start and says when there is more.

import { byId } from "./draw.js";

const mostScrollback = 1000;

const log = byId("log");
const more = byId("more");
const scroll = byId("scroll");

/** @type {Element | null} The first of what has been added since the last settle. */
let firstNew = null;
/** @type {Element | null} Where the answer to the player's latest line starts. */
let answer = null;
let following = true;
let news = "";
/** The log's size when it last changed. */
let size = "";
let scrolling = false;

const measure = () => `${log.clientWidth}x${log.clientHeight}`;
const atEnd = () => log.scrollHeight - log.scrollTop - log.clientHeight < 24;

/**
 * @param {HTMLElement} made
 * @param {boolean} [own] The player's own line, which brings the log back to the present.
 */
export function add(made, own = false) {
  if (scrolling) return scroll.append(made);
  log.append(made);
  if (own) {
    firstNew = answer = made;
    following = true;
  }
  firstNew ??= made;
}

/** Brings what was added into view, as far as it can be without losing its start. */
export function settle() {
  while (log.childElementCount > mostScrollback) log.firstElementChild?.remove();
  if (following && firstNew) {
    // An answer follows its echo in a frame of its own.
    const start = answer?.nextElementSibling === firstNew ? answer : firstNew;
    log.scrollTop += start.getBoundingClientRect().top - log.getBoundingClientRect().top - 8;
  }
  firstNew = null;
  mark();
}

function mark() {
  following = atEnd();
  if (following) news = "";
  more.hidden = following;
  more.classList.toggle("news", Boolean(news));
  more.textContent = `${news || "More"} \u2193`;
}

/** @param {string} from */
export function noteMail(from) {
  news = from ? "Tell" : "News";
}

export function toEnd() {
  log.scrollTop = log.scrollHeight;
  firstNew = null;
  mark();
}

/** @param {boolean} open Whether lines go to the barn's scroll, which is wiped when it closes. */
export function setScrolling(open) {
  // The question that follows is what matters now.
  if (scrolling && !open) following = true;
  scrolling = open;
  scroll.replaceChildren();
}

export const isScrolling = () => scrolling;

export function clear() {
  log.replaceChildren();
  setScrolling(false);
  toEnd();
}

/** @param {number | undefined} letters */
export function setWidth(letters) {
  log.style.setProperty("--width", letters ? `${letters}ch` : "");
}

// A change of size scrolls too, and that is not the player's doing.
log.addEventListener("scroll", () => size === measure() && mark());
more.addEventListener("click", () => (news ? toEnd() : log.scrollBy(0, log.clientHeight * 0.85)));
// The keyboard or the map may take room from one who was reading the end.
new ResizeObserver(() => {
  size = measure();
  if (following) toEnd();
  else mark();
}).observe(log);

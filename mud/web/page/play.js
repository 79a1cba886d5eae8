// Puts each of the server's events on the page, and each of the player's actions on the link.

import { Account } from "./account.js";
import * as draw from "./draw.js";
import { Entry } from "./entry.js";
import { benchOf, invitation } from "./invitation.js";
import { forget, kept } from "./kept.js";
import { Link } from "./link.js";
import * as log from "./log.js";
import * as panels from "./panels.js";
import { drawShare } from "./share.js";

/** @import {GameEvent, Prompt} from "./types.js" */

const { byId } = draw;
const mostKept = 150;
const mostWaitingShown = 3;
// A click this soon after another is the second half of a double click.
const doubleClick = 400;

let wordsOnly = false;
let advised = false;
let clickedAt = -Infinity;
/** The last line of warning, which a form shows again beside its fields. */
let warning = "";

const link = new Link({ show, status: showStatus, pendingChanged: showWaiting });
const entry = new Entry(send, (before) => link.complete(before));
const account = new Account({
  answer(text) {
    log.toEnd();
    link.sendLine(text, { form: true });
  },
  wake: () => link.closed && link.open(),
  askToChange: () => send("password"),
  closed() {
    showForm();
    entry.focus();
  },
});

const playerName = () => kept.facts.name?.name ?? "";

/**
 * @param {string} text
 * @param {number} [scene]
 */
function send(text, scene) {
  if (text.trim().toLowerCase() === "password" && !link.closed) {
    account.beginChange(playerName());
    showForm();
  }
  link.sendLine(text, { scene });
}

/** @param {GameEvent[]} events */
function show(events) {
  const focused = document.activeElement;
  for (const event of events) {
    keep(event);
    place(event);
    react(event);
  }
  panels.markOffered();
  showForm();
  log.settle();
  rescueFocus(focused);
  if (events.some((event) => event.offers || event.stay)) followInvitation();
}

/** What a link asks for waits for sign-in, and a command also for any question to be answered. */
function followInvitation() {
  const { command, page, draft } = invitation() ?? {};
  // With no scene yet, the offers are those of an earlier stay.
  if (!kept.scene || account.open || !playerName()) return;
  if (page) return location.replace(page);
  if (!command || !panels.isOffered("play")) return;
  history.replaceState(null, "", location.pathname + location.search);
  kept.trying = draft ?? "";
  showTrial();
  send(command, kept.scene);
}

/** An author who came to try a draft has a way back to it. */
function showTrial() {
  byId("trial").hidden = !kept.trying;
  byId("back-to-bench").setAttribute("href", benchOf(kept.trying));
}

/**
 * What had the focus may be gone, hidden or turned off. On a phone, though, the
 * keyboard should not rise over the game unless it was up already.
 * @param {Element | null} before
 */
function rescueFocus(before) {
  const { activeElement: now, body } = document;
  if (now !== before && now !== body) return;
  const lost = before && before !== body && (!before.getClientRects().length || before.matches(":disabled"));
  const idle = now === body && matchMedia("(pointer: fine)").matches && getSelection()?.isCollapsed;
  if (lost || idle) focusInput();
}

/**
 * Keeps what a reload must draw again. The barn's scroll is never shown twice.
 * @param {GameEvent} event
 */
function keep(event) {
  const [kind] = Object.keys(event);
  if (["line", "art", "map", "echo", "unsent"].includes(kind)) {
    if (!log.isScrolling()) kept.log = [...kept.log, event].slice(-mostKept);
  } else if (["name", "display", "vitals", "room", "players", "items", "chart", "offers", "prompt", "scroll"].includes(kind)) {
    kept.facts[kind + (event.items?.location ?? "")] = event;
  }
}

/**
 * Draws an event, new or kept.
 * @param {GameEvent} event
 */
function place(event) {
  const { line, art, map, echo, unsent, display, scroll, prompt } = event;
  if (line?.advice && wordsOnly && !advised) {
    advised = true;
    log.add(draw.sentence(line.advice));
  }
  if (line) log.add(line.spans[0]?.style === "share" ? drawShare(line.spans[0].text) : draw.line(line));
  if (art) log.add(wordsOnly ? draw.line({ spans: [{ text: art.words, style: art.style }], story: art.story }) : draw.art(art));
  if (map) log.add(wordsOnly ? draw.sentence(map.words) : draw.map(map));
  if (echo) log.add(draw.element("p", "echo", echo.prompt + echo.text), true);
  if (unsent) log.add(draw.unsent(unsent.text, unsent.maybe), true);
  if (scroll !== undefined) log.setScrolling(scroll);
  if (event.name) panels.setShown(true);
  if (display) {
    wordsOnly = display.screen_reader === "on";
    document.body.classList.toggle("colourless", display.colour === "off");
    log.setWidth(display.width);
  }
  if (prompt) ask(prompt);
  panels.show(event);
}

/**
 * Does what only a new event calls for.
 * @param {GameEvent} event
 */
function react({ line, token, mail, completions, lost, close }) {
  if (line?.spans[0]?.style === "danger") warning = line.spans[0].text;
  if (token !== undefined) kept.token = token;
  if (token) account.accept();
  if (mail !== undefined) log.noteMail(mail);
  if (lost || close) {
    warning = "";
    account.interrupt();
  }
  if (lost && playerName()) show([draw.aside("The connection was lost for a while, and you may have missed what was said.")]);
  if (completions) {
    const choices = entry.complete(completions);
    if (choices.length) log.add(draw.sentence(choices.join(", "), "faint"), true);
  }
  if (close?.signedOut) {
    const farewell = kept.log.slice(-1);
    // The link has yet to finish with this frame.
    queueMicrotask(() => startAfresh(farewell));
  }
}

/** @param {Prompt} prompt */
function ask({ field }) {
  if (field === "name" && playerName()) {
    // The sign-in has ended, so the panels are no longer this visitor's.
    kept.facts = { prompt: kept.facts.prompt };
    panels.setShown(false);
  }
  const answered = kept.pending.length > 0;
  if (field) {
    if (warning) account.complain(warning);
    if (!kept.pending.some((line) => line.form)) account.ask(field, playerName());
  } else if (account.open && !answered) {
    account.stopAsking(warning);
  }
  warning = "";
}

function showForm() {
  byId("playing").hidden = account.open || !playerName();
  const purpose = invitation()?.purpose;
  byId("purpose").textContent = purpose && !playerName() ? `To ${purpose}, sign in or make up a new name.` : "";
  showTrial();
}

function focusInput() {
  (account.open ? account : entry).focus();
}

/**
 * @param {string} text
 * @param {boolean} closed
 */
function showStatus(text, closed) {
  byId("link-text").textContent = text;
  byId("reconnect").hidden = !closed;
  byId("link").classList.toggle("quiet", !text);
}

function showWaiting() {
  const waiting = kept.pending.filter((line) => !line.form && !line.echoed).map((line) => `Waiting: ${line.text || "(an empty line)"}`);
  const more = waiting.length - mostWaitingShown;
  const shown = more > 1 ? [...waiting.slice(0, mostWaitingShown), `and ${more} more`] : waiting;
  byId("waiting").replaceChildren(...shown.map((text) => draw.element("li", "", text)));
}

/** @param {GameEvent[]} farewell */
function startAfresh(farewell) {
  forget();
  log.clear();
  panels.setShown(false);
  account.hide();
  entry.set("");
  place({ display: {} });
  show(farewell);
  showWaiting();
  link.open();
}

document.addEventListener("click", (event) => {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  const { command, retype } = button?.dataset ?? {};
  if (retype !== undefined) {
    entry.set(retype);
    entry.focus();
  }
  if (command === undefined || account.open) return;
  const byPointer = event.detail > 0;
  if (byPointer && event.timeStamp - clickedAt < doubleClick) return;
  // A question takes one answer, however slow the link.
  if (panels.question() && kept.pending.length) return;
  clickedAt = event.timeStamp;
  send(command, kept.scene);
  // On a phone, focus would raise the keyboard over the game.
  if (event.pointerType === "mouse" && !account.open) entry.focus();
  else if (byPointer) button?.blur();
});

// Typing anywhere reaches the input. Space and Enter are left to whatever has the focus.
document.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey, target }) => {
  const types = ctrlKey || metaKey ? key === "v" : !altKey && (key === "Backspace" || (key.length === 1 && key !== " "));
  if (!(target instanceof HTMLInputElement) && (types || (key === "Enter" && target === document.body))) focusInput();
});

addEventListener("hashchange", followInvitation);

// This button goes when it has done its job.
byId("more").addEventListener("click", ({ pointerType }) => pointerType === "touch" || focusInput());
byId("reconnect").addEventListener("click", () => {
  link.open();
  focusInput();
});
byId("sign-out").addEventListener("click", () => {
  link.signOut();
  startAfresh([draw.aside("You have signed out.")]);
});

const { display, ...facts } = kept.facts;
[display ?? {}, ...kept.log, ...Object.values(facts)].forEach(place);
show([]);
showWaiting();
log.toEnd();
link.open();

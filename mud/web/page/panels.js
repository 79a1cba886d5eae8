// Everything beside the log that shows the present: health, the map, the lists, and
// which links and buttons work.

import * as draw from "./draw.js";
import { world } from "./site.js";

/** @import {Action, GameEvent, Offers} from "./types.js" */

const { byId } = draw;

/** @type {Offers} */
let offers = {};
let vitals = { hp: 0, maxhp: 0 };
let promptText = "";
/** @type {NonNullable<GameEvent["players"]>} */
let players = { names: [], more: 0 };

export const question = () => offers.question;

/** @param {string} command */
export function isOffered(command) {
  const { actions = [], staples = [], souls = [], commands = [], verbs = [] } = offers;
  // "go" takes any place, but only a direction that is an exit.
  const way = command.replace(/^go /, "");
  if (draw.directions.includes(way)) return commands.includes(way);
  return [...actions, ...staples, ...souls].some((action) => action.command === command) || commands.includes(command) || verbs.includes(command.split(" ")[0]);
}

/** Turns each link on or off, by whether it would work now. */
export function markOffered() {
  for (const button of document.querySelectorAll("button")) {
    const { command, scope = offers.scope } = button.dataset;
    if (command !== undefined && button.disabled === (scope === offers.scope && isOffered(command))) button.disabled = !button.disabled;
  }
}

function showState() {
  const hp = offers.dead ? 0 : vitals.hp;
  byId("health").textContent = "\u2665\uFE0E".repeat(hp) + "\u2661".repeat(vitals.maxhp - hp);
  byId("health").setAttribute("aria-label", `Health: ${hp} of ${vitals.maxhp}`);
  byId("prompt").textContent = offers.question ?? promptText;
}

/** Diagonals and stairs take room only where they are. Up and down come as a pair, so neither takes the other's place. */
function showOtherWays() {
  const stairs = ["up", "down"];
  const buttons = [...byId("other-ways").querySelectorAll("button")];
  for (const button of buttons) {
    const way = button.dataset.command ?? "";
    button.hidden = !(stairs.includes(way) ? stairs : [way]).some(isOffered);
  }
  byId("other-ways").hidden = buttons.every((button) => button.hidden);
}

/**
 * @param {string} className
 * @param {Action[]} [actions]
 */
const buttonsFor = (className, actions = []) => actions.map(({ label, command }) => draw.button(className, label, command));

function showCompany() {
  const others = players.names.map((name) => draw.button("name", name, `look ${name}`));
  const more = players.more ? [`and ${players.more} more`] : [];
  draw.fillList(byId("players"), [...buttonsFor("name", offers.creatures), ...buttonsFor("soul", offers.souls), ...others, ...more], "Nobody else");
}

/** A phone's panels are short, and would otherwise stay wherever they were last scrolled to. */
function revealOwnRoom() {
  const panels = byId("panels");
  const room = panels.querySelector(".you");
  panels.scrollTop = 0;
  if (room) panels.scrollTop = room.getBoundingClientRect().bottom - panels.getBoundingClientRect().bottom + 8;
}

/** @param {boolean} shown */
export function setShown(shown) {
  for (const id of ["health", "panels", "toggle", "sign-out"]) byId(id).hidden = !shown;
  if (shown) return;
  for (const id of ["chart", "players", "room", "inv", "actions", "staples", "health"]) byId(id).replaceChildren();
  byId("area").textContent = "Map";
  document.title = world;
  offers = {};
  players = { names: [], more: 0 };
  vitals = { hp: 0, maxhp: 0 };
}

/** @param {GameEvent} event */
export function show(event) {
  const { room, items, chart, prompt } = event;
  if (room) document.title = `${room.name} - ${world}`;
  if (items) {
    const verb = items.location === "room" ? "get" : "look";
    const buttons = items.items.map(({ name, count }) => draw.button("item", count > 1 ? `${name} (x${count})` : name, `${verb} ${name}`));
    draw.fillList(byId(items.location), buttons, "Nothing");
  }
  if (chart) {
    byId("area").textContent = chart.area;
    byId("chart").replaceChildren(draw.map(chart));
    revealOwnRoom();
  }
  if (event.offers) {
    offers = event.offers;
    byId("actions").replaceChildren(...buttonsFor("question", offers.actions));
    byId("staples").replaceChildren(...buttonsFor("", offers.staples));
    showOtherWays();
  }
  if (event.players) players = event.players;
  if (event.players || event.offers) showCompany();
  if (event.vitals) vitals = event.vitals;
  if (prompt && !prompt.field) promptText = prompt.text;
  if (event.offers || event.vitals || prompt) showState();
}

byId("toggle").addEventListener("click", () => {
  byId("toggle").setAttribute("aria-expanded", String(document.body.classList.toggle("mapped")));
  revealOwnRoom();
});

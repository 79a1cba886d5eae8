// Everything beside the log that shows the present: health, the map, the lists, and
// which links and buttons work.

import * as draw from "./draw.js";

/** @import {GameEvent, Offers} from "./types.js" */

const { byId } = draw;

/** @type {Offers} */
let offers = {};
let vitals = { hp: 0, maxhp: 0 };
let promptText = "";

export const question = () => offers.question;

/** @param {string} command */
export function isOffered(command) {
  const { actions = [], commands = [], verbs = [] } = offers;
  return actions.some((action) => action.command === command) || commands.includes(command.replace(/^go /, "")) || verbs.includes(command.split(" ")[0]);
}

/** Turns each link on or off, by whether it would work now. */
export function markOffered() {
  for (const button of document.querySelectorAll("button")) {
    const { command } = button.dataset;
    if (command !== undefined && button.disabled === isOffered(command)) button.disabled = !button.disabled;
  }
}

function showState() {
  const hp = offers.dead ? 0 : vitals.hp;
  byId("health").textContent = "\u2665\uFE0E".repeat(hp) + "\u2661".repeat(vitals.maxhp - hp);
  byId("health").setAttribute("aria-label", `Health: ${hp} of ${vitals.maxhp}`);
  byId("prompt").textContent = offers.question ?? promptText;
}

/** Diagonals and stairs take room only in an area that has shown some, and then keep it. */
function showOtherWays() {
  if (draw.directions.slice(4).some(isOffered)) byId("other-ways").hidden = false;
}

/** @param {boolean} shown */
export function setShown(shown) {
  for (const id of ["health", "panels", "toggle", "sign-out"]) byId(id).hidden = !shown;
  if (shown) return;
  for (const id of ["chart", "players", "room", "inv", "actions", "health"]) byId(id).replaceChildren();
  byId("area").textContent = "Map";
  document.title = "barnmud";
  offers = {};
  vitals = { hp: 0, maxhp: 0 };
}

/** @param {GameEvent} event */
export function show(event) {
  const { room, players, items, chart, prompt } = event;
  if (room) document.title = `${room.name} - barnmud`;
  if (players) {
    const here = players.names.map((name) => draw.button("name", name, `look ${name}`));
    draw.fillList(byId("players"), players.more ? [...here, `and ${players.more} more`] : here, "Nobody else");
  }
  if (items) {
    const verb = items.location === "room" ? "get" : "look";
    const buttons = items.items.map(({ name, count }) => draw.button("item", count > 1 ? `${name} (x${count})` : name, `${verb} ${name}`));
    draw.fillList(byId(items.location), buttons, "Nothing");
  }
  if (chart) {
    if (byId("area").textContent !== chart.area) byId("other-ways").hidden = true;
    byId("area").textContent = chart.area;
    byId("chart").replaceChildren(draw.map(chart));
  }
  if (event.offers) {
    offers = event.offers;
    byId("actions").replaceChildren(...(offers.actions ?? []).map(({ label, command }) => draw.button("question", label, command)));
  }
  if (chart || event.offers) showOtherWays();
  if (event.vitals) vitals = event.vitals;
  if (prompt && !prompt.field) promptText = prompt.text;
  if (event.offers || event.vitals || prompt) showState();
}

byId("toggle").addEventListener("click", () => {
  byId("toggle").setAttribute("aria-expanded", String(document.body.classList.toggle("mapped")));
});

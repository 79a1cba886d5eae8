// The list of an author's adventures, and the making of a new one.

import { Refusal, request, workRoute } from "./build-api.js";
import { ask, labelled, nameInput, pressable } from "./build-dialog.js";
import { byId, element } from "./draw.js";
import { copyButton } from "./share.js";
import { publicLink } from "./site.js";

/** @import {Draft, Op, Shelf, Work} from "./build-types.js" */

const mostStopsShown = 5;
const longestName = 24;

/** @param {Shelf} shelf */
export function drawShelf({ author, works }) {
  byId("author").textContent = author;
  byId("works").replaceChildren(...works.map(drawWork));
  if (!works.length) byId("works").append(element("li", "faint", "You have none yet. A new one starts from a small example that already works."));
}

/** @param {Work} work */
function drawWork(work) {
  const state = { draft: "Draft", open: "Published", waiting: "Waiting for an admin", withdrawn: "Closed by an admin" }[work.state];
  const edit = Object.assign(element("a", "button", "Edit"), { href: `#${encodeURIComponent(work.name)}`, ariaLabel: `Edit ${work.name}` });
  return element("li", "",
    element("span", `badge ${work.state}`, state),
    element("div", "", element("h3", "", element("bdi", "", work.title || work.name)), element("p", "faint", work.path)),
    ...(work.reason ? [element("p", "danger", work.reason)] : []),
    ...(work.open || work.plays.tried ? [drawPlays(work)] : []),
    element("div", "buttons", edit, ...(work.open ? [pressable("", "Share", () => void share(work, "Share it"))] : [])));
}

/** @param {Work} work */
function drawPlays({ plays: { tried, won, stops = [] } }) {
  if (!tried) return element("p", "plays faint", "Nobody else has tried it yet.");
  const rows = stops.slice(0, mostStopsShown).map(({ room, players }) => {
    const row = element("li", "", element("bdi", "", room), element("span", "", String(players)));
    row.style.setProperty("--share", `${(100 * players) / tried}%`);
    return row;
  });
  const counts = element("p", "", element("b", "", String(tried)), " tried, ", element("b", "", String(won)), " won");
  return element("div", "plays", counts, ...(rows.length ? [element("p", "faint", "The rest gave up in:"), element("ul", "stops", ...rows)] : []));
}

/**
 * @param {Work} work
 * @param {string} title
 */
export function share(work, title) {
  const href = publicLink(`adventures/${work.path.split("/").map(encodeURIComponent).join("/")}`);
  const link = Object.assign(element("a", "", href), { href, target: "_blank" });
  const button = copyButton("primary", link);
  button.autofocus = true;
  const body = [
    "Send this link to your friends. Anyone new picks a name and a password, and goes straight in.",
    element("div", "share", link, button),
    element("p", "faint", "In the game, they can type ", element("kbd", "", `play ${work.path}`), "."),
    ...(work.plays.tried ? [drawPlays(work)] : []),
  ];
  return ask({ title, body, answers: [], cancel: "Done" });
}

/**
 * Saves a new adventure under a name like the one wanted, and opens it.
 * @param {string} wanted
 * @param {string} text
 * @param {Op[]} ops
 */
export async function create(wanted, text, ops) {
  for (let count = 1; ; count++) {
    try {
      /** @type {Draft} */
      const { work } = await request("PUT", workRoute(count > 1 ? `${wanted}-${count}` : wanted), { text, ops, base: 0 });
      location.hash = encodeURIComponent(work.name);
      return;
    } catch (error) {
      if (!(error instanceof Refusal && error.trouble.theirs)) throw error;
    }
  }
}

/** @param {string} title */
export function nameFor(title) {
  const words = title.normalize("NFC").toLowerCase().replace(/['’]/g, "").match(/[\p{L}\p{Nd}]+/gu) ?? ["adventure"];
  return [...words.join("-")].slice(0, longestName).join("").replace(/-$/, "");
}

/** @param {Shelf} shelf */
export function askForNew({ author, example, works }) {
  const name = nameInput("The Haunted Lighthouse");
  const act = () => create(nameFor(name.value), example, [{ do: "set", part: "adventure", fields: { title: name.value.trim(), by: author } }]);
  const body = [labelled("What is it called?", name), element("p", "faint", "You start with a tiny game that already works. Change anything you like.")];
  return ask({ title: works.length ? "A new adventure" : "Make your first adventure", body, answers: ["Start building"], cancel: "Cancel", act });
}

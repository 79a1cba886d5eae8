// Which form shows which lines of the text, so that each can follow the other.

import { nameOf, nowhere } from "./build-fields.js";

/** @import {View} from "./build-forms.js" */
/** @import {Lines, Outline, Target} from "./build-types.js" */

/** @typedef {{lines: Lines, view: Partial<View>}} Place */

/**
 * Every part that has a form, each before the parts inside it.
 * @param {Outline} outline
 * @returns {Place[]}
 */
export function placesOf({ rooms, items, villain, goal }) {
  const inRooms = rooms.flatMap((here, room) => {
    /** @type {(lines: Lines, target?: Target) => Place} */
    const place = (lines, target) => ({ lines, view: { tab: "room", room, card: target ? nameOf({ room, ...target }) : "" } });
    return [
      place(here),
      ...here.exits.map((exit) => place(exit, { part: "exit", way: exit.way })),
      ...here.items.map((item, index) => place(item, { part: "item", index })),
      ...here.things.map((thing, index) => place(thing, { part: "thing", index })),
      ...here.actions.map((action, index) => place(action, { part: "action", index })),
      ...here.creatures.flatMap((who, creature) => [
        place(who, { part: "creature", index: creature }),
        ...who.topics.map((topic, index) => place(topic, { part: "topic", creature, index })),
      ]),
    ];
  });
  return [
    ...inRooms,
    ...items.map((lines, index) => ({ lines, view: { tab: "story", card: nameOf({ part: "item", room: nowhere, index }) } })),
    ...(villain ? [{ lines: villain, view: { tab: "ending", card: "", ...(villain.room === nowhere ? {} : { room: villain.room }) } }] : []),
    ...(goal ? [{ lines: goal, view: { tab: "ending", card: "" } }] : []),
  ];
}

/**
 * The smallest part that has a line. Of several on one line it is none of them, but what holds them.
 * @param {Place[]} places
 * @param {number} line
 */
export function placeAt(places, line) {
  const around = places.filter(({ lines }) => lines.line <= line && line <= lines.lastLine);
  const last = around.at(-1);
  const rivals = around.filter(({ lines }) => lines.line === last?.lines.line && lines.lastLine === last.lines.lastLine);
  return rivals.length > 1 ? around[0] : last;
}

/**
 * @param {Place[]} places
 * @param {View} view
 */
export const placeOf = (places, { tab, room, card }) =>
  places.find(({ view }) => view.tab === tab && view.card === card && (tab !== "room" || view.room === room));

/**
 * @param {string} words
 * @param {string} example The text that new adventures start from.
 */
export const isFromExample = (words, example) => words !== "" && example.includes(`: ${words}\n`);

/**
 * The parts whose words are still the example's, which leads a beginner through the forms.
 * @param {Outline} outline
 * @param {string} example
 * @returns {{label: string, view: Partial<View>, field: string}[]}
 */
export function remainsOf({ intro, villain, rooms }, example) {
  const kept = (/** @type {string} */ prose) => isFromExample(prose, example);
  const ending = /** @type {const} */ (["name", "win", "lose"]).find((field) => villain && kept(villain[field]));
  return [
    ...(kept(intro) ? [{ label: "Beginning", view: { tab: "story" }, field: "intro" }] : []),
    ...rooms.flatMap(({ title, description, items }, room) => {
      if (kept(description)) return [{ label: title, view: { tab: "room", room }, field: kept(title) ? "title" : "description" }];
      // A room's items come after the room, so that the list stays one line long.
      return items.flatMap(({ name, description }, index) => {
        const view = { tab: "room", room, card: nameOf({ part: "item", room, index }) };
        return kept(description) ? [{ label: name, view, field: kept(name) ? "name" : "description" }] : [];
      });
    }),
    ...(ending ? [{ label: "Ending", view: { tab: "ending" }, field: ending }] : []),
  ];
}

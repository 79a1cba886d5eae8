// The map: one floor's rooms and the ways between them, with handles round the chosen room.

import { pressable } from "./build-dialog.js";
import { icon, shape } from "./build-icons.js";
import { keyed, morph } from "./build-morph.js";
import { byId, element } from "./draw.js";

/** @import {Icon} from "./build-icons.js" */
/** @import {Exit, Outline, Room, Square} from "./build-types.js" */

/** @type {Record<string, [number, number, number]>} A step east, south and up. */
export const ways = {
  north: [0, -1, 0], east: [1, 0, 0], south: [0, 1, 0], west: [-1, 0, 0], up: [0, 0, 1], down: [0, 0, -1],
  northeast: [1, -1, 0], southeast: [1, 1, 0], southwest: [-1, 1, 0], northwest: [-1, -1, 0],
};
/** @type {Record<string, string | undefined>} */
const keyWays = { ArrowUp: "north", ArrowRight: "east", ArrowDown: "south", ArrowLeft: "west", PageUp: "up", PageDown: "down" };

// In ems, which the zoom sets. build-bench.css has the same size of room.
const roomSize = { x: 7.6, y: 5.2 };
const pitch = { x: 10.8, y: 8.4 };
const margin = 0.3;
const zooms = { least: 6, leastFitted: 12, mostFitted: 16, most: 22 };

/**
 * @typedef {object} Listener
 * @property {(room: number) => void} choose
 * @property {() => void} enter Moves on to the chosen room's form.
 * @property {(way: string) => void} dig
 * @property {(way: string, to: number) => void} join
 * @property {(room: number, way: string) => void} openExit
 */

/** @param {Exit} exit */
export const isLocked = (exit) => exit.needs.length + exit.unless.length > 0;

/**
 * The index of the room on the next square, or -1.
 * @param {Outline} outline
 * @param {Room} room
 * @param {string} way
 */
export function beside({ rooms }, { at }, way) {
  const [x, y, floor] = ways[way];
  return rooms.findIndex((other) => other.at.x === at.x + x && other.at.y === at.y + y && other.at.floor === at.floor + floor);
}

/**
 * If an open exit only leads back towards the start, this is its other side, where a lock keeps players out.
 * @param {Outline} outline
 * @param {number} room
 * @param {Exit} exit
 * @returns {{room: number, exit: Exit} | undefined}
 */
export function wayIn({ rooms, start }, room, exit) {
  const other = rooms[exit.to]?.exits.find(({ to }) => to === room);
  if (!other || isLocked(exit)) return undefined;
  const reached = new Set([start]);
  for (const index of reached) {
    for (const { to } of index === room ? [] : (rooms[index]?.exits ?? [])) reached.add(to);
  }
  const order = [...reached];
  return reached.has(exit.to) && order.indexOf(exit.to) < order.indexOf(room) ? { room: exit.to, exit: other } : undefined;
}

export class MapPane {
  #map = byId("map");
  #listener;
  /** @type {Outline | undefined} */
  #outline;
  #chosen = 0;
  /** @type {Map<number, string>} */
  #faults = new Map();
  /** The square at the top left. */
  #origin = { x: 0, y: 0 };
  /** Pixels to the em, once the author has zoomed. */
  #zoom = 0;
  /** Where the chosen room was when it was last scrolled to. */
  #revealed = "";

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    this.#map.addEventListener("keydown", (event) => this.#press(event));
    byId("zoom-in").onclick = () => this.#zoomBy(1.25);
    byId("zoom-out").onclick = () => this.#zoomBy(0.8);
    new ResizeObserver(() => this.#draw()).observe(byId("map-pane"));
  }

  /**
   * @param {Outline} outline
   * @param {number} chosen
   * @param {Map<number, string>} faults The level of each faulty room's worst problem.
   */
  show(outline, chosen, faults) {
    // Most keystrokes change nothing here, and 500 rooms are slow to draw.
    if (outline === this.#outline && chosen === this.#chosen && String([...faults]) === String([...this.#faults])) return;
    this.#outline = outline;
    this.#chosen = chosen;
    this.#faults = faults;
    this.#draw();
  }

  focus() {
    this.#chosenButton?.focus();
  }

  get #chosenButton() {
    return /** @type {HTMLElement | null} */ (this.#map.querySelector(".room[aria-current]"));
  }

  /** @param {number} factor */
  #zoomBy(factor) {
    this.#zoom = Math.min(zooms.most, Math.max(zooms.least, parseFloat(this.#map.style.fontSize) * factor));
    this.#draw();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const way = keyWays[event.key];
    const room = this.#outline?.rooms[this.#chosen];
    if (!way || !room || !this.#outline || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const exit = room.exits.find((exit) => exit.way === way);
    const next = beside(this.#outline, room, way);
    if (!event.shiftKey) {
      const to = exit && exit.to >= 0 ? exit.to : next;
      if (to >= 0) this.#listener.choose(to);
      this.focus();
    } else if (exit) this.#listener.openExit(this.#chosen, way);
    else if (next >= 0) this.#listener.join(way, next);
    else this.#listener.dig(way);
  }

  /** @param {Square} at */
  #centre = (at) => ({ x: (at.x - this.#origin.x + 0.5 + margin) * pitch.x, y: (at.y - this.#origin.y + 0.5 + margin) * pitch.y });

  /**
   * The middle of the gap on one side of a room.
   * @param {Room} room
   * @param {string} way
   */
  #gap({ at }, way) {
    const [x, y] = ways[way];
    return this.#centre({ ...at, x: at.x + x / 2, y: at.y + y / 2 });
  }

  #draw() {
    const outline = this.#outline;
    const chosen = outline?.rooms[this.#chosen];
    if (!outline || !chosen) return this.#map.replaceChildren();
    const here = outline.rooms.filter((room) => room.at.floor === chosen.at.floor);
    const [xs, ys] = [here.map((room) => room.at.x), here.map((room) => room.at.y)];
    this.#origin = { x: Math.min(...xs), y: Math.min(...ys) };
    const width = (Math.max(...xs) - this.#origin.x + 1 + 2 * margin) * pitch.x;
    const height = (Math.max(...ys) - this.#origin.y + 1 + 2 * margin) * pitch.y;
    const view = byId("map-view");
    const fitted = Math.min(zooms.mostFitted, (view.offsetWidth - 2) / width, (view.offsetHeight - 2) / height);
    Object.assign(this.#map.style, { fontSize: `${this.#zoom || Math.max(zooms.leastFitted, fitted)}px`, width: `${width}em`, height: `${height}em` });

    const lines = shape("svg", { class: "ways", viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" });
    const locks = [];
    for (const room of here) {
      for (const exit of room.exits.filter(({ way }) => ways[way]?.[2] === 0)) {
        lines.append(...this.#drawWay(outline, room, exit));
        if (isLocked(exit)) locks.push(placed(element("span", "lock", icon("lock")), this.#gap(room, exit.way)));
      }
    }
    const rooms = outline.rooms.flatMap((room, index) => (room.at.floor === chosen.at.floor ? [this.#drawRoom(outline, room, index)] : []));
    morph(this.#map, [lines, ...locks, ...rooms, ...this.#drawHandles(outline, chosen), ...this.#drawStairs(outline, chosen)]);
    this.#drawFloors(outline, chosen.at.floor);

    const place = JSON.stringify([this.#centre(chosen.at), this.#map.style.fontSize, view.offsetWidth, view.offsetHeight]);
    if (place !== this.#revealed) this.#reveal(view);
    this.#revealed = place;
  }

  /**
   * Scrolls the map alone, so that a small screen stays at the form.
   * @param {HTMLElement} view
   */
  #reveal(view) {
    const room = this.#chosenButton?.getBoundingClientRect();
    if (!room) return;
    const { left, right, top, bottom } = view.getBoundingClientRect();
    const handles = room.height * 0.7;
    const over = (/** @type {number} */ before, /** @type {number} */ after) => Math.min(0, before - handles) || Math.max(0, after + handles);
    view.scrollBy(over(room.left - left, room.right - right), over(room.top - top, room.bottom - bottom));
  }

  /**
   * A way that has none back gets an arrow, and one that leads off this floor, or nowhere, is a stub.
   * @param {Outline} outline
   * @param {Room} room
   * @param {Exit} exit
   */
  #drawWay(outline, room, exit) {
    const far = outline.rooms[exit.to];
    const [from, gap] = [this.#centre(room.at), this.#gap(room, exit.way)];
    const to = far?.at.floor === room.at.floor ? this.#centre(far.at) : gap;
    const bent = beside(outline, room, exit.way) !== exit.to;
    const kind = `${far ? "" : "broken"} ${exit.hidden || bent ? "dashed" : ""}`;
    const drawn = [shape("path", { class: kind, d: `M${from.x} ${from.y}L${gap.x} ${gap.y}L${to.x} ${to.y}` })];
    if (far && !far.exits.some((back) => outline.rooms[back.to] === room)) {
      const angle = (Math.atan2(gap.y - from.y, gap.x - from.x) * 180) / Math.PI;
      const tip = (pitch.x - roomSize.x) / 2 - 0.1;
      drawn.push(shape("path", { d: `M${tip - 0.5} -.45L${tip} 0L${tip - 0.5} .45`, transform: `translate(${gap.x} ${gap.y}) rotate(${angle})` }));
    }
    return drawn;
  }

  /**
   * @param {Outline} outline
   * @param {Room} room
   * @param {number} index
   */
  #drawRoom(outline, room, index) {
    const has = (/** @type {string} */ way) => room.exits.some((exit) => exit.way === way);
    /** @type {[Icon, string, boolean][]} */
    const all = [
      ["start", "the start", outline.start === index], ["villain", "the villain", outline.villain?.room === index],
      ["item", "items", room.items.length > 0], ["creature", "creatures", room.creatures.length > 0], ["action", "actions", room.actions.length > 0],
      ["up", "a way up", has("up")], ["down", "a way down", has("down")],
    ];
    const signs = all.filter(([, , shown]) => shown);
    const fault = this.#faults.get(index);
    const isChosen = index === this.#chosen;
    const button = pressable(`room ${fault ?? ""}`, "", () => (isChosen ? this.#listener.enter() : this.#listener.choose(index)));
    button.append(element("bdi", "", room.title || "(no name)"), element("span", "signs", ...signs.map(([name]) => icon(name))));
    button.title = button.ariaLabel = [room.title, ...signs.map(([, words]) => words), ...(fault ? ["a problem"] : [])].join(", ");
    button.tabIndex = isChosen ? 0 : -1;
    if (isChosen) button.ariaCurrent = "true";
    return keyed(`room ${index}`, placed(button, this.#centre(room.at)));
  }

  /**
   * @param {Outline} outline
   * @param {Room} room
   */
  #drawHandles(outline, room) {
    return ["north", "east", "south", "west"].map((way) => {
      const exit = room.exits.find((exit) => exit.way === way);
      const next = beside(outline, room, way);
      const door = exit && (wayIn(outline, this.#chosen, exit) ?? { room: this.#chosen, exit });
      /** @type {[string, Icon, string, () => void]} */
      const [kind, sign, words, pressed] = door
        ? ["door", isLocked(door.exit) ? "lock" : "exit", `Lock or change the way ${way}`, () => this.#listener.openExit(door.room, door.exit.way)]
        : next >= 0
          ? ["join", "join", `Join it to ${outline.rooms[next].title}, to the ${way}`, () => this.#listener.join(way, next)]
          : ["dig", "plus", `Add a room to the ${way}`, () => this.#listener.dig(way)];
      const handle = pressable(`handle ${kind}`, "", pressed);
      handle.append(icon(sign));
      handle.title = handle.ariaLabel = words;
      return keyed(way, placed(handle, this.#gap(room, way)));
    });
  }

  /**
   * Stairs stand at the room's corners, and lead to the other floor.
   * @param {Outline} outline
   * @param {Room} room
   */
  #drawStairs({ rooms }, room) {
    return room.exits.flatMap(({ way, to }) => {
      if ((way !== "up" && way !== "down") || !rooms[to]) return [];
      const handle = pressable("handle", "", () => {
        this.#listener.choose(to);
        this.focus();
      });
      handle.append(icon(way));
      handle.title = handle.ariaLabel = `Go ${way} to ${rooms[to].title}`;
      return [keyed(way, placed(handle, this.#gap(room, way === "up" ? "northeast" : "southeast")))];
    });
  }

  /**
   * @param {Outline} outline
   * @param {number} shown
   */
  #drawFloors({ rooms, start }, shown) {
    const ground = rooms[start]?.at.floor ?? 0;
    const floors = [...new Set(rooms.map((room) => room.at.floor))].sort((a, b) => b - a);
    const buttons = floors.map((floor) => {
      const name = floor === ground ? "Ground" : `${floor > ground ? "Up" : "Down"} ${Math.abs(floor - ground)}`;
      const faulty = rooms.some((room, index) => room.at.floor === floor && this.#faults.get(index) === "error");
      const button = pressable(faulty ? "danger" : "", name, () => this.#listener.choose(rooms.findIndex((room) => room.at.floor === floor)));
      button.ariaPressed = String(floor === shown);
      return keyed(name, button);
    });
    morph(byId("floors"), floors.length > 1 ? buttons : []);
  }
}

/**
 * @param {HTMLElement} made
 * @param {{x: number, y: number}} at
 */
function placed(made, { x, y }) {
  Object.assign(made.style, { left: `${x}em`, top: `${y}em` });
  return made;
}

// The controls of the forms. Each sets one field of one part of the adventure.

import { labelled, pressable } from "./build-dialog.js";
import { keyed } from "./build-morph.js";
import { element } from "./draw.js";

/** @import {Desk} from "./build-desk.js" */
/** @import {Outline, Target, Value} from "./build-types.js" */

/**
 * What the server would not take stays in its field, with the reason.
 * @typedef {{key: string, value: Value, sentence: string}} Refused
 */

export const nowhere = -1;
// Half a name may be empty or another's, so names wait longer for the rest.
const namePause = 900;

/** @param {Target} target */
export const nameOf = ({ part, room = 0, creature = 0, index = 0, way = "" }) => `${part} ${room} ${creature} ${index} ${way}`;

/** @param {string} text */
export const commaList = (text) => text.split(",").map((word) => word.trim()).filter(Boolean);

/**
 * @param {[string, string][]} options Each one's value and label.
 * @param {string} [value]
 */
export function select(options, value = options[0][0]) {
  const made = document.createElement("select");
  made.append(...options.map(([value, label]) => new Option(label, value)));
  made.value = value;
  return made;
}

/**
 * @param {Outline} outline
 * @returns {[string, string][]}
 */
export const roomOptions = ({ rooms }) => rooms.map((room, index) => [String(index), room.title || "(no name)"]);

/** @param {Event} event */
export const controlOf = (event) => /** @type {HTMLInputElement} */ (event.currentTarget);

export class Fields {
  #desk;
  #target;
  #refused;

  /**
   * @param {Desk} desk
   * @param {Target} target
   * @param {Refused | undefined} refused
   */
  constructor(desk, target, refused) {
    this.#desk = desk;
    this.#target = target;
    this.#refused = refused;
  }

  /**
   * A name, which other parts may use.
   * @param {string} label
   * @param {string} field
   * @param {string} value
   */
  name(label, field, value) {
    return this.#text(label, field, "input", this.now(field, value), "", (text) => this.set(field, text, namePause));
  }

  /**
   * @param {string} label
   * @param {string} field
   * @param {string} value
   */
  line(label, field, value, example = "") {
    return this.#text(label, field, "input", this.now(field, value), example, (text) => this.set(field, text));
  }

  /**
   * @param {string} label
   * @param {string} field
   * @param {string} value
   * @param {string} [least] What an empty field stands for, where leaving it out would mean something else.
   */
  prose(label, field, value, example = "", least = "") {
    const now = this.now(field, value);
    return this.#text(label, field, "textarea", now === least ? "" : now, example, (text) => this.set(field, text.trim() ? text : least));
  }

  /**
   * A list that is typed with commas.
   * @param {string} label
   * @param {string} field
   * @param {string[]} value
   */
  words(label, field, value, example = "") {
    const now = this.now(field, value);
    const shown = now.join(", ");
    const made = this.#text(label, field, "input", shown, example, (text) => this.set(field, commaList(text), namePause));
    // A comma inside an entry would part it in two.
    if (now.some((entry) => entry.includes(","))) {
      made.querySelector("input")?.setAttribute("readonly", "");
      made.append(element("small", "", "One of these has a comma in it, so change them in the text."));
    }
    return made;
  }

  /**
   * @param {string} label
   * @param {string} field
   * @param {boolean} value
   */
  tick(label, field, value) {
    const box = Object.assign(document.createElement("input"), { type: "checkbox", checked: this.now(field, value) });
    box.onchange = (event) => this.set(field, controlOf(event).checked, 0);
    return keyed(this.#key(field), element("label", "tick", box, label));
  }

  /**
   * @param {string} label
   * @param {string} field
   * @param {number} value
   * @param {Outline} outline
   */
  room(label, field, value, outline) {
    const now = this.now(field, value);
    const options = roomOptions(outline);
    if (now === nowhere) options.unshift([String(nowhere), "Choose a room"]);
    const control = select(options, String(now));
    control.onchange = (event) => this.set(field, Number(controlOf(event).value), 0);
    return this.#field(label, field, control);
  }

  /**
   * A list that is picked from names which exist, so none can be misspelt.
   * @param {string} label
   * @param {string} field
   * @param {string[]} value
   * @param {string[]} choices
   * @param {string} none What an empty list means.
   * @param {...Node} extras They stand after the choices.
   */
  picks(label, field, value, choices, none, ...extras) {
    const picked = this.now(field, value);
    const has = (/** @type {string} */ name) => picked.some((other) => other.toLowerCase() === name.toLowerCase());
    const all = [...choices, ...picked.filter((name) => !choices.some((other) => other.toLowerCase() === name.toLowerCase()))];
    const chips = all.map((name) => {
      const others = picked.filter((other) => other.toLowerCase() !== name.toLowerCase());
      const chip = pressable("chip", name, () => this.set(field, has(name) ? others : [...picked, name], 0));
      chip.ariaPressed = String(has(name));
      return keyed(name, chip);
    });
    const note = all.length + extras.length ? (picked.length ? "" : none) : "Add an item to any room, and it can be picked here.";
    const made = element("div", "field", element("span", "", label), element("div", "chips", ...chips, ...extras), element("small", "", note));
    made.role = "group";
    made.ariaLabel = label;
    return keyed(this.#key(field), made);
  }

  /**
   * What a field holds, counting what is on its way to the server.
   * @template {Value} Kind
   * @param {string} field
   * @param {Kind} value The outline's.
   */
  now(field, value) {
    const key = this.#key(field);
    return /** @type {Kind} */ (this.#desk.awaited(key) ?? (this.#refused?.key === key ? this.#refused.value : value));
  }

  /**
   * @param {string} field
   * @param {Value} value
   * @param {number} [pause]
   */
  set(field, value, pause) {
    this.#desk.add({ ops: [{ do: "set", ...this.#target, fields: { [field]: value } }], key: this.#key(field) }, pause);
  }

  /** @param {string} field */
  #key = (field) => `${nameOf(this.#target)} ${field}`;

  /**
   * @param {string} label
   * @param {string} field
   * @param {"input" | "textarea"} tag
   * @param {string} value
   * @param {string} placeholder
   * @param {(text: string) => void} typed
   */
  #text(label, field, tag, value, placeholder, typed) {
    const control = Object.assign(document.createElement(tag), { name: field, value, placeholder, autocomplete: "off", dir: "auto" });
    // For a browser that cannot fit a field to its text.
    if (control instanceof HTMLTextAreaElement) control.rows = 3;
    control.oninput = (event) => typed(controlOf(event).value);
    control.onchange = control.onblur = () => void this.#desk.settle();
    return this.#field(label, field, control);
  }

  /**
   * @param {string} label
   * @param {string} field
   * @param {HTMLElement} control
   */
  #field(label, field, control) {
    const key = this.#key(field);
    const refused = this.#refused?.key === key && this.#desk.awaited(key) === undefined;
    if (refused) control.ariaInvalid = "true";
    return keyed(key, labelled(label, control, ...(refused ? [element("small", "danger", this.#refused?.sentence ?? "")] : [])));
  }
}

// The forms beside the map: the chosen room with a card for each of its parts, the story, and the ending.

import { ask, labelled, nameInput, pressable, toast } from "./build-dialog.js";
import { commaList, controlOf, Fields, nameOf, nowhere, roomOptions, select } from "./build-fields.js";
import { icon } from "./build-icons.js";
import { beside, isLocked, wayIn, ways } from "./build-map.js";
import { keyed, morph } from "./build-morph.js";
import * as parts from "./build-parts.js";
import { byId, element } from "./draw.js";

/** @import {Desk, Step} from "./build-desk.js" */
/** @import {Refused} from "./build-fields.js" */
/** @import {Icon} from "./build-icons.js" */
/** @import {Form} from "./build-parts.js" */
/** @import {Creature, Item, Lines, Op, Outline, Room, Rule, Target, Value} from "./build-types.js" */

/**
 * What the author is looking at. The card is the name of the one part that is unfolded.
 * @typedef {{tab: string, room: number, card: string}} View
 * @typedef {"item" | "thing" | "creature" | "topic" | "action"} Listed
 */

/** @type {Record<Listed, {title: string, label: string, example: string, next: string, fields: (text: string) => Record<string, Value>}>} */
const kinds = {
  item: { title: "A new item", label: "What can players pick up?", example: "Brass Key", next: "description", fields: (name) => ({ name }) },
  creature: { title: "A new creature", label: "Who is here?", example: "Old Cat", next: "talk", fields: (name) => ({ name }) },
  action: { title: "A new action", label: "What can players type here?", example: "pull lever", next: "say", fields: (text) => ({ phrases: commaList(text), say: "Something happens." }) },
  topic: { title: "A new topic", label: "What can players ask about?", example: "key", next: "say", fields: (text) => ({ phrases: commaList(text), say: "Ah, that." }) },
  thing: { title: "New scenery", label: "What can players look at?", example: "painting", next: "description", fields: (text) => ({ names: commaList(text), description: "It is worth a look." }) },
};

export class Forms {
  /** @type {View} */
  view = { tab: "room", room: 0, card: "" };
  /** @type {Refused | undefined} */
  #refused;
  /** The card whose further fields are shown. */
  #more = "";
  /** @type {{step: Step, done: (sentence: string) => void} | undefined} A dialog's step, which it waits for. */
  #awaited;
  /** @type {number[]} */
  #faultyLines = [];
  #desk;
  #moved;

  /**
   * @param {Desk} desk
   * @param {() => void} moved Is told when the view has changed.
   */
  constructor(desk, moved) {
    this.#desk = desk;
    this.#moved = moved;
  }

  /**
   * @param {Partial<View>} view
   * @param {string} [focus] A selector in the form.
   */
  go(view, focus) {
    this.view = { ...this.view, card: "", ...view };
    this.#refused = undefined;
    this.#moved();
    const card = byId("form").querySelector(".card.open");
    if (card) card.scrollIntoView({ block: "nearest" });
    else if (view.tab) byId("form").scrollTop = 0;
    const control = focus && (card ?? byId("form")).querySelector(focus);
    if (control instanceof HTMLElement) control.focus();
    if (control instanceof HTMLTextAreaElement || control instanceof HTMLInputElement) control.select();
  }

  /**
   * @param {Step} step
   * @param {string} sentence
   */
  refuse(step, sentence) {
    if (this.#awaited?.step === step) return this.#awaited.done(sentence);
    const [value] = Object.values(step.ops[0].fields ?? {});
    if (step.key) this.#refused = { key: step.key, value, sentence };
    if (!step.key || !byId("form").querySelector(`label[data-key="${step.key}"]`)) toast(sentence);
  }

  /**
   * Makes a change of shape, and returns why not if it is refused.
   * @param {...Op} ops
   */
  async #change(...ops) {
    // A second press of Remove would otherwise take the next part too.
    if (this.#desk.shifting) return "Your last change is still being saved.";
    let refusal = "";
    const step = { ops };
    this.#awaited = { step, done: (sentence) => (refusal = sentence) };
    this.#desk.add(step);
    const saved = await this.#desk.settle();
    this.#awaited = undefined;
    if (!saved && !refusal) toast("That change will appear once it is saved.");
    return refusal;
  }

  /**
   * @param {Op} op
   * @param {Partial<View>} view Where to look afterwards.
   * @param {string} [focus]
   */
  async #press(op, view, focus) {
    const refusal = await this.#change(op);
    if (refusal) toast(refusal);
    else this.go(view, focus);
  }

  /** @param {string} way */
  async dig(way) {
    const { room } = this.view;
    const name = nameInput("Boathouse");
    const act = () => this.#change({ do: "dig", room, way, fields: { title: name.value.trim() } });
    const where = ways[way][2] ? (way === "up" ? "above" : "below") : `to the ${way}`;
    if (await ask({ title: `A new room ${where}`, body: [labelled("What is it called?", name)], answers: ["Add the room"], cancel: "Cancel", act })) this.#goToDug(room, way);
  }

  /**
   * Moves on to the description of the room that has just been dug.
   * @param {number} room The one that it was dug from.
   * @param {string} way
   */
  #goToDug(room, way) {
    const to = this.#desk.draft.outline?.rooms[room]?.exits.find((exit) => exit.way === way)?.to ?? nowhere;
    if (to !== nowhere) this.go({ tab: "room", room: to }, "textarea");
  }

  /**
   * @param {string} way
   * @param {number} to
   */
  join(way, to) {
    return this.#press({ do: "join", room: this.view.room, way, to }, {});
  }

  /**
   * @param {number} room
   * @param {string} way
   */
  openExit(room, way) {
    this.go({ tab: "room", room, card: nameOf({ part: "exit", room, way }) }, "button");
  }

  /**
   * @param {Outline} outline
   * @param {Room} here
   */
  async #addWay(outline, here) {
    const { room } = this.view;
    const free = Object.keys(ways).filter((way) => !here.exits.some((exit) => exit.way === way));
    if (!free.length) return toast("This room has all ten ways already.");
    const way = select(free.map((way) => [way, way]));
    const to = select([["", "A new room"], ...roomOptions(outline).filter(([index]) => index !== String(room))]);
    const name = nameInput("Cellar");
    const named = labelled("What is it called?", name);
    const both = Object.assign(document.createElement("input"), { type: "checkbox", checked: true });
    to.onchange = () => (named.hidden = name.disabled = to.value !== "");
    way.onchange = () => {
      const next = beside(outline, here, way.value);
      if (next < 0) return;
      to.value = String(next);
      named.hidden = name.disabled = true;
    };
    const act = () => {
      const from = { room, way: way.value, oneWay: !both.checked };
      return this.#change(to.value ? { do: "join", ...from, to: Number(to.value) } : { do: "dig", ...from, fields: { title: name.value.trim() } });
    };
    const body = [labelled("Which way?", way), labelled("Where to?", to), named, element("label", "tick", both, "Players can come back the same way")];
    if (!(await ask({ title: `A way out of ${here.title}`, body, answers: ["Add the way"], cancel: "Cancel", act })) || to.value) return;
    this.#goToDug(room, way.value);
  }

  /**
   * @param {Target & {part: Listed}} list
   * @param {number} index The one that it will have.
   */
  async #addPart(list, index) {
    const { title, label, example, next, fields } = kinds[list.part];
    const name = nameInput(example);
    const act = () => this.#change({ do: "add", ...list, fields: fields(name.value.trim()) });
    if (await ask({ title, body: [labelled(label, name)], answers: ["Add it"], cancel: "Cancel", act })) {
      this.go({ card: nameOf({ ...list, index }) }, `[name="${next}"]`);
    }
  }

  /**
   * @param {Outline} outline
   * @param {number[]} faultyLines
   * @param {boolean} forced
   */
  draw(outline, faultyLines, forced) {
    this.#faultyLines = faultyLines;
    // What was refused is forgotten once its field has another value.
    if (this.#refused && (forced || this.#desk.awaited(this.#refused.key) !== undefined)) this.#refused = undefined;
    const { tab, room } = this.view;
    const form = tab === "story" ? this.#story(outline) : tab === "ending" ? this.#ending(outline) : this.#room(outline, outline.rooms[room]);
    morph(byId("form"), [keyed(`${tab} ${tab === "room" ? room : ""}`, element("div", "form", ...form))], forced);
    for (const button of byId("tabs").querySelectorAll("button")) button.ariaPressed = String(button.dataset.tab === tab);
  }

  /** @param {Target} target */
  #fields = (target) => new Fields(this.#desk, target, this.#refused);

  /** @param {Outline} outline */
  #story(outline) {
    const f = this.#fields({ part: "adventure" });
    return [
      f.name("Title", "title", outline.title),
      f.line("By", "by", outline.by),
      f.prose("How the story begins", "intro", outline.intro, "The alarm has stopped, which is worse."),
      f.room("Players start in", "start", outline.start, outline),
      this.#section("Rewards", "Items that lie in no room. An action can give them.", this.#items(outline, outline.items, nowhere), [
        this.#adder("Reward", { part: "item", room: nowhere }, outline.items.length),
      ]),
    ];
  }

  /** @param {Outline} outline */
  #ending(outline) {
    const { villain, goal } = outline;
    /** @param {"villain" | "goal"} part */
    const remover = (part) => pressable("quiet danger", `Remove the ${part}`, () => void this.#press({ do: "remove", part }, {}, "button"));
    /** @type {(part: "villain" | "goal", fields: Record<string, Value>) => HTMLElement} */
    const adder = (part, fields) => addButton(`Add a ${part}`, () => void this.#press({ do: "set", part, fields }, {}));
    return [
      this.#section("The villain", "Walking into the villain's room ends the game, one way or the other.",
        villain ? parts.villainFields(this.#fields({ part: "villain" }), villain, outline) : [],
        [villain ? remover("villain") : adder("villain", { name: "Villain", room: outline.rooms.length - 1 })]),
      this.#section("A goal", "With a goal, players win as soon as they have what it needs, wherever they are.",
        goal ? parts.goalFields(this.#fields({ part: "goal" }), goal, outline) : [],
        [goal ? remover("goal") : adder("goal", { win: "You have found it all." })]),
    ];
  }

  /**
   * @param {Outline} outline
   * @param {Room | undefined} here
   */
  #room(outline, here) {
    if (!here) return [addButton("Add the first room", () => void this.#press({ do: "add", part: "room", fields: { title: "Hall" } }, { room: 0 }, "input"))];
    const { room } = this.view;
    const f = this.#fields({ part: "room", room });
    const exits = here.exits.map((exit) => {
      const note = `to ${outline.rooms[exit.to]?.title ?? exit.target}`;
      return this.#card({ part: "exit", room, way: exit.way }, exit, isLocked(exit) ? "lock" : "exit", [exit.way, note], (f) => {
        const { main, more } = parts.exitForm(f, exit, outline);
        const door = wayIn(outline, room, exit);
        if (!door) return { main, more };
        const turn = pressable("", "Lock the way in instead", () => this.openExit(door.room, door.exit.way));
        return { main: [keyed("way in", element("div", "field", element("small", "", "This is the way back, so a lock here shuts players in."), turn)), ...main], more };
      });
    });
    const contents = [
      ...this.#items(outline, here.items, room),
      ...here.creatures.flatMap((creature, index) => this.#creature(outline, creature, index)),
      ...here.actions.map((rule, index) => this.#rule(outline, { part: "action", room, index }, rule, "action", "When a player types")),
      ...here.things.map((thing, index) => this.#card({ part: "thing", room, index }, thing, "thing", [thing.names[0], "scenery"], (f) => parts.thingForm(f, thing))),
    ];
    const villain = pressable("villain-here", "", () => this.go({ tab: "ending" }, "input"));
    villain.append(icon("villain"), `${outline.villain?.name || "The villain"} waits here, and the game ends.`);
    return [
      f.name("Name of the room", "title", here.title),
      f.prose("What players see", "description", here.description, "What is it like here? What can they hear?"),
      ...(outline.villain?.room === room ? [villain] : []),
      this.#section("In this room", "", contents, [
        this.#adder("Item", { part: "item", room }, here.items.length),
        this.#adder("Creature", { part: "creature", room }, here.creatures.length),
        this.#adder("Action", { part: "action", room }, here.actions.length),
        this.#adder("Scenery", { part: "thing", room }, here.things.length),
      ]),
      this.#section("Ways out and doors", "", exits, [addButton("Stairs, or another way", () => void this.#addWay(outline, here))]),
      this.#roomButtons(outline, here),
    ];
  }

  /**
   * @param {Outline} outline
   * @param {Room} here
   */
  #roomButtons({ start, villain, rooms }, here) {
    const { room } = this.view;
    const next = here.exits.find(({ to }) => to >= 0 && to !== room)?.to ?? 0;
    /** @type {[boolean, string, string, Op, Partial<View>][]} */
    const all = [
      [start !== room, "", "Start here", { do: "set", part: "adventure", fields: { start: room } }, {}],
      [start !== room && villain?.room !== room, "", "Put the villain here", { do: "set", part: "villain", fields: { room } }, {}],
      [rooms.length > 1, "danger", "Remove the room", { do: "remove", part: "room", room }, { room: next > room ? next - 1 : next }],
    ];
    const buttons = all.filter(([shown]) => shown).map(([, tone, label, op, view]) => keyed(label, pressable(tone, label, () => void this.#press(op, view, ".last button"))));
    return keyed("last", element("div", "row last", ...buttons));
  }

  /**
   * @param {Outline} outline
   * @param {Item[]} items
   * @param {number} room
   */
  #items(outline, items, room) {
    return items.map((item, index) => {
      /** @type {Target} */
      const target = { part: "item", room, index };
      return this.#card(target, item, "item", [item.name, "item"], (f) => {
        const { main, more } = parts.itemForm(f, item, outline);
        return { main: [...main, this.#mover(outline, target)], more };
      });
    });
  }

  /**
   * @param {Outline} outline
   * @param {Target} target An item.
   */
  #mover(outline, target) {
    const control = select([...roomOptions(outline), [String(nowhere), "No room: an action gives it"]], String(target.room));
    control.onchange = (event) => {
      const to = Number(controlOf(event).value);
      const card = nameOf({ part: "item", room: to, index: (outline.rooms[to] ?? outline).items.length });
      void this.#press({ do: "move", ...target, to }, to === nowhere ? { tab: "story", card } : { tab: "room", room: to, card }, "select");
    };
    return labelled("It lies in", control);
  }

  /**
   * @param {Outline} outline
   * @param {Creature} creature
   * @param {number} index
   */
  #creature(outline, creature, index) {
    const { room } = this.view;
    const own = this.#card({ part: "creature", room, index }, creature, "creature", [creature.name, "creature"], (f) => {
      const { main, more } = parts.creatureForm(f, creature);
      return { main: [...main, this.#adder("Something to ask about", { part: "topic", room, creature: index }, creature.topics.length)], more };
    });
    const topics = creature.topics.map((rule, topic) => this.#rule(outline, { part: "topic", room, creature: index, index: topic }, rule, `ask ${creature.name}`, "When asked about"));
    return [own, ...topics];
  }

  /**
   * @param {Outline} outline
   * @param {Target & {part: "action" | "topic"}} target
   * @param {Rule} rule
   * @param {string} note
   * @param {string} trigger
   */
  #rule(outline, target, rule, note, trigger) {
    const newGift = pressable("chip new", "A new item…", () => {
      const name = nameInput("Brass Key");
      const act = () => this.#change(
        { do: "add", part: "item", room: nowhere, fields: { name: name.value.trim() } },
        { do: "set", ...target, fields: { give: [...rule.give, name.value.trim()] } });
      void ask({ title: "A reward", body: [labelled("What does it give?", name)], answers: ["Add it"], cancel: "Cancel", act });
    });
    return this.#card(target, rule, target.part, [rule.phrases[0], note], (f) => parts.ruleForm(f, rule, outline, trigger, newGift));
  }

  /**
   * @param {string} label
   * @param {Target & {part: Listed}} list
   * @param {number} length
   */
  #adder = (label, list, length) => addButton(label, () => void this.#addPart(list, length));

  /**
   * @param {string} title
   * @param {string} note
   * @param {Node[]} contents
   * @param {Node[]} buttons
   */
  #section(title, note, contents, buttons) {
    const notes = note ? [element("p", "faint", note)] : [];
    return keyed(title, element("section", "", element("h2", "", title), ...notes, ...contents, keyed("buttons", element("div", "row", ...buttons))));
  }

  /**
   * @param {Target} target
   * @param {Lines} lines
   * @param {Icon} sign
   * @param {[string | undefined, string]} words Its name, and what it is.
   * @param {(f: Fields) => Form} form
   */
  #card(target, lines, sign, [title, note], form) {
    const card = nameOf(target);
    const open = card === this.view.card;
    const head = pressable("head", "", () => this.go({ card: open ? "" : card }));
    head.append(icon(sign), element("bdi", "", title || "(no name)"), element("span", "faint", note));
    head.ariaExpanded = String(open);
    const faulty = this.#faultyLines.some((line) => lines.line <= line && line <= lines.lastLine);
    const made = keyed(card, element("div", `card ${open ? "open" : ""} ${faulty ? "error" : ""}`, head));
    if (!open) return made;

    const { main, more } = form(this.#fields(target));
    const unfolded = this.#more === card;
    const unfold = pressable("quiet", unfolded ? "Fewer choices" : "More choices", () => {
      this.#more = unfolded ? "" : card;
      this.#moved();
    });
    unfold.hidden = !more.length;
    /** @type {Op} */
    const removal = target.part === "exit" ? { do: "unjoin", room: target.room, way: target.way } : { do: "remove", ...target };
    const remove = pressable("quiet danger", "Remove", () => void this.#press(removal, {}, ".add"));
    made.append(element("div", "body", ...main, ...(unfolded ? more : []), keyed("buttons", element("div", "row", unfold, remove))));
    return made;
  }
}

/**
 * @param {string} label
 * @param {() => void} pressed
 */
function addButton(label, pressed) {
  const button = pressable("add", "", pressed);
  button.append(icon("plus"), label);
  return keyed(label, button);
}

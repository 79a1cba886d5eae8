// What the forms ask of each kind of part, in a builder's everyday words.

import { labelled } from "./build-dialog.js";
import { controlOf, nowhere, select } from "./build-fields.js";
import { keyed } from "./build-morph.js";

/** @import {Fields} from "./build-fields.js" */
/** @import {Creature, Exit, Goal, Item, Outline, Rule, Thing, Villain} from "./build-types.js" */

/**
 * The fields that most parts need, and those that wait behind "More".
 * @typedef {{main: Node[], more: Node[]}} Form
 */

/** @param {Outline} outline */
const conditions = ({ itemNames, flags }) => [...itemNames, ...flags];

/**
 * @param {Fields} f
 * @param {Exit} exit
 * @param {Outline} outline
 * @returns {Form}
 */
export const exitForm = (f, exit, outline) => ({
  main: [
    f.picks("Lock it. To pass, players need", "needs", exit.needs, conditions(outline), "Nothing is picked, so it is open to all."),
    f.line("The door is called", "door", exit.door, "iron gate"),
    f.prose("While it is locked, say", "else", exit.else, "The gate wants a key."),
  ],
  more: [
    f.room("It leads to", "to", exit.to, outline),
    f.picks("It is shut to anyone with", "unless", exit.unless, conditions(outline), ""),
    f.prose("What it looks like", "description", exit.description),
    f.tick("Keep it secret until it can be passed", "hidden", exit.hidden),
  ],
});

/**
 * @param {Fields} f
 * @param {Item} item
 * @param {Outline} outline
 * @returns {Form}
 */
export const itemForm = (f, item, outline) => ({
  main: [f.name("Name", "name", item.name), f.prose("What it looks like", "description", item.description, "Small, cold and a little bent.")],
  more: [
    f.words("Other words for it, with commas", "names", item.names),
    f.picks("It appears only to players with", "needs", item.needs, conditions(outline).filter((name) => name !== item.name), ""),
  ],
});

/**
 * @param {Fields} f
 * @param {Thing} thing
 * @returns {Form}
 */
export const thingForm = (f, thing) => ({
  main: [f.words("Words for it, with commas", "names", thing.names), f.prose("What players see when they look", "description", thing.description)],
  more: [],
});

/**
 * @param {Fields} f
 * @param {Creature} creature
 * @returns {Form}
 */
export const creatureForm = (f, creature) => ({
  main: [
    f.name("Name", "name", creature.name),
    f.prose("What they say when talked to", "talk", creature.talk, "I would not go up there without a sandwich."),
    f.prose("What they look like", "description", creature.description),
  ],
  more: [f.words("Other words for them, with commas", "names", creature.names)],
});

/**
 * An action, or a creature's topic.
 * @param {Fields} f
 * @param {Rule} rule
 * @param {Outline} outline
 * @param {string} trigger
 * @param {Node} newGift A button that makes an item for it to give.
 * @returns {Form}
 */
export const ruleForm = (f, rule, outline, trigger, newGift) => ({
  main: [
    f.words(trigger, "phrases", rule.phrases, "one phrase, or another"),
    f.prose("Then say", "say", rule.say, "Something clicks behind the wall."),
    f.picks("It works only for players with", "needs", rule.needs, conditions(outline), "Nothing is picked, so it always works."),
    f.picks("It gives them", "give", rule.give, outline.itemNames, "", newGift),
    ...endFields(f, rule, outline),
  ],
  more: [
    f.prose("If it does not work, say", "else", rule.else, "It will not budge."),
    f.picks("It does not work for players with", "unless", rule.unless, conditions(outline), ""),
    f.picks("It takes away", "take", rule.take, outline.itemNames, ""),
    f.words("Remember this, for a door or an action to need", "set", rule.set, "power on"),
    ...(outline.flags.length || rule.clear.length ? [f.picks("Forget this", "clear", rule.clear, outline.flags, "")] : []),
  ],
});

// What the outline has for an end without words.
const wordless = "true";

/**
 * @param {Fields} f
 * @param {Rule} rule
 * @param {Outline} outline
 */
function endFields(f, rule, outline) {
  const end = f.now("win", rule.win) ? "win" : f.now("lose", rule.lose) ? "lose" : f.now("move", rule.move) === nowhere ? "" : "move";
  const control = select([["", "The game goes on"], ["move", "They are moved to a room"], ["win", "They win"], ["lose", "They lose"]], end);
  control.onchange = (event) => {
    const { value } = controlOf(event);
    if (value === "move") f.set("move", outline.start);
    else if (value) f.set(value, value === "win" ? "You did it!" : "That was a mistake.");
    else f.set(end, end === "move" ? nowhere : "");
  };
  const fields = [keyed("end", labelled("And then", control))];
  if (end === "move") fields.push(f.room("Which room", "move", rule.move, outline));
  else if (end) fields.push(f.prose("With these last words", end, rule[end], "", wordless));
  return fields;
}

/**
 * No list at all means every item, as the one word "all" does.
 * @param {Fields} f
 * @param {string[]} needs
 * @param {Outline} outline
 */
const winningNeeds = (f, needs, outline) =>
  f.picks("To win, players need", "needs", needs.filter((name) => name !== "all"), conditions(outline), "Nothing is picked, so they need every item.");

/**
 * @param {Fields} f
 * @param {Villain} villain
 * @param {Outline} outline
 */
export const villainFields = (f, villain, outline) => [
  f.line("Name", "name", villain.name, "Robot"),
  f.room("Waits in", "room", villain.room, outline),
  winningNeeds(f, villain.needs, outline),
  f.prose("If they win, say", "win", villain.win, "You pull its plug."),
  f.prose("If they lose, say", "lose", villain.lose, "It recycles you."),
];

/**
 * @param {Fields} f
 * @param {Goal} goal
 * @param {Outline} outline
 */
export const goalFields = (f, goal, outline) => [winningNeeds(f, goal.needs, outline), f.prose("When they win, say", "win", goal.win, "You have found it all.")];

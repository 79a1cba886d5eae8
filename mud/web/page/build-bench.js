// The editor of one adventure: keeps the map, the forms, the text and the verdict in step.

import { Refusal, request, workRoute } from "./build-api.js";
import { Desk } from "./build-desk.js";
import { ask, pressable } from "./build-dialog.js";
import { Forms } from "./build-forms.js";
import { MapPane } from "./build-map.js";
import { keyed, morph } from "./build-morph.js";
import { isFromExample, placeAt, placeOf, placesOf, remainsOf } from "./build-places.js";
import { TextPane } from "./build-text.js";
import { byId, element } from "./draw.js";
import { world } from "./site.js";

/** @import {Place} from "./build-places.js" */
/** @import {Draft, Outline, Problem, Verdict} from "./build-types.js" */

const checkPause = 300;
const checkRetry = 2000;
const mostProblemsShown = 50;

export class Bench {
  /** The text that new adventures start from. */
  example = "";
  /** @type {{desk: Desk, forms: Forms} | undefined} */
  #open;
  /** @type {Outline | undefined} The last that could be read. */
  #outline;
  /** @type {Place[]} */
  #places = [];
  /** @type {Verdict | undefined} */
  #verdict;
  /** Why there is no verdict yet. */
  #delay = "";
  #checking = false;
  #checkTimer = 0;
  /** @type {EventTarget | null} The control that has the focus, until it is first pressed. */
  #entered = null;

  #text = new TextPane(
    (text) => this.#open?.desk.type(text),
    (line) => this.#follow(line),
  );
  #map = new MapPane({
    choose: (room) => this.#open?.forms.go({ tab: "room", room }),
    enter: () => this.#open?.forms.go({ tab: "room" }, "input"),
    dig: (way) => void this.#open?.forms.dig(way),
    join: (way, to) => void this.#open?.forms.join(way, to),
    openExit: (room, way) => this.#open?.forms.openExit(room, way),
  });

  constructor() {
    for (const button of byId("tabs").querySelectorAll("button")) button.onclick = () => this.#open?.forms.go({ tab: button.dataset.tab });
    byId("source").addEventListener("blur", () => void this.desk?.settle());
    byId("form").addEventListener("focusin", ({ target }) => (this.#entered = target));
    byId("form").addEventListener("click", ({ target }) => this.#selectExample(target));
    for (const pane of ["form-pane", "text-pane"]) {
      byId(pane).addEventListener("keydown", ({ key, isComposing }) => key === "Escape" && !isComposing && this.#map.focus());
    }
  }

  /**
   * The first press selects the example's words, which are slow to clear by touch. A second places the caret.
   * @param {EventTarget | null} field
   */
  #selectExample(field) {
    if (field !== this.#entered || !(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return;
    this.#entered = null;
    if (field.selectionStart === field.selectionEnd && isFromExample(field.value, this.example)) field.select();
  }

  get desk() {
    return this.#open?.desk;
  }

  /** @param {Draft} draft */
  open(draft) {
    this.close();
    const desk = new Desk(draft, {
      changed: (foreign) => this.#draw(foreign),
      refused: (step, sentence) => forms.refuse(step, sentence),
      prefersMine,
      wantsBack,
    });
    const forms = new Forms(desk, () => {
      this.#draw();
      const place = placeOf(this.#places, forms.view);
      if (!this.#text.focused) this.#text.reveal(place?.lines.line ?? 1);
    });
    this.#open = { desk, forms };
    byId("file-name").textContent = `${draft.work.name}.yaml`;
    forms.go({ tab: "room", room: Math.max(0, draft.outline?.start ?? 0) });
    this.#map.focus();
  }

  close() {
    this.desk?.close();
    this.#open = this.#outline = this.#verdict = undefined;
    this.#places = [];
    this.#delay = "";
    for (const id of ["map", "floors", "form"]) byId(id).replaceChildren();
  }

  /** @param {Verdict} verdict */
  judge(verdict) {
    this.#verdict = verdict;
    this.#draw();
  }

  /** @param {Problem} problem */
  goTo({ line }) {
    if (!line) return this.#open?.forms.go({ tab: "ending" }, "input, button");
    const place = this.desk?.draft.outline && (placeAt(this.#places, line) ?? { view: { tab: "story" } });
    // On a tablet the text's keyboard would cover the form that mends it.
    const touched = matchMedia("(pointer: coarse)").matches;
    if (place) this.#open?.forms.go(place.view, touched ? "button" : undefined);
    if (place && touched) this.#text.reveal(line);
    else this.#text.goTo(line);
  }

  /**
   * Shows the form for the caret's line.
   * @param {number} line
   */
  #follow(line) {
    if (!this.#open || this.#open.desk.outdated || !this.#open.desk.draft.outline) return;
    const { forms } = this.#open;
    const place = placeAt(this.#places, line);
    if (place && place !== placeOf(this.#places, forms.view)) {
      forms.view = { ...forms.view, ...place.view };
      this.#draw();
    }
  }

  #draw(foreign = false) {
    if (!this.#open) return;
    const { desk, forms } = this.#open;
    const { work, outline = this.#outline } = desk.draft;
    const reread = outline !== this.#outline;
    if (outline && reread) this.#places = placesOf(outline);
    this.#outline = outline;
    this.#text.show(desk.text);
    if (reread && !foreign && this.#text.focused) this.#follow(this.#text.caretLine);

    const problems = this.#verdict?.problems ?? [];
    const linesOf = (/** @type {string} */ level) => problems.filter((problem) => problem.level === level).map(({ line }) => line);
    if (outline) {
      forms.view.room = Math.max(0, Math.min(forms.view.room, outline.rooms.length - 1));
      /** @type {Map<number, string>} */
      const faults = new Map();
      for (const level of ["warning", "error"]) {
        for (const line of linesOf(level)) faults.set(placeAt(this.#places, line)?.view.room ?? -1, level);
      }
      this.#map.show(outline, forms.view.room, faults);
      forms.draw(outline, linesOf("error"), foreign);
    }
    // The map and forms would act on parts that are no longer where they were.
    const frozen = !desk.draft.outline || (Boolean(desk.trouble) && (desk.outdated || desk.shifting));
    byId("map").inert = byId("form").inert = byId("floors").inert = frozen;
    byId("map-pane").dataset.frozen = frozen ? (desk.draft.outline ? "The map will follow once this is saved." : "The map will follow once the text is mended.") : "";

    const { line = 1, lastLine = 0 } = (!desk.outdated && desk.draft.outline && placeOf(this.#places, forms.view)?.lines) || {};
    this.#text.mark("chosen", Array.from({ length: lastLine - line + 1 }, (_, i) => line + i));
    this.#text.mark("warning", linesOf("warning"));
    this.#text.mark("error", linesOf("error"));
    this.#drawHeader(desk, outline?.title || work.name);
    this.#drawVerdict(desk);
    // It is not put off by more work, or a quick author would never get a verdict.
    if (!this.#checkTimer) this.#checkTimer = setTimeout(() => void this.#check(), this.#delay ? checkRetry : checkPause);
  }

  /**
   * @param {Desk} desk
   * @param {string} title
   */
  #drawHeader({ draft: { work }, dirty, trouble, stashed }, title) {
    document.title = `${title} - Build - ${world}`;
    byId("title").textContent = title;
    const standing = {
      draft: "Not published",
      open: work.ahead ? "Players have an earlier version" : "Published",
      waiting: "Waiting for an admin",
      withdrawn: "Closed by an admin",
    }[work.state];
    const safety = stashed ? "Kept in this browser." : "Keep this tab open.";
    say(byId("saved"), trouble ? `Not saved yet. ${safety} ${trouble}` : dirty ? "Saving…" : `Saved · ${standing}`);
    byId("saved").classList.toggle("danger", Boolean(trouble));
    // Only trouble is worth interrupting a screen reader for.
    byId("saved").ariaLive = trouble ? "polite" : "off";
    byId("undo").ariaDisabled = String(!work.canUndo && !dirty);
    byId("redo").ariaDisabled = String(!work.canRedo || dirty);
    byId("publish").textContent = work.state === "open" && !work.ahead && !dirty ? "Share" : "Publish";
  }

  /** @param {Desk} desk */
  #drawVerdict(desk) {
    const verdict = this.#verdict;
    const fresh = !desk.dirty && verdict?.revision === desk.draft.work.revision;
    byId("verdict").className = verdict ? (verdict.publishable ? "good" : "bad") : "";
    byId("verdict").ariaBusy = String(!fresh);
    const summary = verdict?.publishable ? `It can be won. The best way takes ${verdict.par} ${verdict.par === 1 ? "move" : "moves"}.` : "It is not ready yet.";
    say(byId("summary"), this.#delay || (verdict ? summary : "Checking…"));
    const problems = verdict?.problems ?? [];
    const rows = problems.slice(0, mostProblemsShown).map((problem) => {
      const button = pressable(problem.level, "", () => this.goTo(problem));
      button.append(element("span", "", problem.text.charAt(0).toUpperCase() + problem.text.slice(1)), element("small", "", problem.line ? `line ${problem.line}` : ""));
      return keyed(problem.text, element("li", "", button));
    });
    if (problems.length > rows.length) rows.push(element("li", "faint", `and ${problems.length - rows.length} more`));
    if (verdict && !verdict.publishable && !rows.length) rows.push(element("li", "", verdict.summary));
    morph(byId("problems"), rows);

    const { outline, work } = desk.draft;
    const remains = outline && work.state === "draft" && !rows.length ? remainsOf(outline, this.example) : [];
    const buttons = remains.map(({ label, view, field }) => keyed(label, pressable("", label, () => this.#open?.forms.go(view, `[name="${field}"]`))));
    const advice = buttons.length ? "Make these your own:" : verdict?.publishable && !rows.length && work.ahead ? "Try it yourself, and publish it when you are happy." : "";
    morph(byId("remains"), advice ? [element("span", "", advice), ...buttons] : []);
  }

  async #check() {
    this.#checkTimer = 0;
    const { desk } = this;
    if (!desk || this.#checking || desk.outdated || this.#verdict?.revision === desk.draft.work.revision) return;
    this.#checking = true;
    try {
      /** @type {Verdict} */
      const verdict = await request("POST", `${workRoute(desk.draft.work.name)}/check`);
      if (desk === this.desk) [this.#verdict, this.#delay] = [verdict, ""];
      if (verdict.revision > desk.draft.work.revision) await desk.refresh();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#delay = `Not checked yet. ${error.message}`;
    } finally {
      this.#checking = false;
    }
    this.#draw();
  }
}

/**
 * A live region speaks each time that it is written.
 * @param {HTMLElement} region
 * @param {string} text
 */
function say(region, text) {
  if (region.textContent !== text) region.textContent = text;
}

/**
 * @param {string} mine
 * @param {string} theirs
 */
async function prefersMine(mine, theirs) {
  const versions = element("div", "versions", drawVersion("Mine, from this tab", mine, theirs), drawVersion("The other one", theirs, mine));
  const answer = ask({
    title: "This adventure was also changed somewhere else",
    body: ["Which version do you want? Nothing is lost: Undo brings back the one that you do not pick.", versions],
    answers: ["Keep mine", "Use the other one"],
    insists: true,
  });
  for (const pre of versions.querySelectorAll("pre")) pre.scrollTop = (pre.querySelector("mark")?.offsetTop ?? 0) - pre.clientHeight / 3;
  return (await answer) === "Keep mine";
}

/**
 * Marks the lines that the other version lacks.
 * @param {string} title
 * @param {string} text
 * @param {string} other
 */
function drawVersion(title, text, other) {
  const shared = new Set(other.split(/\r?\n/));
  const pre = element("pre", "");
  for (const line of text.split(/\r?\n/)) pre.append(element(shared.has(line) ? "span" : "mark", "", line));
  // It takes the focus, so keys that were meant for a field choose nothing.
  pre.tabIndex = 0;
  return element("section", "", element("h3", "", title), pre);
}

async function wantsBack() {
  const answer = await ask({
    title: "This adventure was deleted somewhere else",
    body: ["This tab still has all of its text."],
    answers: ["Bring it back", "Let it go"],
    insists: true,
  });
  if (answer === "Let it go") location.hash = "";
  return answer !== "Let it go";
}

// One adventure's draft, kept in step with the server's. What is unsaved is a text, and the
// forms' steps that have yet to be made on it. They go one at a time, and a request that
// gets no answer goes again unchanged, so the server can tell that it has it already.

import { Refusal, request, workRoute } from "./build-api.js";
import { Stash } from "./build-stash.js";

/** @import {Draft, Op, Value} from "./build-types.js" */

/**
 * @typedef {object} Step
 * @property {Op[]} ops
 * @property {string} [key] The field that it sets. Steps with one key are one step to undo.
 * @property {string} [text] A whole new text, in place of ops.
 *
 * @typedef {{text: string, step: Step, base: number, amends: boolean}} Sent
 * @typedef {{base: number, text: string, steps: Step[], sent?: Sent}} Unsaved
 *
 * @typedef {object} Listener
 * @property {(foreign: boolean) => void} changed A foreign change is not the echo of what was typed.
 * @property {(step: Step, sentence: string) => void} refused
 * @property {(mine: string, theirs: string) => Promise<boolean>} prefersMine
 * @property {() => Promise<boolean>} wantsBack Is asked when it has been deleted elsewhere.
 */

const typingPause = 350;
// A longer pause than this starts a new step to undo.
const burstPause = 4000;
const pollInterval = 3000;
const typing = "text";

export class Desk {
  /** The last that the server gave. */
  draft;
  text;
  /** Why it is not saved, if the server has been tried. */
  trouble = "";
  /** False while the browser has no copy of what is unsaved. */
  stashed = true;

  #base;
  /** @type {string | undefined} The server's text at that revision, if it is known. */
  #saved;
  /** @type {Step[]} */
  #steps = [];
  /** @type {Sent | undefined} */
  #sent;
  /** @type {{key?: string, at: number}} */
  #burst = { at: 0 };
  /** @type {Promise<unknown>} Requests that change or replace the draft take turns. */
  #turn = Promise.resolve();
  #timer = 0;
  /** Whether the timer is running. */
  #waiting = false;
  #failures = 0;
  #following = false;
  #closed = new AbortController();
  #route;
  #stash;
  #leftovers;
  #listener;

  /**
   * @param {Draft} draft
   * @param {Listener} listener
   */
  constructor(draft, listener) {
    this.draft = draft;
    this.text = this.#saved = draft.text;
    this.#base = draft.work.revision;
    this.#route = workRoute(draft.work.name);
    this.#stash = new Stash(draft.work.name);
    this.#leftovers = this.#stash.leftovers();
    this.#listener = listener;

    const { signal } = this.#closed;
    const wake = () => document.hidden || void this.#inTurn(() => (this.dirty ? this.#send() : this.#follow()));
    for (const type of ["online", "focus", "visibilitychange"]) addEventListener(type, wake, { signal });
    const poll = setInterval(() => this.dirty || this.#following || wake(), pollInterval);
    signal.addEventListener("abort", () => clearInterval(poll));
    this.#sendIn(0);
  }

  get dirty() {
    return Boolean(this.#sent) || this.#steps.length > 0 || this.text !== this.#saved;
  }

  /** Whether the outline's indexes are about to change. */
  get shifting() {
    return this.#pending.some(({ ops, text }) => text !== undefined || ops.some((op) => op.do === "remove" || op.do === "move"));
  }

  /** Whether the outline is of another text than the one shown. */
  get outdated() {
    return this.text !== this.draft.text;
  }

  get #pending() {
    return this.#sent ? [this.#sent.step, ...this.#steps] : this.#steps;
  }

  /**
   * What a field will hold, if the outline does not say so yet.
   * @param {string} key
   * @returns {Value | undefined}
   */
  awaited(key) {
    return Object.values(this.#pending.findLast((step) => step.key === key)?.ops[0].fields ?? {})[0];
  }

  /** @param {string} text */
  type(text) {
    this.text = text;
    this.#note();
    this.#sendIn(typingPause);
  }

  /**
   * @param {Step} step
   * @param {number} [pause] How long to wait for more typing.
   */
  add(step, pause = step.key ? typingPause : 0) {
    if (step.key && this.#steps.at(-1)?.key === step.key) this.#steps.pop();
    this.#steps.push(step);
    this.#note();
    this.#sendIn(pause);
  }

  /** Sends all that is unsaved, and reports whether the server has it. */
  async settle() {
    await this.#inTurn(() => this.#send(true));
    return !this.dirty;
  }

  /** @param {"undo" | "redo"} way */
  async travel(way) {
    if (!(await this.settle())) throw new Error(this.trouble);
    await this.#inTurn(async () => {
      if (!this.draft.work[way === "undo" ? "canUndo" : "canRedo"]) return;
      this.#adopt(await request("POST", `${this.#route}/${way}`, { base: this.#base }));
    });
  }

  /** Fetches what has changed elsewhere. */
  refresh() {
    return this.#inTurn(() => this.#follow());
  }

  /** What is unsaved stays in the stash for the next visit. */
  close() {
    clearTimeout(this.#timer);
    this.#closed.abort();
  }

  /** Closes it, and forgets what is unsaved. */
  discard() {
    this.close();
    this.#stash.keep(undefined);
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    const done = this.#turn.then(() => (this.#closed.signal.aborted ? undefined : work()));
    this.#turn = done.catch(() => undefined);
    return done;
  }

  /** @param {number} delay */
  #sendIn(delay) {
    clearTimeout(this.#timer);
    this.#waiting = true;
    this.#timer = setTimeout(() => {
      this.#waiting = false;
      void this.#inTurn(() => this.#send());
    }, delay);
  }

  #note(foreign = false) {
    if (this.#closed.signal.aborted) return;
    this.stashed = this.#stash.keep(this.dirty ? { base: this.#base, text: this.text, steps: this.#steps, sent: this.#sent } : undefined);
    this.#listener.changed(foreign);
  }

  /** Unless it is urgent, typing that has gone on meanwhile waits for its own pause. */
  async #send(urgent = false) {
    while (!this.#closed.signal.aborted && (this.#sent ??= this.#next())) {
      const sent = this.#sent;
      this.#note();
      try {
        this.#accept(sent, await request("PUT", this.#route, { text: sent.text, ops: sent.step.ops, base: sent.base, amends: sent.amends }));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (!(await this.#recover(sent, error))) break;
      }
      if (!urgent && this.dirty && this.#waiting && this.#burst.key) return;
    }
    if (!this.dirty) this.trouble = "";
    this.#note();
  }

  /** @returns {Sent | undefined} */
  #next() {
    if (!this.dirty && this.#leftovers.length) return this.#resume() ?? this.#next();
    const [first] = this.#steps;
    const typed = this.text !== this.#saved;
    /** @type {Step} */
    let step = { ops: [], key: typing };
    if (first && !(typed && first.text !== undefined)) {
      step = first;
      this.#steps.shift();
      this.text = first.text ?? this.text;
    } else if (!typed) {
      return undefined;
    }
    const amends = Boolean(step.key) && step.key === this.#burst.key && Date.now() - this.#burst.at < burstPause;
    return { text: this.text, step, base: this.#base, amends };
  }

  /** Takes up what an earlier visit left unsaved. */
  #resume() {
    const left = this.#stash.adopt(this.#leftovers.shift() ?? "");
    if (!left) return undefined;
    if (left.base !== this.#base) this.#saved = undefined;
    this.#base = left.base;
    this.text = left.text;
    this.#steps = left.steps;
    this.#burst = { at: 0 };
    return left.sent;
  }

  /**
   * @param {Sent} sent
   * @param {Draft} draft
   */
  #accept(sent, draft) {
    this.#fold(sent, draft.text);
    this.draft = draft;
    this.#base = draft.work.revision;
    this.#saved = draft.text;
    // A change that changed nothing has no draft of its own to amend.
    this.#burst = { key: sent.amends || this.#base !== sent.base ? sent.step.key : undefined, at: Date.now() };
    this.#failures = 0;
    this.trouble = "";
    this.#note();
  }

  /**
   * Takes the text that a request's ops gave. If more has been typed, they are made again on that.
   * @param {Sent} sent
   * @param {string} edited
   */
  #fold(sent, edited) {
    this.#sent = undefined;
    if (this.text === sent.text) this.text = edited;
    else if (sent.step.ops.length) this.#steps.unshift(sent.step);
  }

  /**
   * @param {Sent} sent
   * @param {Refusal} refusal
   * @returns {Promise<boolean>} Whether to go on at once.
   */
  async #recover(sent, refusal) {
    const { mine = "", theirs } = refusal.trouble;
    this.#burst = { at: 0 };
    if (refusal.passing) {
      this.trouble = refusal.message;
      this.#sendIn(Math.min(8000, 250 * 2 ** this.#failures++) * (0.5 + Math.random() / 2));
      return false;
    }
    if (theirs) {
      this.#fold(sent, mine);
      this.#saved = undefined;
      // The author chooses once all their steps are in their text.
      if (!this.#steps[0]?.ops.length) await this.#resolve(theirs);
      return true;
    }
    this.#sent = undefined;
    if (refusal.status === 404) {
      if (sent.step.ops.length) this.#steps.unshift(sent.step);
      return this.#revive();
    }
    if (sent.step.ops.length) this.#listener.refused(sent.step, refusal.message);
    else this.trouble = refusal.message;
    return sent.step.ops.length > 0;
  }

  /**
   * Both texts go into the history, with the chosen one last.
   * @param {Draft} theirs
   */
  async #resolve(theirs) {
    this.trouble = "Choose a version.";
    this.#note();
    const mine = await this.#listener.prefersMine(this.text, theirs.text);
    this.trouble = "";
    this.#base = theirs.work.revision;
    this.#saved = theirs.text;
    if (!mine) this.#steps.unshift({ ops: [], text: theirs.text });
  }

  async #revive() {
    this.#saved = undefined;
    this.#note();
    const wanted = await this.#listener.wantsBack();
    this.#base = 0;
    if (!wanted) this.discard();
    return wanted;
  }

  async #follow() {
    this.#following = true;
    try {
      /** @type {Draft} */
      const draft = await request("GET", `${this.#route}?have=${this.#base}`);
      if (draft.work.revision !== this.#base) return this.#adopt(draft);
      if (JSON.stringify(draft.work) === JSON.stringify(this.draft.work)) return;
      this.draft = { ...this.draft, work: draft.work };
      this.#note();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.status === 404 && (await this.#revive())) await this.#send();
    } finally {
      this.#following = false;
    }
  }

  /**
   * Whatever has been typed since it was asked for comes first, and will meet it as a conflict.
   * @param {Draft} draft
   */
  #adopt(draft) {
    if (this.dirty) return;
    this.draft = draft;
    this.text = this.#saved = draft.text;
    this.#base = draft.work.revision;
    this.#burst = { at: 0 };
    this.#note(true);
  }
}

// What the page keeps across a reload. It lasts as long as the tab, so each tab can
// be its own character. No password is ever put here.

/** @import {GameEvent, Pending} from "./types.js" */

const slot = "barnmud";

function fresh() {
  return {
    token: "",
    stay: "",
    seen: 0,
    scene: 0,
    lastLine: 0,
    pending: /** @type {Pending[]} */ ([]),
    typed: "",
    /** The draft that its author came from /build to try. */
    trying: "",
    history: /** @type {string[]} */ ([]),
    log: /** @type {GameEvent[]} */ ([]),
    /** The latest event of each kind that fills a panel or the prompt. */
    facts: /** @type {Record<string, GameEvent>} */ ({}),
  };
}

export const kept = fresh();

// Where site storage is blocked, even naming it throws. The game then plays on,
// and only a reload forgets.
try {
  // Earlier pages kept the token alone.
  kept.token = sessionStorage.getItem("token") ?? "";
  sessionStorage.removeItem("token");
  Object.assign(kept, JSON.parse(sessionStorage.getItem(slot) ?? "{}"));
} catch {
  // See above.
}

// The tab's other pages share the slot, so one that Back has revived may be behind.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

let due = false;

/** Saves once the present task is over, which is before any reload, however often it is called. */
export function save() {
  if (!due) queueMicrotask(write);
  due = true;
}

function write() {
  due = false;
  try {
    const pending = kept.pending.map((line) => (line.form ? { ...line, text: "" } : line));
    sessionStorage.setItem(slot, JSON.stringify({ ...kept, pending }));
  } catch {
    // See above.
  }
}

export function forget() {
  Object.assign(kept, fresh());
  save();
}

// Keeps what the server does not have yet, where it outlasts the tab. Each visit has a
// slot of its own, so that two tabs never write over each other.

import { kept } from "./kept.js";

/** @import {Unsaved} from "./build-desk.js" */

export class Stash {
  #prefix;
  #slot;

  /** @param {string} name */
  constructor(name) {
    // A token starts with its character's number, and others may use this browser.
    this.#prefix = `barnmud-build/${parseInt(kept.token)}/${name}/`;
    this.#slot = `${this.#prefix}${Date.now()}-${Math.random()}`;
  }

  /**
   * @param {Unsaved | undefined} unsaved
   * @returns {boolean} False if the browser would not keep it.
   */
  keep(unsaved) {
    try {
      if (unsaved) localStorage.setItem(this.#slot, JSON.stringify(unsaved));
      else localStorage.removeItem(this.#slot);
      return true;
    } catch {
      return !unsaved;
    }
  }

  /** The slots that other visits have left, oldest first. */
  leftovers() {
    try {
      return Object.keys(localStorage).filter((slot) => slot.startsWith(this.#prefix) && slot !== this.#slot).sort();
    } catch {
      return [];
    }
  }

  /**
   * Moves another visit's slot into this one.
   * @param {string} slot
   * @returns {Unsaved | undefined}
   */
  adopt(slot) {
    try {
      const unsaved = JSON.parse(localStorage.getItem(slot) ?? "null") ?? undefined;
      if (this.keep(unsaved)) localStorage.removeItem(slot);
      return unsaved;
    } catch {
      return undefined;
    }
  }
}

// The connection. Lines and frames are numbered, and each side keeps its own until
// the other has them, so a new socket carries on from where the last one broke.

import { kept, save } from "./kept.js";

/** @import {GameEvent, Lost, Pending} from "./types.js" */

// The server pings every 10 seconds, and answers a line at once.
const quietLimit = 25_000;
const answerLimit = 3000;
// The server takes 64 lines ahead.
const mostAhead = 50;
const notAnswering = "The server is not answering. Trying again...";
// A server that closes a stay has said which lines it did, so the rest are surely not done.
const noneDone = { known: true, done: 0, taken: 0 };

/**
 * @typedef {object} Listener
 * @property {(events: GameEvent[]) => void} show
 * @property {(text: string, closed: boolean) => void} status Says what is wrong with the link, if anything.
 * @property {() => void} pendingChanged
 */

export class Link {
  #listener;
  /** @type {WebSocket | undefined} */
  #socket;
  /** True once the server has answered this socket's hello. */
  #ready = false;
  /** True if the server has ended the stay, and the page is not to return by itself. */
  #closed = false;
  #failures = 0;
  /** The numbers of the last lines that this socket was given, and that the server has. */
  #written = 0;
  #received = 0;
  #timer = 0;
  /** Runs while the server has yet to say that it has a line. */
  #lineTimer = 0;
  #refusal = "";

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    const hurry = () => !this.#socket && !this.#closed && this.#connect(true);
    addEventListener("online", hurry);
    document.addEventListener("visibilitychange", () => document.hidden || hurry());
  }

  /** Connects because the player asked to, which takes the character from anywhere else. */
  open() {
    this.#closed = false;
    this.#failures = 0;
    this.#listener.status("Connecting...", false);
    this.#connect(false);
  }

  get closed() {
    return this.#closed;
  }

  /**
   * Delivers a line once, or reports that it was not sent.
   * @param {string} text
   * @param {{scene?: number, form?: boolean}} [options]
   */
  sendLine(text, options) {
    kept.pending.push({ n: ++kept.lastLine, text, ...options });
    if (this.#closed) this.#endStay(noneDone);
    this.#flush();
    save();
    this.#listener.pendingChanged();
  }

  /** @param {string} before */
  complete(before) {
    if (this.#ready) this.#write({ complete: before });
  }

  signOut() {
    if (this.#ready) this.#write({ signOut: true });
    this.#hangUp(1000);
  }

  /** @param {object} request */
  #write(request) {
    this.#socket?.send(JSON.stringify(request));
  }

  #flush() {
    if (!this.#ready) return;
    for (const line of kept.pending.slice(0, mostAhead)) {
      if (line.n <= this.#written) continue;
      line.written = true;
      this.#written = line.n;
      this.#write({ line: line.text, n: line.n, scene: line.scene, form: line.form });
    }
    if (this.#written > this.#received) this.#lineTimer ||= setTimeout(() => this.#worry(), answerLimit);
  }

  // Other output is no comfort, as a link can stall in one direction.
  #worry() {
    this.#listener.status(notAnswering, false);
    this.#lineTimer = setTimeout(() => this.#retry(), this.#patience());
  }

  #stopWorrying() {
    clearTimeout(this.#lineTimer);
    this.#lineTimer = 0;
  }

  // A link that is merely slow gets longer with each try.
  #patience() {
    return Math.min(quietLimit, answerLimit * (1 + this.#failures));
  }

  /**
   * Gives up on the socket unless it speaks in time.
   * @param {number} within
   */
  #expect(within) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#retry(), within);
  }

  /** @param {boolean} yields */
  #connect(yields) {
    this.#hangUp();
    const address = new URL("ws", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(address));
    let opened = false;
    // Opening takes several round trips.
    this.#expect(2 * this.#patience());
    socket.onopen = () => {
      opened = true;
      this.#refusal = "";
      this.#write({ hello: kept.token, stay: kept.stay, seen: kept.seen, yields });
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ reason }) => {
      if (reason) return this.#close(reason, { known: false, done: 0, taken: 0 });
      if (!opened) void this.#askWhy();
      this.#retry(yields || opened);
    };
  }

  // A browser keeps back the reason for which a socket was refused.
  async #askWhy() {
    const response = await fetch("ws", { method: "POST" }).catch(() => undefined);
    const refused = response && [403, 503].includes(response.status) && response.headers.get("Content-Type")?.startsWith("text/plain");
    this.#refusal = refused ? (await response.text().catch(() => "")).slice(0, 400) : "";
    if (this.#refusal && !this.#ready && !this.#closed) this.#listener.status(this.#refusal, false);
  }

  /** @param {number} [code] 1000 tells the server not to hold the stay. */
  #hangUp(code = 4000) {
    clearTimeout(this.#timer);
    this.#stopWorrying();
    const socket = this.#socket;
    this.#socket = undefined;
    this.#ready = false;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close(code);
  }

  #retry(yields = true) {
    this.#hangUp();
    this.#listener.status(this.#refusal || notAnswering, false);
    // Chance spreads out a crowd that a restart has dropped all at once.
    const delay = Math.min(8000, 250 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#timer = setTimeout(() => this.#connect(yields), delay);
  }

  /**
   * @param {string} reason
   * @param {Lost} lost
   */
  #close(reason, lost) {
    this.#hangUp(1000);
    this.#closed = true;
    this.#endStay(lost);
    this.#listener.status(reason, true);
  }

  /**
   * Reports the lines that a stay leaves undone.
   * @param {Lost} lost
   */
  #endStay({ known, done, taken }) {
    const undone = kept.pending.filter((line) => line.n > done && !line.form);
    Object.assign(kept, { stay: "", seen: 0, scene: 0, lastLine: 0, pending: [] });
    const unsent = undone.map((line) => ({ unsent: { text: line.text, maybe: known ? line.n <= taken : Boolean(line.written) } }));
    this.#listener.show([{ scroll: false }, ...unsent]);
    this.#listener.pendingChanged();
    save();
  }

  /** @param {GameEvent[]} events */
  #receive(events) {
    this.#expect(quietLimit);
    const [first] = events;
    if (first?.lost) {
      this.#endStay(first.lost);
    } else if (first?.stay) {
      kept.stay = first.stay.id;
      this.#written = this.#received = first.stay.received;
      this.#ready = true;
      this.#listener.status("", false);
    } else if (first?.received) {
      this.#received = first.received;
      this.#failures = 0;
      this.#stopWorrying();
      this.#listener.status("", false);
      return this.#flush();
    } else if (first?.frame) {
      kept.seen = first.frame.n;
      kept.scene = first.frame.scene;
      if (this.#written === this.#received) this.#failures = 0;
    }
    this.#listener.show([...events, ...events.flatMap((event) => this.#settle(event))]);
    save();
    if (this.#ready && (!first || first.frame)) this.#write({ seen: kept.seen });
    this.#finish(events);
    this.#flush();
    this.#listener.pendingChanged();
  }

  /**
   * Notes how far a line has come.
   * @param {GameEvent} event
   * @returns {GameEvent[]} What to tell the player of it.
   */
  #settle({ echo, done, dropped }) {
    const line = kept.pending.find(({ n }) => n === (echo?.n ?? dropped));
    if (line) line.echoed = true;
    kept.pending = kept.pending.filter(({ n }) => n > (done ?? dropped ?? 0));
    return dropped && line && !line.form ? [{ unsent: { text: line.text, maybe: false } }] : [];
  }

  /** @param {GameEvent[]} events */
  #finish(events) {
    const close = events.find((event) => event.close)?.close;
    if (close?.comeBack) {
      this.#endStay(noneDone);
      this.#retry();
    } else if (close) {
      this.#close("The connection is closed.", noneDone);
    }
  }
}

// Requests to the server, in the name of the character who is signed in to this tab.

import { kept } from "./kept.js";

/** @import {Trouble} from "./build-types.js" */

const patience = 20_000;

export class Refusal extends Error {
  /**
   * @param {number} status 0 if the server gave no answer.
   * @param {Trouble} trouble
   */
  constructor(status, trouble) {
    super(trouble.error);
    this.status = status;
    this.trouble = trouble;
  }

  /** Whether the same request may work later. */
  get passing() {
    return [0, 401, 403, 408, 429].includes(this.status) || this.status >= 500;
  }
}

/** Fires "ended" when the server no longer takes the token. */
export const signIn = new EventTarget();

/** @param {string} name */
export const workRoute = (name) => `works/${encodeURIComponent(name)}`;

/**
 * Throws only a Refusal.
 * @template Reply
 * @param {string} method
 * @param {string} route
 * @param {object} [body] A file goes as it is, and anything else as JSON.
 * @returns {Promise<Reply>}
 */
export async function request(method, route, body) {
  let response, text;
  try {
    response = await fetch(`build/${route}`, {
      method,
      // Authorization is left for a proxy's own password.
      headers: { "X-Barnmud-Token": kept.token },
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(patience),
    });
    text = await response.text();
    if (response.ok) return JSON.parse(text);
  } catch {
    throw new Refusal(0, { error: "The server is not answering." });
  }
  const type = response.headers.get("Content-Type") ?? "";
  if (type.startsWith("application/json") && text.startsWith(`{"error":`)) {
    if (response.status === 401) signIn.dispatchEvent(new Event("ended"));
    throw new Refusal(response.status, JSON.parse(text));
  }
  // The gate answers in plain text. Any other answer is a proxy's, and its status says nothing of the adventure.
  const gate = [403, 503].includes(response.status) && type.startsWith("text/plain");
  throw new Refusal(0, { error: gate ? text.slice(0, 400) : `The server is not answering (${response.status}).` });
}

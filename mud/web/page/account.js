// The form for signing in, signing up and changing a password. The server asks one
// field at a time, and the form answers each as it comes. A password goes nowhere else.

import { byId, inputById } from "./draw.js";

/** @import {Field} from "./types.js" */

/** @type {Record<Field, HTMLInputElement>} */
const inputs = { name: inputById("name"), password: inputById("password"), choose: inputById("choose"), repeat: inputById("repeat") };

/** @type {Record<"signIn" | "signUp" | "change", {fields: Field[], button: string}>} */
const modes = {
  signIn: { fields: ["name", "password"], button: "Play" },
  signUp: { fields: ["name", "choose", "repeat"], button: "Begin" },
  change: { fields: ["password", "choose", "repeat"], button: "Change password" },
};

/**
 * @typedef {object} Listener
 * @property {(text: string) => void} answer
 * @property {() => void} wake Connects, if the connection has been closed.
 * @property {() => void} askToChange Has the server ask for a new password again.
 * @property {() => void} closed
 */

export class Account {
  #form = byId("account");
  #mode = modes.signIn;
  /** @type {Field | undefined} What the server is waiting for. */
  #asked;
  /** @type {Set<Field>} The fields that have been submitted, and not yet sent. */
  #submitted = new Set();
  /** The name that the server is asking about. */
  #named = "";
  /** @type {Field | undefined} The last field that was sent. */
  #sent;
  /**
   * How far a change of password has come. It is dropped if the server stops asking first.
   * @type {"begun" | "asked" | "dropped" | "cancelled" | "done"}
   */
  #change = "done";
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      const empty = this.#mode.fields.find((field) => !inputs[field].value);
      if (empty) inputs[empty].focus();
      // A name may go alone, to learn whether it is new. The focus has moved on already,
      // so a password typed ahead is masked.
      if (empty && (empty === "name" || (inputs.name.value === this.#named && this.#asked !== "name"))) return;
      this.complain("");
      this.#submitted = new Set(empty ? ["name"] : this.#mode.fields);
      listener.wake();
      if (this.#change === "dropped") listener.askToChange();
      this.#advance();
    });
    byId("cancel").addEventListener("click", () => this.#cancel());
    this.#form.addEventListener("keydown", ({ key }) => key === "Escape" && this.#cancel());
  }

  get open() {
    return !this.#form.hidden;
  }

  /**
   * Opens the form ahead of the server's question, so that nothing typed meanwhile is shown.
   * @param {string} name
   */
  beginChange(name) {
    // Hidden, for a password manager to know whose password it is.
    inputs.name.value = this.#named = name;
    this.#change = "begun";
    byId("hint").hidden = true;
    this.#show(modes.change, "password");
  }

  /**
   * @param {Field} field
   * @param {string} name The character's, if the player is in.
   */
  ask(field, name) {
    this.#asked = field;
    byId("hint").hidden = field !== "name";
    if (name) {
      if (!this.open) this.beginChange(name);
      if (this.#change !== "cancelled") this.#change = "asked";
    } else if (field === "password") {
      inputs.password.value ||= inputs.choose.value;
      inputs.choose.value = inputs.repeat.value = "";
      this.#show(modes.signIn, field);
    } else if (field !== "name" && this.#mode !== modes.signUp) {
      inputs.choose.value = inputs.password.value;
      inputs.password.value = "";
      this.#show(modes.signUp, this.#submitted.has("password") ? "repeat" : "choose");
    } else if (!this.open || this.#mode === modes.change) {
      this.#change = "done";
      // Whoever was changing a password may still be typing it.
      this.#show(modes.signIn, this.open ? "password" : "name");
    }
    this.#advance();
  }

  /** The stay has ended, so what it asked is void. */
  interrupt() {
    this.#asked = this.#sent = undefined;
  }

  /** The server has given a token, so it has accepted the form. */
  accept() {
    this.#change = "done";
  }

  /**
   * The server asks nothing more. If that was not the player's doing the form stays,
   * as the rest of a password would otherwise land in the command line.
   * @param {string} warning
   */
  stopAsking(warning) {
    if (this.#change === "dropped") return;
    if (this.#change !== "asked" && !(this.#change === "begun" && inputs.password.value)) return this.hide();
    this.#change = "dropped";
    this.#asked = undefined;
    this.complain((this.#sent && warning) || "Your password is not changed yet.");
    this.#stopAt("password");
  }

  /** @param {string} text */
  complain(text) {
    byId("trouble").textContent = text;
  }

  hide() {
    this.#form.hidden = true;
    this.#asked = this.#sent = undefined;
    this.#submitted.clear();
    this.#mode = modes.signIn;
    this.#change = "done";
    this.complain("");
    for (const input of Object.values(inputs)) input.value = "";
    this.#listener.closed();
  }

  focus() {
    inputs[this.#mode.fields.find((field) => !inputs[field].value) ?? this.#mode.fields[0]].focus();
  }

  /**
   * @param {typeof modes.signIn} mode
   * @param {Field} focused
   */
  #show(mode, focused) {
    if (this.open && mode === this.#mode) return;
    this.#mode = mode;
    const changing = mode === modes.change;
    for (const [field, input] of Object.entries(inputs)) {
      if (input.parentElement) input.parentElement.hidden = !mode.fields.some((shown) => shown === field);
    }
    byId("password-label").textContent = changing ? "Your present password:" : "Password:";
    byId("submit").textContent = mode.button;
    byId("cancel").hidden = !changing;
    this.#form.hidden = false;
    inputs[focused].focus();
  }

  #cancel() {
    if (this.#mode !== modes.change) return;
    if (this.#change === "dropped") return this.hide();
    this.#change = "cancelled";
    this.#advance();
  }

  #advance() {
    const field = this.#asked;
    if (!field) return;
    const renamed = field !== "name" && this.#submitted.has("name") && inputs.name.value !== this.#named;
    if (renamed || this.#change === "cancelled") {
      // An empty answer goes back a step.
      this.#send("");
    } else if (this.#submitted.delete(field)) {
      this.#submitted.delete("name");
      if (field === "name") this.#named = inputs.name.value;
      this.#sent = field;
      this.#send(inputs[field].value);
    } else {
      this.#stopAt(field);
    }
  }

  /** @param {string} text */
  #send(text) {
    this.#asked = undefined;
    this.#listener.answer(text);
  }

  /**
   * Leaves the field for the player to fill or correct.
   * @param {Field} field
   */
  #stopAt(field) {
    this.#submitted.clear();
    const focused = document.activeElement;
    const typingSecret = focused instanceof HTMLInputElement && focused.type === "password" && focused.value;
    const order = Object.keys(inputs);
    const refused = this.#sent && order.indexOf(field) <= order.indexOf(this.#sent);
    this.#sent = undefined;
    if (!refused) return;
    // Never from a password to the name, where the rest of it would be shown.
    const input = field === "name" && typingSecret ? focused : inputs[field];
    if (field === "choose") inputs.repeat.value = "";
    input.focus();
    input.select();
  }
}

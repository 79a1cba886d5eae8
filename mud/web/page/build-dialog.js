// Dialogs and passing notices.

import { byId, element, plainButton } from "./draw.js";

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {(Node | string)[]} [body] A string is a paragraph.
 * @property {string[]} answers The first is what Enter gives.
 * @property {string} [cancel] The label of a button that gives no answer.
 * @property {boolean} [insists] Escape does not close it.
 * @property {"primary" | "danger" | "menu"} [tone]
 * @property {(answer: string) => Promise<string | void>} [act] Runs before it closes. A sentence keeps it open.
 */

/**
 * @param {Question} question
 * @returns {Promise<string>} The answer, or "" for none.
 */
export function ask({ title, body = [], answers, cancel, insists, tone = "primary", act }) {
  const dialog = document.createElement("dialog");
  const trouble = element("p", "danger");
  trouble.role = "alert";
  trouble.hidden = true;
  const buttons = answers.map((answer, i) => element("button", i === 0 && tone !== "menu" ? tone : "", answer));
  if (cancel) buttons.push(pressable("quiet", cancel, () => dialog.close()));
  const paragraphs = body.map((part) => (typeof part === "string" ? element("p", "", part) : part));
  const form = element("form", "", element("h2", "", title), ...paragraphs, trouble, element("div", "buttons", ...buttons));
  let acting = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (acting) return;
    acting = true;
    const answer = event.submitter?.textContent ?? answers[0];
    trouble.textContent = (await act?.(answer).catch(sentenceOf)) ?? "";
    trouble.hidden = !trouble.textContent;
    acting = false;
    if (trouble.hidden) dialog.close(answer);
  });
  dialog.ariaLabel = title;
  dialog.classList.toggle("menu", tone === "menu");
  dialog.append(form);
  document.body.append(dialog);
  dialog.showModal();
  // A slip of Enter must not destroy anything.
  if (tone === "danger") buttons.at(-1)?.focus();
  else form.querySelector("input")?.select();
  return new Promise((answered) => {
    dialog.addEventListener("close", () => {
      if (insists && !dialog.returnValue) return dialog.showModal();
      dialog.remove();
      answered(dialog.returnValue);
    });
  });
}

/** @param {unknown} error */
export const sentenceOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * @param {string} className
 * @param {string} text
 * @param {() => void} pressed
 */
export function pressable(className, text, pressed) {
  const button = plainButton(className, text);
  button.onclick = pressed;
  return button;
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {...Node} notes
 */
export const labelled = (label, control, ...notes) => element("label", "field", element("span", "", label), control, ...notes);

/**
 * A field for a dialog.
 * @param {string} example
 */
export function nameInput(example) {
  return Object.assign(document.createElement("input"), { placeholder: example, required: true, autocomplete: "off", maxLength: 200, dir: "auto" });
}

let fading = 0;

/** @param {string} text */
export function toast(text) {
  clearTimeout(fading);
  byId("toast").textContent = text;
  fading = setTimeout(() => (byId("toast").textContent = ""), 3000 + 50 * text.length);
}

// The line to share after a night's house, with this site's address and a button that copies both.

import { element, plainButton } from "./draw.js";
import { publicLink } from "./site.js";

/** @param {string} result */
export function drawShare(result) {
  const words = element("span", "good", `${result} ${publicLink("tonight")}`);
  return element("p", "share", words, copyButton("copy", words));
}

/**
 * @param {string} className
 * @param {HTMLElement} words
 */
export function copyButton(className, words) {
  const button = plainButton(className, "Copy");
  button.onclick = () => void copy(words).then((copied) => (button.textContent = copied ? "Copied" : "Copy it by hand"));
  return button;
}

/**
 * If it fails, the words are left selected.
 * @param {HTMLElement} words
 */
async function copy(words) {
  try {
    await navigator.clipboard.writeText(words.textContent ?? "");
    return true;
  } catch {
    // A page that is served by plain HTTP has no navigator.clipboard.
    getSelection()?.selectAllChildren(words);
    return document.execCommand("copy");
  }
}

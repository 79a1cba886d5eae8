// The line to share after a night's house, with this site's address and a button that copies both.

import { element } from "./draw.js";
import { publicLink } from "./site.js";

/** @param {string} result */
export function drawShare(result) {
  const words = element("span", "good", `${result} ${publicLink("tonight")}`);
  const button = element("button", "copy", "Copy");
  button.setAttribute("type", "button");
  button.addEventListener("click", () => {
    void copy(words).then((copied) => (button.textContent = copied ? "Copied" : "Copy it by hand"));
  });
  return element("p", "share", words, button);
}

/**
 * If it fails, the words are left selected.
 * @param {HTMLElement} words
 */
export async function copy(words) {
  try {
    await navigator.clipboard.writeText(words.textContent ?? "");
    return true;
  } catch {
    // A page that is served by plain HTTP has no navigator.clipboard.
    getSelection()?.selectAllChildren(words);
    return document.execCommand("copy");
  }
}

// Small line drawings, as no font can be relied on to have them.

const paths = {
  plus: "M8 3v10M3 8h10",
  join: "M6.5 9.5l3-3M7.5 4.5l1-1a2.8 2.8 0 0 1 4 4l-1 1M8.5 11.5l-1 1a2.8 2.8 0 0 1-4-4l1-1",
  lock: "M3.5 7.5h9v6h-9zM5.5 7.5V5a2.5 2.5 0 0 1 5 0v2.5",
  exit: "M4 13.5v-11h8v11M2.5 13.5h11M9.5 8v.5",
  item: "M8 13.5L2 6.5l2.5-3.5h7L14 6.5zM2 6.5h12",
  thing: "M1.5 8C4.5 2.5 11.5 2.5 14.5 8 11.5 13.5 4.5 13.5 1.5 8zM8 6.5a1.5 1.5 0 1 0 .01 0",
  creature: "M8 2.5a2.6 2.6 0 1 0 .01 0M3 13.5c.5-5 9.5-5 10 0",
  topic: "M2.5 3h11v7.5H8L5 13.5v-3H2.5z",
  action: "M9 1.5L3.5 9H8l-1 5.5L12.5 7H8z",
  villain: "M5 13.5v-2.3a5.3 5.3 0 1 1 6 0v2.3zM6 7v.8M10 7v.8M8 13.5V12",
  start: "M4 14V2.5h8.5l-2 3 2 3H4",
  up: "M8 13V3M4 7l4-4 4 4",
  down: "M8 3v10M4 9l4 4 4-4",
};

/** @typedef {keyof typeof paths} Icon */

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...SVGElement} children
 */
export function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** @param {Icon} name */
export const icon = (name) => shape("svg", { class: `icon icon-${name}`, viewBox: "0 0 16 16", "aria-hidden": "true" }, shape("path", { d: paths[name] }));

// Redraws a part of the page without replacing the elements that stay, so the focus, the
// caret and a tablet's keyboard are left alone. Elements take their handlers as properties.

const handlers = /** @type {const} */ (["onclick", "oninput", "onchange", "onblur"]);

/**
 * Gives an element the name by which it is known from one drawing to the next.
 * @template {HTMLElement} Made
 * @param {string} key
 * @param {Made} made
 */
export function keyed(key, made) {
  made.dataset.key = key;
  return made;
}

/** @param {Node} node */
const keyOf = (node) => `${node.nodeName} ${node instanceof HTMLElement ? (node.dataset.key ?? "") : ""}`;

/**
 * @param {Element} parent
 * @param {Node[]} wanted
 * @param {boolean} [forced] Even the field with the focus takes its new value.
 */
export function morph(parent, wanted, forced = false) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const old of parent.childNodes) spare.set(keyOf(old), [...(spare.get(keyOf(old)) ?? []), old]);
  const nodes = wanted.map((fresh) => patch(spare.get(keyOf(fresh))?.shift(), fresh, forced));
  const staying = new Set(nodes);
  for (const old of [...parent.childNodes]) if (!staying.has(old)) old.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * @param {Node | undefined} old
 * @param {Node} fresh
 * @param {boolean} forced
 */
function patch(old, fresh, forced) {
  if (!(old instanceof HTMLElement && fresh instanceof HTMLElement)) return old?.isEqualNode(fresh) ? old : fresh;
  // The content policy lets a script set a style, but not a style attribute.
  old.style.cssText = fresh.style.cssText;
  const attributes = new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()]);
  attributes.delete("style");
  for (const name of attributes) {
    const value = fresh.getAttribute(name);
    if (value === null) old.removeAttribute(name);
    else if (value !== old.getAttribute(name)) old.setAttribute(name, value);
  }
  for (const handler of handlers) Object.assign(old, { [handler]: fresh[handler] });
  const value = isField(fresh) ? fresh.value : "";
  morph(old, [...fresh.childNodes], forced);
  const typedIn = old === document.activeElement && !(old instanceof HTMLSelectElement);
  if (isField(old) && old.value !== value && (forced || !typedIn)) old.value = value;
  if (old instanceof HTMLInputElement && fresh instanceof HTMLInputElement) old.checked = fresh.checked;
  return old;
}

/** @param {Element} element */
const isField = (element) => element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement || element instanceof HTMLSelectElement;

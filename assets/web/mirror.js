// Mirrors what the canvas shows as unseen elements, for screen readers.

import { element } from "./panel.js";

/**
 * src/platform/web/controls.rs makes these.
 * @typedef {{ id: string, role: string, text: string, area: number[], chosen: boolean | null, disabled: boolean, focused: boolean }} Control
 */

/** @type {Map<string, { node: HTMLElement, json: string }>} */
let known = new Map();

/**
 * @param {HTMLElement} node
 * @param {string} name
 * @param {string | boolean | null} value
 */
function setAttribute(node, name, value) {
  if (value === null) node.removeAttribute(name);
  else node.setAttribute(name, String(value));
}

/**
 * @param {Control[]} controls
 * @param {(control: Control) => void} activate
 */
export function mirror(controls, activate) {
  const [parent, earlier] = [element("mirror"), known];
  known = new Map();
  for (const control of controls) {
    const [before, json] = [earlier.get(control.id), JSON.stringify(control)];
    const node = before?.node ?? document.createElement("div");
    known.set(control.id, { node, json });
    if (before?.json === json) continue;
    const [left, top, width, height] = control.area.map((pixels) => `${pixels}px`);
    Object.assign(node.style, { left, top, width, height });
    node.id = `control-${control.id}`;
    node.onclick = () => activate(control);
    if (node.textContent !== control.text) node.textContent = control.text;
    setAttribute(node, "role", control.role || null);
    setAttribute(node, "aria-label", control.role === "textbox" ? control.text : null);
    setAttribute(node, "aria-disabled", control.disabled || null);
    setAttribute(node, control.role === "button" ? "aria-pressed" : "aria-checked", control.chosen);
  }
  // An element that stays is not moved, or a screen reader would lose its place.
  for (const [id, { node }] of earlier) if (!known.has(id)) node.remove();
  [...known.values()].forEach(({ node }, index) => {
    if (parent.children[index] !== node) parent.insertBefore(node, parent.children[index] ?? null);
  });
  const focused = controls.find((control) => control.focused);
  setAttribute(element("stage"), "aria-activedescendant", focused ? `control-${focused.id}` : null);
  element("field").ariaLabel = focused?.text ?? "";
}

/** The fields that say what a live run plays. */

import { element, make } from "./dom.js";

/**
 * One with `choices` of value and label is a list, one whose value is true or false is a switch, and any other
 * is typed.
 * @typedef {{name: string, label: string, value: string | boolean, choices?: string[][], title?: string}} Field
 */

/** @param {Field} field */
function control({ name, value, choices }) {
  if (choices) {
    const options = choices.map(([key, label]) => new Option(label, key, false, key === value));
    return Object.assign(make("select", {}, ...options), { name });
  }
  const kind = typeof value === "boolean" ? { type: "checkbox", checked: value } : { value, spellcheck: false };
  return Object.assign(make("input", {}), { name, ...kind });
}

/** @param {Field[]} rows */
export function showPicker(rows) {
  const focused = document.activeElement?.closest("#picker [name]")?.getAttribute("name");
  const labels = rows.map((field) => {
    const parts = [field.label, " ", control(field)];
    return make("label", { title: field.title }, ...(typeof field.value === "boolean" ? parts.reverse() : parts));
  });
  element("picker").replaceChildren(...labels);
  /** @type {HTMLElement | null} */ (focused && element("picker").querySelector(`[name="${focused}"]`))?.focus?.();
}

/** A switch that is off is left out. */
export function picked() {
  const values = new FormData(/** @type {HTMLFormElement} */ (element("sources")));
  return Object.fromEntries([...values].map(([name, value]) => [name, String(value).trim()]));
}

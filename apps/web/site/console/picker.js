/** The fields that say what a live run plays. What they show is the only record of what is picked. */

import { element, make } from "./dom.js";

/** @typedef {Record<string, string>} Picks by the fields' names. A switch is "on" or empty */

/**
 * One with `choices` of value and label is a list, one whose value is true or false is a switch, and any other
 * is typed.
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {string | boolean} value
 * @property {string[][]} [choices]
 * @property {string} [title]
 * @property {string} [resets] a field that goes back to its default when this one changes
 */

/** @param {Field} field */
function makeRow({ name, label, value, choices, title }) {
  const isSwitch = typeof value === "boolean";
  const control = choices
    ? make("select", {}, ...choices.map(([key, words]) => new Option(words, key)))
    : Object.assign(make("input", {}), isSwitch ? { type: "checkbox" } : { spellcheck: false, inputMode: "numeric" });
  control.name = name;
  return make("label", { title }, ...(isSwitch ? [control, " ", label] : [label, " ", control]));
}

/** @param {Element} row */
const controlIn = (row) => /** @type {HTMLInputElement} */ (row.querySelector("[name]"));

export class Picker {
  #game;
  /** @type {Field[]} */
  #fields = [];
  /** @type {Map<string, HTMLElement>} by all of a field but its value */
  #rows = new Map();
  /** @type {EventTarget | null} a field that is being typed in */
  #typing = null;

  /**
   * @param {{fieldsFor: (picks: Picks) => Field[]}} game
   * @param {() => void} changed
   */
  constructor(game, changed) {
    this.#game = game;
    element("picker").addEventListener("input", ({ target }) => (this.#typing = target));
    element("picker").addEventListener("focusout", () => (this.#typing = null));
    element("picker").addEventListener("change", ({ target }) => {
      this.#typing = null;
      const { picks } = this;
      const { resets } = this.#fields.find(({ name }) => name === /** @type {HTMLInputElement} */ (target).name) ?? {};
      if (resets) delete picks[resets];
      this.show(picks);
      changed();
    });
  }

  get isEmpty() {
    return !this.#fields.length;
  }

  /** @returns {Picks} */
  get picks() {
    const controls = [...element("picker").children].map(controlIn);
    return Object.fromEntries(
      controls.map(({ name, type, checked, value }) => [name, type !== "checkbox" ? value.trim() : checked ? "on" : ""]),
    );
  }

  /**
   * A field that is already there stays, with its focus, its open list or its half-typed text.
   * @param {Picks} picks
   */
  show(picks) {
    this.#fields = this.#game.fieldsFor(picks);
    const rows = new Map();
    for (const field of this.#fields) {
      const shape = JSON.stringify({ ...field, value: undefined });
      const row = this.#rows.get(shape) ?? makeRow(field);
      const control = controlIn(row);
      if (control !== this.#typing) Object.assign(control, { [typeof field.value === "boolean" ? "checked" : "value"]: field.value });
      rows.set(shape, row);
    }
    for (const [shape, row] of this.#rows) if (!rows.has(shape)) row.remove();
    [...rows.values()].forEach((row, i) => {
      const place = element("picker").children[i] ?? null;
      if (row !== place) element("picker").insertBefore(row, place);
    });
    this.#rows = rows;
  }
}

/** Reads a pad that the browser has no standard mapping for, going by where its axes rest. */

const AT_AN_END = -0.9; // where a trigger rests
const PAST_THE_END = 1.05; // where a hat that is one axis rests
const PULLED = 0.3;
const HALF_TILT = 0.5;

const [LEFT_TRIGGER, RIGHT_TRIGGER, UP, DOWN, LEFT, RIGHT] = [6, 7, 12, 13, 14, 15];

/** Linux's drivers put the triggers here, and a browser may read them as 0 until they are first pulled. */
const LINUX_TRIGGERS = [2, 5];

/** The standard button for each of an Xbox pad's own, and of a PlayStation pad's. -1 is none. */
const XBOX_BUTTONS = [0, 1, 2, 3, 4, 5, 8, 9, -1, 10, 11];
const PLAYSTATION_BUTTONS = [0, 1, 3, 2, 4, 5, 6, 7, 8, 9, -1, 10, 11, 12, 13, 14, 15];

/** The directions of such a hat, clockwise from -1 to 1. */
const HAT = [[UP], [UP, RIGHT], [RIGHT], [DOWN, RIGHT], [DOWN], [DOWN, LEFT], [LEFT], [UP, LEFT]];

export class RawPad {
  #triggers;
  #rightStick;
  #hat;
  #isLinux;

  /** @param {Gamepad} pad as it is first seen */
  constructor({ axes }) {
    const others = [...axes.keys()].slice(2);
    const resting = others.filter((i) => axes[i] < AT_AN_END);
    this.#isLinux = [6, 8].includes(axes.length) && resting.every((i) => LINUX_TRIGGERS.includes(i));
    this.#triggers = this.#isLinux ? LINUX_TRIGGERS : resting;
    this.#hat = others.find((i) => axes[i] > PAST_THE_END);
    const free = others.filter((i) => !this.#triggers.includes(i) && i !== this.#hat);
    this.#rightStick = free.length < 2 ? [] : free.slice(0, 2);
  }

  /**
   * @param {Gamepad} pad
   * @returns {{axes: number[], held: number[]}} numbered as on the standard pad
   */
  read({ axes, buttons }) {
    const names = buttons.length === XBOX_BUTTONS.length ? XBOX_BUTTONS : PLAYSTATION_BUTTONS;
    const held = buttons.flatMap(({ pressed }, i) => (pressed ? [this.#isLinux ? (names[i] ?? -1) : i] : []));
    const [left, right] = this.#triggers;
    if (this.#triggers.length === 2 && axes[left] > PULLED) held.push(LEFT_TRIGGER);
    if (this.#triggers.length === 2 && axes[right] > PULLED) held.push(RIGHT_TRIGGER);
    if (this.#hat !== undefined) held.push(...(HAT[Math.round(((axes[this.#hat] + 1) * 7) / 2)] ?? []));
    if (this.#isLinux && Math.abs(axes[6]) > HALF_TILT) held.push(axes[6] < 0 ? LEFT : RIGHT);
    if (this.#isLinux && Math.abs(axes[7]) > HALF_TILT) held.push(axes[7] < 0 ? UP : DOWN);
    return { axes: [0, 1, ...this.#rightStick].map((i) => axes[i] ?? 0), held };
  }
}

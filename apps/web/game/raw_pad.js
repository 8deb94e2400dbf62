/** Reads a pad that the browser has no standard mapping for, going by where its axes rest. */

const AT_AN_END = 0.9; // where a trigger or a pedal rests
const PAST_THE_END = 1.05; // where a hat that is one axis rests
const CENTRED = 0.25;
const PULLED = 0.3;
const HALF_TILT = 0.5;

/** An axis that stays put for this long is at rest. It is about a full turn, were it a stick. */
const REST_MS = 2000;

const [LEFT_TRIGGER, RIGHT_TRIGGER, UP, DOWN, LEFT, RIGHT] = [6, 7, 12, 13, 14, 15];

/** Linux's drivers put the triggers here. */
const LINUX_TRIGGERS = [2, 5];

/** The standard button for each of an Xbox pad's own, and of a PlayStation pad's. -1 is none. */
const XBOX_BUTTONS = [0, 1, 2, 3, 4, 5, 8, 9, -1, 10, 11];
const PLAYSTATION_BUTTONS = [0, 1, 3, 2, 4, 5, 6, 7, 8, 9, -1, 10, 11, 12, 13, 14, 15];

/** The directions of such a hat, clockwise from -1 to 1. */
const HAT = [[UP], [UP, RIGHT], [RIGHT], [DOWN, RIGHT], [DOWN], [DOWN, LEFT], [LEFT], [UP, LEFT]];

/** @typedef {"stick" | "trigger" | "hat" | "unused"} Role */

/** @type {(value: number) => Role} */
function roleAtRest(value) {
  if (value > PAST_THE_END) return "hat";
  if (value < -AT_AN_END) return "trigger";
  return Math.abs(value) < CENTRED ? "stick" : "unused";
}

class Axis {
  #seen;
  #since = 0;

  /** @param {number} value as it is first seen */
  constructor(value) {
    this.role = this.#seen = roleAtRest(value);
  }

  /**
   * A browser may read a trigger as 0 until it is first pulled, and a stick may be tilted when it is first seen.
   * @param {number} value
   * @param {boolean} mayBeTrigger
   */
  follow(value, mayBeTrigger) {
    const seen = roleAtRest(value);
    if (seen !== this.#seen) [this.#seen, this.#since] = [seen, performance.now()];
    const rests = performance.now() - this.#since > REST_MS;
    if (seen === "hat") this.role = seen;
    else if (seen === "stick" && (rests || !mayBeTrigger || this.role === "unused")) this.role = seen;
    else if (seen === "trigger" && rests && mayBeTrigger && this.role !== "hat") this.role = seen;
  }
}

export class RawPad {
  #axes;

  /** @param {Gamepad} pad as it is first seen */
  constructor({ axes }) {
    this.#axes = axes.map((value) => new Axis(value));
  }

  /**
   * @param {Gamepad} pad
   * @returns {{axes: number[], held: number[]}} numbered as on the standard pad
   */
  read({ axes, buttons }) {
    /** @param {Role} role */
    const beyondLeftStick = (role) => [...this.#axes.keys()].filter((i) => i >= 2 && this.#axes[i].role === role);
    const lacksTrigger = beyondLeftStick("trigger").length < 2;
    this.#axes.forEach((axis, i) => axis.follow(axes[i], i >= 2 && (lacksTrigger || axis.role === "trigger")));
    const resting = beyondLeftStick("trigger");
    const isLinux = [6, 8].includes(axes.length) && resting.every((i) => LINUX_TRIGGERS.includes(i));
    const triggers = isLinux ? LINUX_TRIGGERS : resting;
    const free = beyondLeftStick("stick").filter((i) => !triggers.includes(i));
    const rightStick = isLinux ? [3, 4] : free.length < 2 ? [] : free.slice(0, 2);

    const names = buttons.length === XBOX_BUTTONS.length ? XBOX_BUTTONS : PLAYSTATION_BUTTONS;
    const held = buttons.flatMap(({ pressed }, i) => (pressed ? [isLinux ? (names[i] ?? -1) : i] : []));
    if (triggers.length === 2 && axes[triggers[0]] > PULLED) held.push(LEFT_TRIGGER);
    if (triggers.length === 2 && axes[triggers[1]] > PULLED) held.push(RIGHT_TRIGGER);
    for (const i of beyondLeftStick("hat")) held.push(...(HAT[Math.round(((axes[i] + 1) * 7) / 2)] ?? []));
    if (isLinux && Math.abs(axes[6]) > HALF_TILT) held.push(axes[6] < 0 ? LEFT : RIGHT);
    if (isLinux && Math.abs(axes[7]) > HALF_TILT) held.push(axes[7] < 0 ? UP : DOWN);
    return { axes: [0, 1, ...rightStick].map((i) => (this.#axes[i]?.role === "stick" ? axes[i] : 0)), held };
  }
}

/** Gamepads. The one that was touched last plays. */

import { RawPad } from "./raw_pad.js";

/** @import { Game } from "./game.js" */

const BUTTON_COUNT = 16;
const FIRM_TILT = 0.5;

/** @typedef {{index: number, axes: readonly number[], buttons: number}} PadState as on the standard pad */

/** @param {PadState} pad */
const isInUse = (pad) => pad.buttons !== 0 || pad.axes.some((axis) => Math.abs(axis) > FIRM_TILT);

/** A page that is not secure has no gamepads, and one in a frame may be refused them. */
function listPads() {
  try {
    return navigator.getGamepads();
  } catch {
    return [];
  }
}

export class Gamepads {
  #game;
  /** @type {number | undefined} */
  #playing;
  /** @type {Map<string, RawPad>} */
  #rawPads = new Map();

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
  }

  poll() {
    // Some browsers offer no pads to a page served over plain HTTP.
    const pads = listPads().filter((pad) => pad !== null).map((pad) => this.#read(pad));
    const pad = pads.find(isInUse) ?? pads.find(({ index }) => index === this.#playing);
    if (pad) {
      this.#game.pad(pad.axes, pad.buttons);
    } else if (this.#playing !== undefined) {
      this.#game.pad([], 0);
      this.#game.interrupt();
    }
    this.#playing = pad?.index;
  }

  /** @type {(pad: Gamepad) => PadState} */
  #read(pad) {
    const { axes, held } =
      pad.mapping === "standard"
        ? { axes: pad.axes.slice(0, 4), held: pad.buttons.flatMap(({ pressed }, i) => (pressed ? [i] : [])) }
        : this.#rawPad(pad).read(pad);
    const known = held.filter((button) => button >= 0 && button < BUTTON_COUNT);
    return { index: pad.index, axes, buttons: known.reduce((mask, button) => mask | (1 << button), 0) };
  }

  /** @param {Gamepad} pad */
  #rawPad(pad) {
    const key = `${pad.index} ${pad.id}`;
    const raw = this.#rawPads.get(key) ?? new RawPad(pad);
    this.#rawPads.set(key, raw);
    return raw;
  }
}

/** Gamepads. The one that was touched last plays. */

/** @import { Game } from "./game.js" */

const BUTTON_COUNT = 16;
const FIRM_TILT = 0.5;

/** @param {Gamepad} pad */
const heldButtons = (pad) =>
  pad.buttons.slice(0, BUTTON_COUNT).reduce((mask, { pressed }, i) => mask | (Number(pressed) << i), 0);

/** @param {Gamepad} pad */
const isInUse = (pad) => heldButtons(pad) !== 0 || pad.axes.slice(0, 4).some((axis) => Math.abs(axis) > FIRM_TILT);

export class Gamepads {
  #game;
  /** @type {number | undefined} */
  #playing;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
  }

  poll() {
    // Some browsers offer no pads to a page served over plain HTTP.
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    const pad = pads.find(isInUse) ?? pads.find(({ index }) => index === this.#playing);
    if (pad) {
      this.#game.pad(pad.axes, heldButtons(pad));
    } else if (this.#playing !== undefined) {
      this.#game.pad([], 0);
      this.#game.interrupt();
    }
    this.#playing = pad?.index;
  }
}

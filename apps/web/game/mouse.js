/** The mouse: a pointer in menus, and captured for looking in play. The game never waits for the capture. */

/** @import { Game } from "./game.js" */

const LAST_BUTTON = 2; // left, middle and right are numbered as in the game
const WHEEL_PIXELS_PER_NOTCH = 100;
const HINT_MS = 2000;
const SAME_PRESS_MS = 150;
/** For a while after Escape, a browser refuses the capture even to a click. */
const COOL_DOWN_MS = 2000;

export class Mouse {
  #game;
  #stage;
  #wanted = false;
  #releasing = false;
  /** As of the last change that the browser reported. Its reports come late, and one may overtake another. */
  #held = false;
  /** Even to a click, as in a sandboxed frame. The mouse then looks without it, as far as the edge of the page. */
  #refused = false;
  #lostAt = -Infinity;
  #movedAt = -Infinity;
  #wheel = 0;

  /**
   * @param {Game} game
   * @param {HTMLElement} stage
   */
  constructor(game, stage) {
    this.#game = game;
    this.#stage = stage;
    stage.addEventListener("mousemove", (event) => this.#onMove(event));
    stage.addEventListener("mousedown", (event) => this.#onButton(event, true));
    addEventListener("mouseup", (event) => this.#onButton(event, false));
    stage.addEventListener("wheel", (event) => this.#onWheel(event), { passive: false });
    stage.addEventListener("contextmenu", (event) => event.preventDefault());
    document.addEventListener("pointerlockchange", () => this.#onLockChange());
  }

  /** Whether the user is moving a mouse that a click would capture. */
  get needsClick() {
    return this.#wanted && !this.#captured && !this.#refused && performance.now() - this.#movedAt < HINT_MS;
  }

  /** Some browsers pass on the Escape that ended the capture, which would undo the pause. */
  get justEscaped() {
    return performance.now() - this.#lostAt < SAME_PRESS_MS;
  }

  followCapture() {
    const wanted = this.#game.wantsPointer;
    if (wanted && !this.#wanted && !this.#releasing) this.#capture();
    if (!wanted && this.#captured && !this.#releasing) {
      this.#releasing = true;
      document.exitPointerLock();
    }
    this.#wanted = wanted;
  }

  get #captured() {
    return document.pointerLockElement === this.#stage;
  }

  async #capture(forClick = false) {
    if (!matchMedia("(any-pointer: fine)").matches) return;
    for (const unadjustedMovement of [true, false]) {
      try {
        return await this.#stage.requestPointerLock({ unadjustedMovement });
      } catch (error) {
        if (error instanceof DOMException && error.name === "NotSupportedError") continue;
        // Any other refusal stands until the next click.
        this.#refused ||= forClick && performance.now() - this.#lostAt > COOL_DOWN_MS;
        return;
      }
    }
  }

  #onLockChange() {
    const wasHeld = this.#held;
    this.#held = this.#captured;
    this.#refused = false;
    if (this.#held) return;
    if (this.#releasing && this.#wanted) this.#capture();
    else if (wasHeld && !this.#releasing && this.#game.wantsPointer) {
      this.#game.interrupt();
      this.#lostAt = performance.now();
    }
    this.#releasing = false;
  }

  /** @param {MouseEvent} event */
  #place(event) {
    this.#game.mouseAt(event.clientX * devicePixelRatio, event.clientY * devicePixelRatio);
  }

  /** @param {MouseEvent} event */
  #onMove(event) {
    if (!this.#captured) {
      this.#movedAt = performance.now();
      this.#place(event);
    }
    if (this.#captured || (this.#refused && this.#wanted)) this.#game.mouseMoved(event.movementX, event.movementY);
  }

  /** @type {(event: MouseEvent, down: boolean) => void} */
  #onButton(event, down) {
    if (event.button > LAST_BUTTON) return;
    if (!this.#captured) {
      this.#place(event);
      if (down && this.#wanted) this.#capture(true);
    }
    this.#game.mouseButton(event.button, down);
  }

  /** @param {WheelEvent} event */
  #onWheel(event) {
    // Or the page around a frame would scroll. With Ctrl, it zooms.
    if (event.ctrlKey) return;
    event.preventDefault();
    const inPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    this.#wheel -= inPixels ? event.deltaY / WHEEL_PIXELS_PER_NOTCH : Math.sign(event.deltaY);
    const notches = Math.trunc(this.#wheel);
    this.#wheel -= notches;
    if (notches) this.#game.mouseWheel(notches);
  }
}

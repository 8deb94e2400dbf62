/** Joins a game to the browser's screen, sound and input, and runs its frames. */

import { AudioOutput } from "./audio.js";
import { Gamepads } from "./gamepad.js";
import { watchKeyboard } from "./keyboard.js";
import { Mouse } from "./mouse.js";
import { Screen } from "./screen.js";
import { canvas, dockHeight, pressesControl, readOut, showMouseHint, showNotice, stage } from "./stage.js";
import { watchTouch } from "./touch.js";

/** @import { Engine } from "../site/engine.js" */
/** @import { Game } from "./game.js" */

export class Devices {
  #game;
  #mouse;
  #gamepads;
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

  /**
   * Open something in the game before the browser's next event.
   * @param {Engine} engine
   * @param {Game} game
   */
  constructor(engine, game) {
    this.#game = game;
    this.#mouse = new Mouse(game, stage);
    this.#gamepads = new Gamepads(game);
    this.screen = new Screen(game, stage, canvas);
    this.audio = new AudioOutput(engine, game);
    watchKeyboard(game, (event) => pressesControl(event) || (event.code === "Escape" && this.#mouse.justEscaped));
    watchTouch(game, stage);
    addEventListener("blur", () => game.interrupt());
    document.addEventListener("visibilitychange", () => document.hidden && game.interrupt());
    // Pausing saves the run.
    addEventListener("pagehide", () => game.interrupt());
  }

  /** @param {number} seconds since the last frame */
  advance(seconds) {
    this.screen.fit();
    this.#gamepads.poll();
    this.#game.reduceMotion(this.#reducedMotion.matches);
    this.#game.advance(seconds);
    this.audio.feed(seconds);
  }

  present() {
    this.#game.reserve(dockHeight());
    this.screen.draw();
    // A browser grants the pointer only if it is asked for before full screen.
    this.#mouse.followCapture();
    this.screen.followFullScreen();
    showMouseHint(this.#mouse.needsClick);
    readOut(this.#game.notice);
  }
}

/**
 * @param {string} name of the game, for when it fails
 * @param {(seconds: number) => Promise<void> | void} runFrame
 */
export function runFrames(name, runFrame) {
  /** @type {number | undefined} */
  let last;
  /** @param {number} now milliseconds */
  const frame = async (now) => {
    try {
      await runFrame((now - (last ?? now)) / 1000);
    } catch (error) {
      showNotice(`${name} has stopped. Reload the page to start again. (${error})`);
      throw error;
    }
    last = now;
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}

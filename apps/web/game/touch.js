/** Touch input. The game draws and reads its own touch controls. */

import { TouchPhase } from "./game.js";

/** @import { Game } from "./game.js" */

const PHASES = /** @type {const} */ ([
  ["touchstart", TouchPhase.DOWN],
  ["touchmove", TouchPhase.MOVE],
  ["touchend", TouchPhase.UP],
  ["touchcancel", TouchPhase.UP],
]);

/**
 * @param {Game} game
 * @param {HTMLElement} stage
 */
export function watchTouch(game, stage) {
  for (const [type, phase] of PHASES) {
    stage.addEventListener(type, (event) => {
      // Or the browser follows a tap with a mouse click.
      if (event.cancelable) event.preventDefault();
      // That also keeps a tap from giving a frame the focus, which a keyboard or gamepad needs.
      if (!document.hasFocus()) focus();
      for (const { identifier, clientX, clientY } of event.changedTouches) {
        game.touch(identifier, phase, clientX * devicePixelRatio, clientY * devicePixelRatio);
      }
    });
  }
}

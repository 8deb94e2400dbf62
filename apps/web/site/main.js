/** Starts the game, or says why it cannot. */

import { Engine } from "./engine.js";
import { Host } from "./host.js";
import { endLoading, showNotice } from "./page.js";

/** @param {Host} host */
function runFrames(host) {
  /** @type {number | undefined} */
  let last;
  /** @param {number} now milliseconds */
  const frame = async (now) => {
    try {
      await host.frame((now - (last ?? now)) / 1000);
    } catch (error) {
      showNotice(`Hullcast has stopped. Reload the page to start again. (${error})`);
      throw error;
    }
    last = now;
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}

try {
  runFrames(new Host(await Engine.load()));
} catch (error) {
  showNotice(
    "Hullcast could not start. It needs all of its files, and a browser with WebAssembly SIMD: " +
      `Chrome 91, Firefox 90, Safari 16.4 or later. (${error})`,
  );
}
endLoading();

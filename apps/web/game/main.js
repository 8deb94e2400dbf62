/** Starts Hullcast's own page, or says why it cannot. */

import { Engine } from "../site/engine.js";
import { runFrames } from "./devices.js";
import { Host } from "./host.js";
import { element, showNotice } from "./stage.js";

try {
  const [engine, { HOSTED }] = await Promise.all([Engine.load(), import("../site/hosted.js")]);
  const host = new Host(engine, HOSTED);
  runFrames("Hullcast", (seconds) => host.frame(seconds));
} catch (error) {
  showNotice(
    "Hullcast could not start. It needs all of its files, and a browser with WebAssembly SIMD: " +
      `Chrome 91, Firefox 90, Safari 16.4 or later. (${error})`,
  );
}
element("loading").remove();

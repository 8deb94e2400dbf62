/** Prints the site's weight, and its frame rate in Chromium with twelve sprites in view. */

import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "../tests/browser/player.js";
import { gzippedBytes } from "../tests/browser/weight.js";

const SECONDS = 5;
const VIEWPORT = { width: 1280, height: 800 };

/** Runs in the page: notes how long each animation frame's script takes. */
function timeFrames() {
  const request = requestAnimationFrame;
  window.frameCosts = [];
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      const start = performance.now();
      callback(now);
      window.frameCosts.push({ now, cost: performance.now() - start });
    });
}

const site = await launch();
try {
  console.log(`game: ${(gzippedBytes() / 1000).toFixed(0)} KB gzipped`);
  const player = await site.newPlayer({ viewport: VIEWPORT });
  const { page } = player;
  await page.addInitScript(timeFrames);
  await player.open("bench/crowd.level");
  await player.press("Enter");
  await player.waitFor("Play");

  const session = await page.context().newCDPSession(page);
  for (const rate of [1, 4]) {
    await session.send("Emulation.setCPUThrottlingRate", { rate });
    await sleep(1000);
    await page.evaluate(() => void (window.frameCosts = []));
    await sleep(SECONDS * 1000);
    const frames = await page.evaluate(() => window.frameCosts);
    const perSecond = (1000 * (frames.length - 1)) / (frames.at(-1).now - frames[0].now);
    const costs = frames.map(({ cost }) => cost).sort((a, b) => a - b);
    const percentile = (fraction) => costs[Math.floor(fraction * costs.length)].toFixed(1);
    console.log(
      `Chromium, CPU slowed ${rate}x: ${perSecond.toFixed(1)} frames a second; ` +
        `a frame takes ${percentile(0.5)} ms (median), ${percentile(0.99)} ms (99th percentile)`,
    );
  }
} finally {
  await site.close();
}

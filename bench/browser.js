/** Prints the site's weight, and its frame rate in Chromium with twelve sprites in view. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { launch, ROOT } from "../tests/browser/player.js";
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

async function sample(page) {
  await sleep(1000);
  await page.evaluate(() => void (window.frameCosts = []));
  await sleep(SECONDS * 1000);
  const frames = await page.evaluate(() => window.frameCosts);
  return { frames, perSecond: (1000 * (frames.length - 1)) / (frames.at(-1).now - frames[0].now) };
}

/** The console under a server that takes 0.3 seconds over each reply, against the wall follower. */
async function raceSlowModel({ page, address }) {
  const server = spawn("python3", [join(ROOT, "tests/models/scripted.py")]);
  await page.goto(`${address}console.html?mind=model`);
  await page.click("#mode-local");
  const local = await sample(page);
  await page.click("#connect summary");
  await page.fill("#endpoint", String(await once(server.stdout, "data")).trim());
  await page.fill("#model-name", "slow");
  await page.click("#connect-start");
  const slow = await sample(page);
  console.log(`the console under a slow model: ${(slow.perSecond / local.perSecond).toFixed(2)} of the wall follower's frame rate`);
  server.stdin.end();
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
    const { frames, perSecond } = await sample(page);
    const costs = frames.map(({ cost }) => cost).sort((a, b) => a - b);
    const percentile = (fraction) => costs[Math.floor(fraction * costs.length)].toFixed(1);
    console.log(
      `Chromium, CPU slowed ${rate}x: ${perSecond.toFixed(1)} frames a second; ` +
        `a frame takes ${percentile(0.5)} ms (median), ${percentile(0.99)} ms (99th percentile)`,
    );
  }

  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await raceSlowModel(player);
} finally {
  await site.close();
}

/** Prints the site's weight, its time to a first frame, and its frame rate in Chromium with twelve sprites in view. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { launch, ROOT, SITE } from "../tests/browser/player.js";
import { gzippedBytes } from "../tests/browser/weight.js";

const SECONDS = 5;
const STARTS = 7;
const VIEWPORT = { width: 1280, height: 800 };

/** Runs in the page: notes how long each animation frame's script takes. */
function timeFrames() {
  const request = requestAnimationFrame;
  window.frameCosts = [];
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      const start = performance.now();
      callback(now);
      const end = performance.now();
      window.frameCosts.push({ now, end, cost: end - start });
    });
}

async function sample(page) {
  await sleep(1000);
  await page.evaluate(() => void (window.frameCosts = []));
  await sleep(SECONDS * 1000);
  const frames = await page.evaluate(() => window.frameCosts);
  return { frames, perSecond: (1000 * (frames.length - 1)) / (frames.at(-1).now - frames[0].now) };
}

/** Runs in the page: notes when the module's bytes have arrived, which is when they are first compiled. */
function timeArrival() {
  const { compile } = WebAssembly;
  WebAssembly.compile = (bytes) => {
    window.arrival ??= performance.now();
    return compile(bytes);
  };
}

/** Milliseconds from the arrival of the module at `path` to the end of the first frame, with nothing cached. */
async function timeStart(site, path) {
  const player = await site.newPlayer({ viewport: VIEWPORT });
  const { page } = player;
  await page.route("**/hullcast.wasm", (route) => route.fulfill({ path }));
  await page.addInitScript(timeArrival);
  await page.addInitScript(timeFrames);
  await player.visit();
  const time = await page.evaluate(() => window.frameCosts[0].end - window.arrival);
  await page.close();
  return time;
}

async function compareStarts(site) {
  const [packed, plain] = [[], []];
  for (let i = 0; i < STARTS; i++) {
    packed.push(await timeStart(site, join(SITE, "hullcast.wasm")));
    plain.push(await timeStart(site, join(SITE, "../wasm/apps/web/game.wasm")));
  }
  const describe = (times) => {
    const sorted = times.map(Math.round).sort((a, b) => a - b);
    return `${sorted[STARTS >> 1]} ms (${sorted[0]} to ${sorted.at(-1)})`;
  };
  console.log(`from the module's arrival to the first frame: ${describe(packed)} packed, ${describe(plain)} plain`);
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
  await compareStarts(site);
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

// A run outlasts its page, and is the same run on the desktop.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

import { HULLCAST, ROOT, until } from "./player.js";
import { browserTest } from "./support.js";
import { SCRATCH } from "./watcher.js";

const stored = (page) => page.evaluate(() => localStorage.getItem("hullcast.run-1"));
const idle = (...words) => JSON.parse(execFileSync(HULLCAST, ["run", ...words, "--driver", "idle", "--json"]));

browserTest("the desktop's saved game goes on in the page, through a reload, and back on the desktop", async (player, page) => {
  const sample = join(ROOT, "tests/samples/saved-game-v1.save");
  const text = await readFile(sample, "utf8");
  await page.addInitScript((text) => void (location.host && (localStorage["hullcast.run-1"] ??= text)), text);
  await player.visit();
  for (let turn = 0; turn < 2; turn++) {
    const before = await stored(page);
    await player.press("Enter");
    await player.waitFor("Play");
    await until(() => stored(page), (now) => now !== before);
    await page.reload();
    await player.waitFor("Title");
  }
  const file = join(SCRATCH, "from-the-page.save");
  await writeFile(file, await stored(page));
  const resumed = idle(file, "--seconds", "1");
  const { ticks: sampleTicks } = idle(sample, "--seconds", "1");
  assert.ok(resumed.ticks > sampleTicks);
  assert.equal(resumed.hash, idle(sample, "--seconds", String(1 + (resumed.ticks - sampleTicks) / 60)).hash);
});

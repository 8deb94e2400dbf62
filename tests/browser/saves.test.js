// A run outlasts its page, and is the same run on the desktop.

import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

import { until } from "./player.js";
import { browserTest } from "./support.js";
import { hullcast, SCRATCH } from "./watcher.js";

const stored = (page) => page.evaluate(() => localStorage.getItem("hullcast.run-1"));
const ticksOf = (text) => Number(text?.match(/^ticks: (\d+)$/m)?.[1] ?? 0);
const idle = (level, ticks) => JSON.parse(hullcast("run", level, "--driver", "idle", "--seconds", ticks / 60, "--json"));

/** The page has only stood still since `from`, so the desktop can do the same, and the two must agree. */
async function assertSameOnDesktop(page, from, fromTicks) {
  const text = await stored(page);
  await writeFile(join(SCRATCH, "page.save"), text);
  assert.ok(ticksOf(text) > fromTicks);
  assert.equal(idle("page.save", 60).hash, idle(from, 60 + ticksOf(text) - fromTicks).hash);
}

async function playThenReload(player) {
  const before = ticksOf(await stored(player.page));
  await player.waitFor("Play");
  await player.frames(20);
  await player.page.reload();
  await player.waitFor("Paused");
  assert.ok(ticksOf(await stored(player.page)) > before + 1);
}

browserTest("the desktop's saved game goes on in the page, through reloads, and back on the desktop", async (player, page) => {
  hullcast("run", "ship:7", "--driver", "pilot", "--seconds", 4, "--save", "desktop.save");
  const text = await readFile(join(SCRATCH, "desktop.save"), "utf8");
  await page.addInitScript((save) => void (location.host && (localStorage["hullcast.run-1"] ??= save)), text);
  await player.visit();
  for (let turn = 0; turn < 2; turn++) {
    await player.press("Enter");
    await playThenReload(player);
  }
  await assertSameOnDesktop(page, "desktop.save", ticksOf(text));
});

browserTest("a run that began in the page goes on on the desktop, and one that was quit waits at the title", async (player, page) => {
  await player.visit("?level=ship:9");
  await player.press("Enter");
  await playThenReload(player);
  await assertSameOnDesktop(page, "ship:9", 0);
  await player.press(...Array(5).fill("ArrowDown"), "Enter");
  await player.waitFor("Title");
  await page.reload();
  await player.waitFor("Title");
  await player.press("Enter");
  await player.waitFor("Play");
  await until(() => stored(page), (text) => /^owner: /m.test(text));
});

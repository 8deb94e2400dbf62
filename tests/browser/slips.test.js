// No one slip costs a player their run.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";

import { ROOT, until } from "./player.js";
import { browserTest } from "./support.js";

const career = (page) => page.evaluate(() => localStorage.getItem("hullcast.progress"));

async function takeContract(player, briefings = 0) {
  await player.visit();
  await player.press("Home", "ArrowDown", ...Array(1 + briefings).fill("Enter"), "ArrowDown", "Enter");
  await player.page.waitForURL(/\?level=ship:/);
}

async function abandon(player) {
  await player.press("KeyP", ...Array(6).fill("ArrowDown"), "Enter", "ArrowDown", "Enter");
  await player.waitFor("Lost");
}

/** How much writing the pack's screen has, which differs with what is in it. */
async function packShown(player) {
  await player.press("KeyI");
  await player.waitFor("Pack");
  const ink = await player.pixelsOf("ink");
  await player.press("KeyI");
  return ink;
}

for (const isVeteran of [true, false]) {
  browserTest(`a reload asks nothing, and resumes ${isVeteran ? "a veteran's" : "a first"} contract`, async (player, page) => {
    if (isVeteran) await player.startCareer();
    await takeContract(player, isVeteran ? 3 : 0);
    const [title, pack] = [await page.title(), await packShown(player)];
    const asked = [];
    page.on("dialog", (dialog) => asked.push(dialog.type()) && dialog.accept());
    await page.reload();
    await player.waitFor("Paused");
    assert.deepEqual(asked, []);
    await player.press("Enter");
    await player.waitFor("Play");
    assert.deepEqual([await page.title(), await packShown(player)], [title, pack]);
    await abandon(player);
    assert.match(await career(page), isVeteran ? /^lost: 2$/m : /^lost: 1$/m);
  });
}

browserTest("R when paused, and a file opened by mistake, leave the contract as it was", async (player, page) => {
  await takeContract(player);
  await player.press("KeyP", "KeyR", "KeyR");
  await player.waitFor("Question");
  await player.press("Enter");
  const title = (await player.waitFor("Paused")) && (await page.title());
  await player.pick("name: Picked\n\n>X");
  await player.waitFor("Question");
  await player.press("Enter", "KeyP");
  await player.waitFor("Play");
  assert.equal(`${await page.title()} - Paused`, title);
  await abandon(player);
  assert.match(await career(page), /^lost: 1$/m);
});

browserTest("a file opened in a run is played after a yes", async (player, page) => {
  await player.start("corner");
  await player.pick("name: Picked\n\n>X");
  await player.waitFor("Question");
  await player.press("ArrowDown", "Enter");
  await page.waitForFunction(() => document.title.endsWith("Picked - Title"));
});

browserTest("a career is known under any name, and one in UTF-16 is refused with the cause", async (player, page) => {
  const sample = await readFile(join(ROOT, "tests/samples/progress-v3.txt"), "utf8");
  const bring = (name, buffer) => page.setInputFiles("#level-file", { name, mimeType: "text/plain", buffer });
  await player.visit();
  await bring("progress", Buffer.from(`\uFEFF${sample}`, "utf16le"));
  await until(() => page.textContent("#spoken-notice"), (notice) => notice.includes("UTF-16"));
  await bring("anna.txt", Buffer.from(sample));
  await player.waitFor("Question");
  await player.press("ArrowDown", "Enter");
  await until(() => career(page), (text) => text === sample);
});

browserTest(
  "no link lies under a thumb when a run pauses or ends",
  async (player, page) => {
    const links = () => page.locator("a:visible, label:visible").count();
    await player.visit();
    assert.ok((await links()) > 0);
    await player.start("drill");
    await player.press("KeyP");
    await player.waitFor("Paused");
    assert.equal(await links(), 0);
    await player.press("KeyP");
    await player.holding("KeyW", () => player.waitFor("Won"));
    assert.equal(await links(), 0);
  },
  { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
);

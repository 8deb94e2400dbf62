// Keyboards, mice and pads that are not the usual ones.

import assert from "node:assert/strict";
import { until } from "./player.js";
import { browserTest } from "./support.js";

const HALL = "\n\n#######\n#>...X#\n#######\n";

/** Opens a level whose hint is `words`, and gives the pixels that its letters take, in any colour. */
async function lettersOf(player, words, meanwhile) {
  await player.startText(`hint 1,1: ${words}${HALL}`);
  await meanwhile?.();
  await player.frames();
  return (await player.pixelsOf("ink")) + (await player.pixelsOf("amber"));
}

browserTest("a hint names the keys of the layout that the browser tells", async (player, page) => {
  const [wasd, zqsd] = [await lettersOf(player, "W A S D"), await lettersOf(player, "Z Q S D")];
  assert.notEqual(wasd, zqsd);
  assert.equal(await lettersOf(player, "{move}"), wasd);
  await page.addInitScript(() => {
    navigator.keyboard.getLayoutMap = async () => new Map(Object.entries({ KeyW: "z", KeyA: "q" }));
  });
  assert.equal(await lettersOf(player, "{move}"), zqsd);
});

browserTest("where the browser does not tell, one press shows the layout", async (player, page) => {
  await page.addInitScript(() => delete Navigator.prototype.keyboard);
  const session = await page.context().newCDPSession(page);
  const pressQ = async () => {
    for (const type of ["keyDown", "keyUp"]) await session.send("Input.dispatchKeyEvent", { type, code: "KeyQ", key: "a" });
  };
  assert.equal(await lettersOf(player, "{move}", pressQ), await lettersOf(player, "Z Q S D"));
});

browserTest("Tab opens the pack in a run, and is the page's in menus", async (player, page) => {
  await player.start("corner");
  // Each time, the pointer is let go and taken again, which must not read as the player's Escape.
  for (let times = 0; times < 4; times++) {
    await player.press("Tab");
    await player.waitFor("Pack");
    await player.press("Tab");
    await player.waitFor("Play");
  }
  assert.equal(await page.evaluate(() => document.activeElement.id), "screen");
  await player.press("KeyP");
  await player.waitFor("Paused");
  await player.press("Tab");
  await page.waitForFunction(() => document.activeElement.id !== "screen");
});

browserTest("jumps of the mouse leave the view, and a flick turns it", async (player, page) => {
  const move = (...counts) =>
    page.locator("main").evaluate((stage, all) => {
      for (const movementX of all) stage.dispatchEvent(new MouseEvent("mousemove", { movementX }));
    }, counts);
  await player.start("corner");
  await page.waitForFunction(() => document.pointerLockElement);
  await move(900, 900, 1);
  await player.frames(5);
  assert.equal(await player.colorAhead(), "red");
  await move(-50, -450, -300);
  await player.waitForColor(["green"]);
});

/** A pad with no standard mapping. */
const hold = (page, axes) =>
  page.evaluate(
    (pad) => void (navigator.getGamepads = () => [pad]),
    { index: 0, id: `${axes.length} axes`, mapping: "", axes, buttons: Array(12).fill({ pressed: false }) },
  );

const mapPicture = (page) =>
  page.locator("canvas").evaluate((canvas) => canvas.getContext("2d").getImageData(266, 6, 48, 48).data.join());

async function staysStill(player) {
  const before = await mapPicture(player.page);
  await player.frames(8);
  return before === (await mapPicture(player.page));
}

browserTest("a trigger or a pedal at rest moves nothing, and the right stick still turns", async (player, page) => {
  await player.start("corner");
  await player.waitForColor(["red"]);
  for (const rest of [
    [0, 0, -1, -1],
    [-1, 1, 1],
    [0, 0, 0, -1, -1, 0, 0, 0, 0, 1.28],
    [0, 0, -1, 0, 0, -1, 0, 0],
  ]) {
    await hold(page, rest);
    assert.ok(await staysStill(player), `${rest}`);
  }
  await hold(page, [0, 0, -1, -0.6, 0, -1, 0, 0]);
  await player.waitForColor(["green"]);
});

browserTest("a trigger that reads as centred until its first pull is found out", async (player, page) => {
  await player.start("corner");
  for (const trigger of [0, 1, -1]) {
    await hold(page, [0, 0, trigger, 0, 0]);
    await player.frames();
  }
  await until(() => staysStill(player), Boolean);
});

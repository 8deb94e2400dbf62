import assert from "node:assert/strict";

import { listen, reach, smallGame, wav, writeFolder } from "./games.js";
import { hostedTest } from "./hosted.js";

const HEADER = "name: <b>Dungeon\ntitle-music: title.wav\nstory 2: Deeper.\nending: Out.";
const folder = writeFolder({ ...smallGame(HEADER), "title.wav": wav(880, 1) });

hostedTest("a guest with only the link gets a made game, and plays it to its ending", [folder], async ({ player, page, host, link }) => {
  const hear = await listen(page);
  await page.goto(link);
  await reach(player, "Lobby");
  assert.equal(await page.title(), "<b>Dungeon - Lobby");
  assert.deepEqual((await page.locator("#dock").innerText()).trim(), "Your name");
  await hear(880, () => player.press("Home"));
  await player.press("Enter");
  await reach(player, "One");
  await player.waitForColor(["red"]);
  await player.holding("KeyW", () => reach(player, "Won"));
  await reach(player, "Story|Two", () => player.press("Enter"));
  await reach(player, "Two", () => player.press("Enter"));
  await page.reload();
  await reach(player, "Two");
  await player.waitForColor(["blue"]);
  await player.holding("KeyW", () => reach(player, "Won"));
  await reach(player, "Ending", () => player.press("Enter"));
  await host.says(/The game is won/);
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), ["hullcast.seat"]);
});

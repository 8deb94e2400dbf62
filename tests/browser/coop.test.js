import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";

import { careerOf, hostedTest, lobbyHasCome, readyForNextContract, readyUp, stored } from "./hosted.js";
import { HULLCAST, ROOT, until } from "./player.js";
import { SCRATCH } from "./watcher.js";

hostedTest("a host, a desktop window and Chromium finish a contract together", ["deck"], async ({ player, page, host, link, start }) => {
  const screen = start("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "640x400x24"]);
  const env = { DISPLAY: `:${await screen.says(/^\d/)}`, SDL_AUDIODRIVER: "dummy", XDG_DATA_HOME: SCRATCH };
  await page.goto(link);
  await player.waitFor("Lobby");
  await page.fill("#name", "<i>Zoë</i>");
  await page.press("#name", "Enter");
  start(HULLCAST, ["join", link, "--driver", "pilot", "--name", "Desk", "--size", "320x200"], env);
  await host.says(/Desk joined/);
  // The first job on the board, and ready.
  await readyForNextContract(player);
  await host.says(/Boarding ship:/);
  await player.press("KeyO");
  await player.waitFor("Question");
  await player.press("ArrowDown", "Enter");
  await player.waitFor("Pilot");
  await until(() => player.screen(), (seen) => seen !== "Pilot", undefined, 180_000);
  assert.equal(await player.screen(), "Won");
  const window = () => execFileSync("xdotool", ["search", "--name", "^Hullcast", "getwindowname"], { env }).toString();
  await until(window, (title) => title.endsWith(" - Won\n"));
  await host.says(/The crew won/);
  await player.waitFor("Debrief", () => player.press("Home", "Enter"));
  await player.press("Enter");
  await player.waitFor("Lobby");
  assert.equal(await page.locator("i").count(), 0);
  host.process.kill();
  await player.waitFor("Disconnected");
  assert.match(await page.textContent("#spoken-notice"), /The host has ended the game/);
  // It let the pilot play, so the win was practice.
  assert.equal((await careerOf(page)).credits, 0);
  assert.match(window(), / - Won\n$/);
});

hostedTest("a code can be typed, and a reload gets the same body back", [join(ROOT, "tests/levels/corner.level"), "--code", "a b"], async ({ player, page, link }) => {
  await page.goto(link.replace("a%20b", "wrong"));
  await player.waitFor("Join code");
  assert.match(await page.textContent("#spoken-notice"), /The join code is wrong/);
  await page.keyboard.type("A B");
  await player.press("Enter");
  await player.waitFor("Lobby");
  await readyUp(player);
  await player.waitForColor(["red"]);
  const before = await player.waitForColor(["green", "blue"], async () => {
    await player.holding("ArrowLeft", () => page.waitForTimeout(250));
    // For the host to have had the turn.
    await page.waitForTimeout(1000);
  });
  await page.reload();
  await player.waitFor("Play");
  assert.equal(await player.waitForColor(["red", "green", "blue"]), before);
});

hostedTest("a ping shows where the player was looking", [join(ROOT, "tests/levels/corner.level")], async ({ player, page, link }) => {
  const middle = () =>
    page.locator("canvas").evaluate((canvas) => canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data.join());
  const cyan = "79,227,255,255";
  await page.goto(link);
  await readyUp(player);
  assert.notEqual(await middle(), cyan);
  await until(middle, (color) => color === cyan, () => player.press("KeyY"));
});

hostedTest("a file opened in a crew's run asks first, and the title leads back to the crew", ["deck"], async ({ player, page, host, link }) => {
  await page.goto(link);
  await readyUp(player);
  await player.pick("name: Picked\n\n>X");
  await player.waitFor("Question");
  await player.press("Enter");
  await player.waitFor("Paused");
  await player.pick("name: Picked\n\n>X");
  await player.waitFor("Question");
  await player.press("ArrowDown", "Enter");
  await page.waitForFunction(() => document.title.endsWith("Picked - Title"));
  await host.says(/Crew 1 left/);
  await player.press("End", "Enter");
  await readyUp(player);
});

hostedTest("a career goes from one address to another, and the one that it replaces can come back", ["deck"], async ({ player, page, link }) => {
  await player.visit();
  const sample = await readFile(join(ROOT, "tests/samples/progress-v1.txt"), "utf8");
  await page.evaluate((text) => localStorage.setItem("hullcast.progress", text), sample);
  await player.visit();
  await player.press("Enter");
  await player.waitFor("Briefing");
  await player.press("Enter", "Enter", "Enter", "End", "ArrowRight", "Enter");
  await player.waitFor("Career");
  const [download] = await Promise.all([page.waitForEvent("download"), player.press("Enter")]);
  assert.match(download.suggestedFilename(), /^hullcast-career-.*\.txt$/);
  const exported = await readFile(await download.path(), "utf8");

  await page.goto(link);
  assert.match(await lobbyHasCome(player), /A new career at this address/);
  await player.press("End", "ArrowRight", "Enter");
  await player.waitFor("Career");
  const bring = (text) => page.setInputFiles("#career-file", { name: "mine.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await bring(exported.slice(0, 60));
  await until(() => page.textContent("#spoken-notice"), (notice) => notice.includes("cut off"));
  assert.equal(await stored(page, "progress"), null);
  // As Notepad saves it.
  await bring(`\uFEFF${exported.replaceAll("\n", "\r\n")}`);
  await player.waitFor("Question");
  await player.press("ArrowDown", "Enter");
  await until(() => stored(page, "progress"), (text) => text === exported);
  assert.equal((await careerOf(page)).credits, 1240);
  await player.waitFor("Career");
  await player.press("ArrowDown", "Enter");
  await player.waitFor("Question");
  await player.press("ArrowDown", "Enter");
  await until(() => careerOf(page), ({ credits }) => credits === 0);
  assert.equal(await stored(page, "progress-replaced-2"), exported);
});

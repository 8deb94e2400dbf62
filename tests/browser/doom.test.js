import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { assertFitsScreens } from "./layout.js";
import { ROOT } from "./player.js";
import { browserTest } from "./support.js";
import { DESK, exported, file, openConsole, order, SCRATCH, waitForText } from "./watcher.js";

const SELECTED = "#runs option:checked";

const showsPicture = (page) =>
  page.waitForFunction(() => {
    const view = document.getElementById("view");
    return new Set(view.getContext("2d").getImageData(0, 0, view.width, view.height).data).size > 50;
  });

/** `body` gets the console's link, and a function that ends its server. */
function doomTest(name, options, body) {
  const test = async (player, page) => {
    const words = ["-m", "hullcast.doom", "--console", "--port", "0", ...options];
    const server = spawn(join(ROOT, ".venv/bin/python"), words, { cwd: SCRATCH });
    const stop = async () => server.kill() && (await once(server, "exit"));
    try {
      const link = String(await once(server.stdout, "data")).trim();
      await page.goto(link);
      await waitForText(page, SELECTED, /^1\. E1M1/);
      await body({ player, page, link, stop });
      await page.goto("about:blank");
      player.requests = player.requests.filter((url) => !url.replace("blob:", "").startsWith(new URL(link).origin));
      player.errors = player.errors.filter((error) => !error.includes("net::ERR_"));
    } finally {
      await stop();
    }
  };
  browserTest(name, test, DESK);
}

doomTest("DOOM's console takes orders and quick picks, and its recording plays in the static page", [], async ({ player, page, link }) => {
  // The skill is picked while the map's run is still starting.
  await page.route("**/doom/start", (route) => page.selectOption("[name=skill]", "1").then(() => route.continue()), { times: 1 });
  await page.selectOption("[name=map]", "E1M2");
  await page.waitForRequest((request) => request.postData()?.includes('"skill":"1"'));
  await order(page, "don't fire");
  await waitForText(page, "#receipts", /taken.*don't fire/);
  await waitForText(page, "#marks", /Ahead, by eye/);
  await showsPicture(page);
  await page.click("#play");
  const { path, recording } = await exported(page);
  assert.deepEqual([recording.level, recording.difficulty, await page.inputValue("[name=skill]")], ["E1M2", 1, "1"]);
  await assertFitsScreens(page, "doom-live");

  const wrongFiles = [
    [join(ROOT, "tests/samples/recording-v1.json"), /recording-v1.json: .*Hullcast's own game/],
    [file("cut.json", readFileSync(path).subarray(0, 5000)), /cut.json: it is not a whole recording/],
    [file("my.wad", "PWAD"), /my.wad: .*--wad/],
  ];
  for (const [wrong, cause] of wrongFiles) {
    await page.setInputFiles("#files", wrong);
    await waitForText(page, "#notice-text", cause);
  }
  const stranger = await fetch(new URL("doom/start", link), { method: "POST", body: "{}", headers: { Origin: "null" } });
  assert.equal(stranger.status, 403);
  assert.equal((await fetch(new URL("console.html", link))).url, link);

  await openConsole(player);
  await page.setInputFiles("#files", path);
  await waitForText(page, "#run-info", /freedoom1.wad · E1M2/);
  await waitForText(page, "#receipts", /don't fire/);
  await showsPicture(page);
});

doomTest("each tab keeps its own run of DOOM, and an error is never saved as one", ["--order", "hold position"], async ({ page, link, stop }) => {
  await order(page, "as you were, don't fire");
  await waitForText(page, "#receipts", /taken.*don't fire/);
  await page.click("#play");
  const second = await page.context().browser().newPage();
  await second.goto(link);
  await waitForText(second, "#receipts", /^taken[^“]*“hold position”[^“]*$/);
  await second.close();

  await order(page, "don't heal");
  const ordersIn = ({ recording }) => recording.result.orders.filter(({ withdrawn }) => !withdrawn).map(({ text }) => text);
  assert.deepEqual(ordersIn(await exported(page)), ["as you were", "don't fire", "don't heal"]);
  // Restart is pressed before the order has had its answer.
  await page.route("**/doom/order", (route) => page.click("#restart").then(() => route.continue()), { times: 1 });
  await order(page, "don't dodge");
  await waitForText(page, SELECTED, /^2\. /);
  assert.deepEqual(ordersIn(await exported(page)), ["don't fire", "don't heal", "don't dodge"]);

  await page.click("#play");
  await stop();
  let downloads = 0;
  page.on("download", () => downloads++);
  await page.click("#export");
  await waitForText(page, "#notice-text", /DOOM is not running/);
  await page.selectOption("#runs", "1. E1M1: unfinished");
  assert.equal(ordersIn(await exported(page)).length, 4);
  assert.equal(downloads, 1);
});

doomTest("a run of DOOM that Play through has left is still exported", ["--seconds", "1"], async ({ page }) => {
  await page.waitForRequest((request) => request.postData()?.includes('"attempt":1'));
  await waitForText(page, "#runs option", /^[2-9]\. /);
  await page.uncheck("#play-through");
  await page.selectOption("#runs", "1. E1M1: ran out of time");
  const { recording } = await exported(page);
  assert.deepEqual([recording.seed, recording.result.outcome], [0, "timeout"]);
});

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { ROOT } from "./player.js";
import { browserTest } from "./support.js";
import { DESK, file, openConsole, SCRATCH, waitForText } from "./watcher.js";

const showsPicture = (page) =>
  page.waitForFunction(() => {
    const view = document.getElementById("view");
    return new Set(view.getContext("2d").getImageData(0, 0, view.width, view.height).data).size > 50;
  });

browserTest(
  "DOOM's console takes orders and picks, and its recording plays in the static page",
  async (player, page) => {
    const server = spawn(join(ROOT, ".venv/bin/python"), ["-m", "hullcast.doom", "--console", "--port", "0"], { cwd: SCRATCH });
    let recording;
    try {
      const link = String(await once(server.stdout, "data")).trim();
      await page.goto(link);
      await page.selectOption("[name=map]", "E1M2");
      await page.waitForResponse(/doom\/start/);
      await showsPicture(page);
      await page.fill("#order", "don't fire");
      await page.press("#order", "Enter");
      await waitForText(page, "#receipts", /taken.*don't fire/);
      await waitForText(page, "#marks", /Ahead, by eye/);
      const [download] = await Promise.all([page.waitForEvent("download"), page.click("#export")]);
      recording = readFileSync(await download.path());
      assert.equal(JSON.parse(recording).level, "E1M2");
      const stranger = await fetch(new URL("doom/start", link), { method: "POST", body: "{}", headers: { Origin: "null" } });
      assert.equal(stranger.status, 403);
      await page.goto("about:blank");
      player.requests = player.requests.filter((url) => !url.startsWith(new URL(link).origin));
    } finally {
      if (server.kill()) await once(server, "exit");
    }
    await openConsole(player);
    await page.setInputFiles("#files", file("doom.json", recording));
    await waitForText(page, "#billing", /freedoom1.wad · E1M2/);
    await waitForText(page, "#receipts", /don't fire/);
    await showsPicture(page);
  },
  DESK,
);

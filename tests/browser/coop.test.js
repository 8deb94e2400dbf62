import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

import { HULLCAST, until } from "./player.js";
import { browserTest } from "./support.js";
import { SCRATCH } from "./watcher.js";

/** `body` gets a way to start programs, which end with it, and the host. */
function hostedTest(name, words, body) {
  browserTest(name, async (player, page) => {
    const started = [];
    const start = (program, args, env) => {
      const process_ = spawn(program, args, { env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "ignore"] });
      const lines = [];
      createInterface(process_.stdout).on("line", (line) => lines.push(line));
      const says = async (pattern) => until(() => lines.find((line) => pattern.test(line)), Boolean);
      started.push(process_);
      return { process: process_, says };
    };
    try {
      const host = start(HULLCAST, ["host", ...words, "--port", "0"]);
      const link = await host.says(/^http/);
      await body({ player, page, host, link, start });
      player.requests = player.requests.filter((url) => !url.startsWith(new URL(link).origin));
      await page.goto("about:blank");
    } finally {
      for (const each of started.reverse()) if (each.kill()) await once(each, "exit");
    }
  });
}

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
  await player.press("ArrowDown", "ArrowRight", "ArrowUp", "Enter");
  await host.says(/Boarding ship:/);
  await player.waitFor("Play");
  await player.press("KeyO", "KeyO");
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
  await player.waitFor("Title");
  assert.match(await page.textContent("#spoken-notice"), /the host has ended the game/);
  await until(window, (title) => title.endsWith(" - Title\n"));
});

hostedTest("a link's code lets a page in, and a reload gets its seat back", ["maze:1", "--code", "a b"], async ({ player, page, host, link }) => {
  await page.goto(link.replace("a%20b", "wrong"));
  await until(() => page.textContent("#spoken-notice"), (notice) => notice.includes("the join code is wrong"));
  await page.goto(link);
  await host.says(/Crew 1 joined/);
  await player.waitFor("Play", async () => {
    await page.waitForTimeout(300);
    await player.press("Enter");
    await page.waitForTimeout(700);
  });
  await page.reload();
  await host.says(/Crew 1 is back/);
});

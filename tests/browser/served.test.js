// The console as the Python package serves and copies it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

import { assertFitsScreens } from "./layout.js";
import { ROOT, until } from "./player.js";
import { browserTest } from "./support.js";
import { DESK, exported, frames, isPlaying, SCRATCH, scrub, waitForText } from "./watcher.js";

const PROGRAM = `
import json, sys
from hullcast.planning import Episode, Model
from hullcast.serving import *
for line in sys.stdin:
    print(json.dumps(eval(line), default=str), flush=True)
`;

/** `body` gets a function that has one Python program evaluate an expression. */
function servedTest(name, body) {
  const test = async (player, page) => {
    const program = spawn(join(ROOT, ".venv/bin/python"), ["-c", PROGRAM], { cwd: SCRATCH, stdio: ["pipe", "pipe", "inherit"] });
    const ended = once(program, "exit");
    const lines = createInterface(program.stdout)[Symbol.asyncIterator]();
    const python = async (expression) => {
      program.stdin.write(`${expression}\n`);
      return JSON.parse((await lines.next()).value);
    };
    try {
      await body(python, page, player);
      await page.goto("about:blank");
      player.requests = player.requests.filter((url) => !/^(blob:)?(http:\/\/127\.0\.0\.1:|file:)/.test(url));
      player.errors = player.errors.filter((error) => !/net::ERR_|404|CORS|file:/.test(error));
    } finally {
      program.kill();
      await ended;
    }
  };
  browserTest(name, test, DESK);
}

const picture = (page) => frames(page, 2).then(() => page.locator("#view").evaluate((canvas) => canvas.toDataURL()));

servedTest("an address opens a recording in a folder of results, or says why not", async (python, page) => {
  const folder = join(SCRATCH, "results");
  const sample = readFileSync(join(ROOT, "tests/samples/recording-v1.json"));
  mkdirSync(join(folder, "runs"), { recursive: true });
  writeFileSync(join(folder, "runs/é #1 50%.json"), sample);
  writeFileSync(join(folder, "cut.json"), sample.subarray(0, 2000));
  const address = await python('(server := Server("results")).address');
  await page.goto(address + (await python('recording_address("runs/é #1 50%.json")')));
  await waitForText(page, "#clock", /\/ 0:/);
  assert.equal((await exported(page)).text, String(sample));
  assert.equal(await page.isVisible("#site-links"), false);

  const elsewhere = address.replace("127.0.0.1", "localhost");
  const faults = [
    ["absent.json", /absent.json: there is no such recording/],
    ["cut.json", /cut.json: .*JSON/],
    [`${elsewhere}cut.json`, /only a recording on this page's own site/],
  ];
  for (const [path, notice] of faults) {
    await page.goto(`${address}console.html?recording=${path}`);
    await waitForText(page, "#notice-text", notice);
    assert.deepEqual([await page.isVisible("#play"), await page.isVisible("#export")], [false, false]);
  }

  await python('copy_console("results")');
  await page.goto(`${pathToFileURL(join(folder, "console.html"))}?recording=cut.json`);
  await waitForText(page, "#cannot-start", /python -m hullcast.serving/);

  // The copy, as a static host would serve it.
  const hosted = (route) => route.fulfill({ path: join(folder, decodeURIComponent(new URL(route.request().url()).pathname.slice(5))) }).catch(() => route.fulfill({ status: 404 }));
  await page.route(`${address}host/**`, hosted);
  await page.goto(`${address}host/${await python('recording_address("runs/é #1 50%.json")')}`);
  await waitForText(page, "#clock", /\/ 0:/);
  await page.goto(`${address}host/console.html?watch`);
  await waitForText(page, "#notice-text", /no runs to watch/);
  rmSync(join(folder, "console/dom.js"));
  await page.reload();
  await waitForText(page, "#cannot-start", /files are missing/);
});

servedTest("a published run is followed through a reload, a new run and the server's end", async (python, page, player) => {
  const address = await python("(server := Server()).watch_address");
  await page.goto(address);
  await waitForText(page, "#watch-status", /Waiting for a run/);
  assert.equal(await page.locator("button:visible, input:visible, select:visible").count(), 0);

  await python('server.publish(run := Episode("maze:1", model=Model("Ada")))');
  await waitForText(page, "#watch-status", /^Live$/);
  assert.ok(await page.isVisible("#plans-panel"));
  const before = await picture(page);
  await python('run.act({"action": "turn", "amount": 90, "reason": "look about"})');
  await waitForText(page, "#plans", /look about/);
  await until(() => picture(page), (now) => now !== before);
  await assertFitsScreens(page, "watched");
  await page.setViewportSize(DESK.viewport);

  await python('run.command("don\'t fire", 12)');
  await waitForText(page, "#receipts", /don't fire/);
  await waitForText(page, "#run-info", /played by Ada and the pilot/);
  await page.click("#catch-up");
  await page.locator("#goals-panel").waitFor();
  await python('run.act({"action": "turn", "amount": -30, "reason": "my turn again"})');
  await page.getByText("my turn again").first().waitFor();
  await page.locator("#plans-panel").waitFor();
  assert.equal(await page.isVisible("#order"), false);

  // What came in parts is what a page that loads it whole shows.
  await scrub(page, 7.31);
  const pieced = await picture(page);
  await page.reload();
  await waitForText(page, "#clock", /^0:(09|1\d)\.\d \/ 0:1/);
  await scrub(page, 7.31);
  assert.equal(await picture(page), pieced);

  const second = await page.context().browser().newPage(DESK);
  await second.goto(address);
  await waitForText(second, "#watch-status", /^Live$/);
  await python('server.publish(run := Episode("training", "pilot"))');
  await waitForText(second, "#run-info", /Training/i);
  await second.close();
  await waitForText(page, "#watch-status", /A new run has started/);
  assert.equal(await isPlaying(page), false);
  await page.click("#catch-up");
  await waitForText(page, "#run-info", /Training/i);

  await python("run.play()");
  await waitForText(page, "#watch-status", /This run is over/);
  await page.waitForResponse(/live\/runs/);
  const hash = await python('run.result()["hash"]');
  await python("server.close()");
  await waitForText(page, "#watch-status", /The program has stopped/);
  await scrub(page, 1e6);
  await waitForText(page, "#verdict", /Won/);
  assert.equal((await exported(page)).recording.result.hash, hash);

  await python(`(server := Server(port=${new URL(address).port})).publish(Episode("maze:2"))`);
  await waitForText(page, "#watch-status", /^Live$/);
  await python("server.close()");
  await page.locator("#export").waitFor({ state: "hidden" });
  assert.ok(player.requests.filter((url) => url.includes("live/recording")).length <= 6);
});

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";

import { ROOT, until } from "./player.js";
import { browserTest } from "./support.js";
import { DESK, downloaded, hullcast, openConsole, scrub, waitForText } from "./watcher.js";

const KEY = "sk-not-a-real-key";
const server = spawn("python3", [join(ROOT, "tests/models/scripted.py")], { stdio: ["pipe", "pipe", "inherit"] });
const endpoint = String(await once(server.stdout, "data")).trim();
after(() => server.stdin.end());

const calls = async () => (await fetch(endpoint)).json();
const frames = (page, count) =>
  page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, count);

async function connect(page, script, fields = {}) {
  await page.locator("#connect").evaluate((form) => (form.open = true));
  const values = { endpoint, "model-name": script, key: KEY, "max-calls": 6, "call-timeout": 1.5, ...fields };
  for (const [id, value] of Object.entries(values)) await page.fill(`#${id}`, String(value));
  await page.click("#connect-start");
}

/** Its calls go to the scripted server and nowhere else, and some of them fail on purpose. */
function liveTest(name, body) {
  browserTest(name, async (player, page) => {
    await openConsole(player, "?mind=model");
    await page.selectOption("#speed", "8");
    await body(page);
    await page.goto("about:blank");
    await calls();
    player.requests = player.requests.filter((url) => !url.startsWith(endpoint));
    player.errors = player.errors.filter((error) => !error.startsWith("Failed to load resource"));
  });
}

browserTest("the model's page opens on a labelled replay, and calls nothing", async (player, page) => {
  await openConsole(player, "?mind=model");
  assert.match(await page.textContent("#billing"), /played by SmolLM2/);
  assert.ok(await page.isHidden("#mode-model"));
  await scrub(page, 0);
  await waitForText(page, "#line", /^rays: .*last: none$/);
  await page.click("#step-on");
  await waitForText(page, "#plans li:last-child small", /^→ /);
  await page.click("#connect summary");
  await page.fill("#endpoint", "https://example.com/v1");
  assert.ok(await page.isHidden("#mode-model"));
  await page.fill("#endpoint", endpoint);
  assert.ok(await page.isVisible("#mode-model"));
}, DESK);

browserTest("the wall follower finishes a maze in the page, as it does on the desktop", async (player, page) => {
  await openConsole(player, "?mind=model");
  await page.click("#mode-local");
  await page.uncheck("#play-through");
  await page.selectOption("#speed", "8");
  await waitForText(page, "#verdict", /Won/);
  const { text } = await downloaded(page, () => page.click("#export"));
  assert.equal(JSON.parse(text).result.hash, JSON.parse(hullcast("run", "maze:1", "--driver", "wall-follower", "--json")).hash);
});

liveTest("each fault ends as it does on the desktop, and the key is kept nowhere", async (page) => {
  for (const [script, expected] of Object.entries(JSON.parse(readFileSync(join(ROOT, "tests/models/endings.json"))))) {
    await page.click("#mode-local");
    await waitForText(page, "#fallback", /^$/);
    await connect(page, script);
    await waitForText(page, "#fallback", new RegExp(`taken over: .*${expected.fallback}`));
    await waitForText(page, "#plans li", /wall follower/);
    const { text } = await downloaded(page, () => page.click("#export"));
    const { result } = JSON.parse(text);
    assert.deepEqual([script, result.calls, (await calls()).length, result.invalidReplies], [script, expected.calls, expected.calls, expected.invalid]);
    const kept = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, document.cookie, location.href, document.body.innerText]));
    assert.ok(!(text + kept).includes(KEY));
    assert.equal(await page.locator("#plans span b, #fallback b").count(), 0);
  }
});

liveTest("the caps on tokens and time hold, and Anthropic is told that a browser calls", async (page) => {
  await connect(page, "plain", { endpoint: `${endpoint}/messages`, "max-tokens": 2600 });
  await waitForText(page, "#fallback", /cap of 2600 tokens/);
  const made = await calls();
  assert.equal(made[0].headers["anthropic-dangerous-direct-browser-access"], "true");
  made.forEach(({ headers, body }, i) => assert.ok(100 * i + +headers["content-length"] + body.max_tokens <= 2600));
  await connect(page, "hang", { "max-time": 0.5 });
  await waitForText(page, "#fallback", /time cap of 0.5/);
});

liveTest("the world goes on during a call, and a tab that is left spends nothing", async (page) => {
  await connect(page, "hang", { "call-timeout": 600 });
  await waitForText(page, "#now-goal", /THINKING/);
  await waitForText(page, "#clock", /^0:0[3-9]/);
  assert.equal((await calls()).length, 1);
  await connect(page, "plain", { "max-calls": 1000 });
  await until(calls, (made) => made.length > 0);
  // A headless browser's pages always have the focus.
  for (const away of ["hasFocus", "hidden"]) {
    await page.evaluate((name) => Object.defineProperty(document, name, { value: name === "hidden" || (() => false), configurable: true }), away);
    await waitForText(page, "#fallback", /no call is made/);
    const before = await page.textContent("#account dd");
    await frames(page, 40);
    assert.equal(await page.textContent("#account dd"), before);
    await page.evaluate((name) => delete document[name], away);
    await until(() => page.textContent("#account dd"), (count) => count !== before);
  }
});

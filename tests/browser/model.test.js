import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";

import { assertFitsScreens } from "./layout.js";
import { ROOT, until } from "./player.js";
import { browserTest } from "./support.js";
import { DESK, downloaded, exported, file, frames, hullcast, isPlaying, openConsole, scrub, waitForText } from "./watcher.js";

const KEY = "sk-not-a-real-key";
const server = spawn("python3", [join(ROOT, "tests/models/scripted.py")], { stdio: ["pipe", "pipe", "inherit"] });
const endpoint = String(await once(server.stdout, "data")).trim();
after(() => server.stdin.end());

const calls = async () => (await fetch(endpoint)).json();

async function fill(page, script, fields = {}) {
  await page.locator("#connect").evaluate((form) => (form.open = true));
  const values = { endpoint, "model-name": script, key: KEY, "max-calls": 6, "call-timeout": 1.5, ...fields };
  for (const [id, value] of Object.entries(values)) await page.fill(`#${id}`, String(value));
}

/** Returns once the run has begun. */
async function start(page, press = "click") {
  await page[press]("#connect-start");
  await page.locator("#connect-form").waitFor({ state: "hidden" });
}

const connect = (page, script, fields) => fill(page, script, fields).then(() => start(page));

/** That the server has had no call since it was last asked, and gets none from the frames to come. */
async function assertNoCall(page, cause) {
  await frames(page, 8);
  assert.deepEqual([cause, (await calls()).length], [cause, 0]);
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
  assert.match(await page.textContent("#run-info"), /played by a large language model/);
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
  await assertFitsScreens(page, "model-local");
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
    assert.equal(result.outcome, "fallback");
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

liveTest("only Start spends, on what the form shows", async (page) => {
  await fill(page, "plain", { "max-calls": 2, "call-timeout": "" });
  await page.selectOption("[name=difficulty]", "1");
  await page.press("#max-calls", "Enter");
  await page.click("#mode-model");
  await assertNoCall(page, "filling in the form");
  await start(page, "dblclick");
  await waitForText(page, "#fallback", /cap of 2 calls/);
  assert.equal((await calls()).length, 2);
  assert.ok((await page.isHidden("#restart")) && (await page.isHidden("#play-through")));

  const slips = {
    Space: () => page.keyboard.press("Space"),
    Difficulty: () => page.selectOption("[name=difficulty]", "3"),
    Number: () => page.fill("[name=level]", "5").then(() => page.keyboard.press("Enter")),
    Game: () => page.selectOption("[name=game]", "designed"),
    Import: () => page.setInputFiles("#files", file("mine.level", ">....X\n")),
    Replay: () => page.click("#mode-replay"),
    Live: () => page.click("#mode-model"),
  };
  for (const [name, slip] of Object.entries(slips)) await slip().then(() => assertNoCall(page, name));
  assert.equal((await exported(page)).recording.difficulty, 1);

  await connect(page, "plain", { key: "another-key", "max-calls": 1, "reply-tokens": 777, "call-timeout": "" });
  await waitForText(page, "#fallback", /cap of 1 call/);
  assert.deepEqual((await calls()).map(({ headers, body }) => [headers.authorization, body.max_tokens]), [["Bearer another-key", 777]]);
  const { level, difficulty } = (await exported(page)).recording;
  assert.deepEqual([level, difficulty], ["mine.level", 3]);
  await page.selectOption("#runs", { index: 1 });
  assert.equal((await exported(page)).recording.result.calls, 2);
});

liveTest("a run makes no call once its form has changed, and Step gets one plan", async (page) => {
  await connect(page, "plain", { "max-calls": 1000, "call-timeout": "" });
  await waitForText(page, "#plans li", /advance|turn|strafe|fire|wait/);
  const pause = async () => {
    if (await isPlaying(page)) await page.click("#play");
    await page.click("#step-on");
    await until(() => page.textContent("#now-goal"), (goal) => goal !== "THINKING");
    await calls();
  };
  await pause();
  const seconds = async () => Number((await page.textContent("#clock")).split(":")[1]);
  const [plans, before] = [await page.locator("#plans li").count(), await seconds()];
  await page.click("#step-on");
  await until(() => page.locator("#plans li").count(), (count) => count === plans + 1);
  await frames(page, 8);
  assert.deepEqual([(await calls()).length, await page.locator("#plans li").count()], [1, plans + 1]);
  assert.ok((await seconds()) - before < 2.2, "game time passed while the model thought");

  await page.click("#connect summary");
  for (const [id, value] of Object.entries({ "max-calls": "1", key: "another-key", "model-name": "fenced" })) {
    const agreed = await page.inputValue(`#${id}`);
    await page.fill(`#${id}`, value);
    await waitForText(page, "#fallback", /form has changed/);
    for (const button of ["#play", "#step-on"]) await page.click(button);
    await assertNoCall(page, id);
    if (id === "key") await assertFitsScreens(page, "model-live");
    await page.fill(`#${id}`, agreed);
    await assertNoCall(page, `${id} changed back`);
  }
  await page.click("#play");
  await until(calls, (made) => made.length > 0);
});

liveTest("a short key that the server echoes is not shown, stored or exported", async (page) => {
  const key = "zq7";
  for (const script of ["plain", "404"]) {
    await connect(page, script, { key, "max-calls": 1, "call-timeout": "" });
    await waitForText(page, "#fallback", /taken over/);
    const { steps, panels, result } = (await exported(page)).recording;
    const kept = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, document.cookie, document.body.outerHTML]));
    assert.match(JSON.stringify([steps, result]), /señal|no model/);
    assert.ok(!(JSON.stringify([steps, panels, result]) + kept).includes(key), script);
  }
});

liveTest("a 429 whose wait CORS hides, and a dropped connection, are tried again", async (page) => {
  const hiddenWait = { status: 429, headers: { "Access-Control-Allow-Origin": "*", "Retry-After": "1" }, json: { error: { message: "slow down" } } };
  const faults = [(route) => route.fulfill(hiddenWait), (route) => route.abort("connectionreset")];
  await page.route(`${endpoint}/messages`, (route) => (faults.shift() ?? (() => route.continue()))(route));
  await connect(page, "plain", { endpoint: `${endpoint}/messages`, "max-calls": 3, "call-timeout": "" });
  await waitForText(page, "#fallback", /cap of 3 calls/);
  const { steps, result } = (await exported(page)).recording;
  assert.deepEqual([steps[0].plan.by, result.serverErrors, result.invalidReplies], ["model", 2, 0]);
});

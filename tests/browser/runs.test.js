// The console keeps each run, says truly how it ended, and does what was last asked.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { assertFitsScreens, isOnScreen, PHONES } from "./layout.js";
import { ROOT, until } from "./player.js";
import { consoleTest, exported, file, frames, hullcast, isPlaying, order, scrub, waitForText } from "./watcher.js";

const CORRIDOR = file("corridor.level", ">....X\n");
const SAMPLE = JSON.parse(readFileSync(join(ROOT, "tests/samples/recording-v1.json"), "utf8"));

const SELECTED = "#runs option:checked";

/** Runs in the page, where it cannot be late: pauses the run that follows the next win. */
function pauseAfterPlayThrough() {
  const verdict = document.getElementById("verdict");
  let hasWon = false;
  window.playedThrough = new Promise((resolve) => {
    const watch = new MutationObserver(() => {
      hasWon ||= verdict.textContent === "Won";
      if (!hasWon || !verdict.hidden) return;
      watch.disconnect();
      document.getElementById("play").click();
      resolve();
    });
    watch.observe(verdict, { attributes: true, childList: true });
  });
}

async function importCorridor(page) {
  await page.setInputFiles("#files", CORRIDOR);
  await waitForText(page, SELECTED, /corridor.level/);
}

consoleTest(
  "Export and Replay give the run that Play through has just left, and its orders still stand",
  async (page) => {
    await order(page, "don't fire, hold position");
    await waitForText(page, "#receipts", /hold position/);
    await importCorridor(page);
    await page.evaluate(pauseAfterPlayThrough);
    await order(page, "as you were, don't heal, shotgun only");
    await page.evaluate(() => window.playedThrough);
    assert.ok(await page.isHidden("#notice"));
    assert.deepEqual((await page.locator("#receipts li").allTextContents()).map((row) => row.match(/“(.*?)”/)[1]), ["don't heal", "shotgun only"]);

    const { path, recording } = await exported(page);
    assert.deepEqual([recording.level, recording.result.outcome], ["corridor.level", "won"]);
    assert.match(hullcast("replay", path, "--verify"), /^verified/);
    await page.click("#mode-replay");
    await waitForText(page, "#receipts", /withdrawn.*hold position/);
    await scrub(page, 1000);
    await waitForText(page, "#verdict", /^Won$/);

    await page.click("#mode-live");
    await waitForText(page, SELECTED, /corridor.level: so far/);
    await page.selectOption("[name=game]", "ship");
    await waitForText(page, SELECTED, /ship:7: so far/);
    assert.ok(await page.isHidden("#notice"));
  },
  "?live",
);

consoleTest(
  "Play through goes on under a notice, and leaves it to be read",
  async (page) => {
    await page.uncheck("#play-through");
    await importCorridor(page);
    await page.setInputFiles("#files", file("bad.level", "no start here\n"));
    await waitForText(page, "#notice-text", /^bad.level/);
    await page.evaluate(pauseAfterPlayThrough);
    await page.check("#play-through");
    await page.evaluate(() => window.playedThrough);
    await waitForText(page, "#runs option", /corridor.level: so far/);
    assert.match(await page.innerText("#notice-text"), /^bad.level/);
    assert.equal(await page.innerText("[name=game] option:checked"), "corridor.level");
  },
  "?live",
);

consoleTest(
  "a run outlasts a replay, a pick, an import and Restart, and is exported as unfinished",
  async (page) => {
    await page.uncheck("#play-through");
    const changes = [
      () => page.selectOption("[name=difficulty]", "3"),
      () => page.dblclick("#restart"),
      () => importCorridor(page),
    ];
    for (const [i, change] of changes.entries()) {
      await order(page, ["hold position", "don't fire", "don't heal"][i]);
      await until(() => page.inputValue("#order"), (typed) => !typed);
      await change();
      await waitForText(page, SELECTED, new RegExp(`^${i + 2}\\. `));
    }
    const kept = [];
    for (const number of [1, 2, 3]) {
      await page.selectOption("#runs", `${number}. ship:7: unfinished`);
      const { recording } = await exported(page);
      const orders = new Set(recording.steps.flatMap(({ receipts = [] }) => receipts.map(({ text }) => text)));
      kept.push([recording.difficulty, orders.size, recording.result.outcome]);
    }
    assert.deepEqual(kept, [[2, 1, "unfinished"], [3, 2, "unfinished"], [3, 3, "unfinished"]]);
    await scrub(page, 1000);
    await waitForText(page, "#verdict", /^Unfinished$/);

    await page.click("#mode-live");
    await waitForText(page, SELECTED, /^4\. corridor/);
    await order(page, "don't dodge");
    await waitForText(page, "#receipts", /don't dodge/);
    const asked = page.waitForEvent("dialog");
    await page.evaluate(() => void setTimeout(() => location.reload()));
    await (await asked).dismiss();
    assert.equal(await page.locator("#runs option").count(), 4);
  },
  "?live",
);

consoleTest("an imported level plays, what has no effect in it is named, and its paths are not exported", async (page) => {
  const picture = file("x.png", Buffer.from((await page.locator("#eye-picture").evaluate((eye) => eye.toDataURL())).split(",")[1], "base64"));
  const level = file("mine.level", "s: sentry color=#f00\ntexture t: ../private/x.png\nT: wall=t\n\nT>....X..s\n");
  await page.setInputFiles("#files", [level, picture]);
  await waitForText(page, "#notice-text", /^mine.level plays.*\nline 1: .*color/);
  await waitForText(page, "#verdict", /^Won$/);
  const { path, text } = await exported(page);
  assert.match(hullcast("replay", path, "--verify"), /^verified/);
  assert.doesNotMatch(text, /private/);
});

consoleTest("each outcome has its words, and a fallback is never a model's win", async (page) => {
  const cases = [
    [{ outcome: "ended" }, "Ended"],
    [{ outcome: "timeout" }, "Ran out of time"],
    [{ outcome: "fallback", fallbackOutcome: "died" }, "Fallback: the wall follower died"],
    [{ outcome: "fallback", fallbackOutcome: "unfinished" }, "Fallback: unfinished"],
    [{ outcome: "won", fallback: "a cap", fallbackSeconds: 1 }, "Fallback: the wall follower won"],
    [{ outcome: "won", fallback: "a cap", fallbackSeconds: 0 }, "Won"],
  ];
  const files = cases.map(([result], i) => file(`run${i}.rec`, JSON.stringify({ ...SAMPLE, title: `Case ${i}`, result: { ...SAMPLE.result, ...result } })));
  await page.setInputFiles("#files", files);
  await waitForText(page, SELECTED, /run5/);
  for (const [i, [, words]] of cases.entries()) {
    await page.selectOption("#runs", `run${i}.rec`);
    await waitForText(page, "#run-info", new RegExp(`Case ${i}`));
    await scrub(page, 1000);
    await waitForText(page, "#verdict", new RegExp(`^${words}$`));
  }
});

consoleTest("an edited recording plays, and its result is not repeated", async (page) => {
  const recording = JSON.parse(readFileSync(join(ROOT, "tests/samples/recording-v1-checksum.json"), "utf8"));
  await page.setInputFiles("#files", file("respaced.json", JSON.stringify(recording, null, 1)));
  await waitForText(page, SELECTED, /respaced/);
  assert.doesNotMatch(await page.textContent("#run-info"), /edited/);
  recording.result.outcome = recording.result.outcome === "won" ? "died" : "won";
  await page.setInputFiles("#files", file("forged.json", JSON.stringify(recording)));
  await waitForText(page, "#run-info", /edited since it was recorded/);
  await scrub(page, 1000);
  await waitForText(page, "#verdict", /^Edited: result unknown$/);
});

consoleTest(
  "Space plays and pauses after a click, and presses what Tab has reached",
  async (page) => {
    for (const control of ["#step-on", "#restart", "#play-through", "#export", "#suggestions button"]) {
      await page.locator(control).first().click();
      await frames(page, 3);
      const before = [await isPlaying(page), await page.isChecked("#play-through")];
      await page.evaluate(() => addEventListener("click", () => (window.isClicked = true), { once: true }));
      await page.evaluate(() => (window.isClicked = false));
      await page.keyboard.press("Space");
      assert.deepEqual([!(await isPlaying(page)), await page.isChecked("#play-through")], before, control);
      assert.ok(!(await page.evaluate(() => window.isClicked)), control);
    }
    await page.click("[name=learns]");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Space");
    assert.ok(await page.isChecked("#play-through"));
  },
  "?live",
);

consoleTest("the pilot's console fits a phone, with an order's answer in sight", async (page) => {
  await scrub(page, 14);
  await assertFitsScreens(page, "pilot-replay");
  await page.click("#mode-live");
  await page.locator("body[data-mode=live]").waitFor();
  await page.click("#play");
  for (const size of PHONES) {
    await page.setViewportSize(size);
    for (const [words, answer, pattern] of [["dance", "#order-fault", /no order/], ["shotgun only", "#order-answer", /refused/]]) {
      await page.fill("#order", words);
      await page.locator("#order").evaluate((box) => box.scrollIntoView({ block: "end" }));
      await page.keyboard.press("Enter");
      await waitForText(page, answer, pattern);
      await until(() => isOnScreen(page, answer), Boolean);
      assert.ok(await isOnScreen(page, "#order"));
    }
  }
  await page.uncheck("#play-through");
  await page.setInputFiles("#files", file(`${"long_".repeat(15)}name.level`, CORRIDOR.buffer));
  await waitForText(page, SELECTED, /long_name/);
  await page.setInputFiles("#files", file("DOOM1.WAD", "IWAD"));
  await waitForText(page, "#notice-text", /DOOM has a console of its own/);
  assert.ok(await isOnScreen(page, "#notice"));
  await assertFitsScreens(page, "pilot-live");
});

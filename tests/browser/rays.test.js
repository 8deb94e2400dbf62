// The model's page: its examples, the fan, and the ground that rays have covered.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { assertFitsScreens } from "./layout.js";
import { HULLCAST, until } from "./player.js";
import { consoleTest, exported, file, fingerprint, frames, hullcast, SCRATCH, scrub, waitForText } from "./watcher.js";

const MODEL = "?mind=model";

async function coveredAt(page, seconds) {
  await scrub(page, seconds);
  await frames(page, 2);
  return page.textContent("#covered");
}

/** Whether a corner of each cell of a row is bright, in a level of that many columns. */
const litCells = (page, columns, row) =>
  page.locator("#ground").evaluate(
    (canvas, [count, y]) => {
      const side = canvas.width / count;
      const red = (x) => canvas.getContext("2d").getImageData((x + 0.04) * side, (y + 0.04) * side, 1, 1).data[0];
      return Array.from({ length: count }, (_, x) => (red(x) > 50 ? "o" : "-")).join("");
    },
    [columns, row],
  );

/** The share of a maze's floor that the steps' rays reach, found by small paces along each. */
function shareByPacing({ levelText, steps }) {
  const rows = levelText.split("\n").filter((row) => row.startsWith("#"));
  const reached = new Set();
  for (const { pos, angle, observation } of steps) {
    observation.rays.forEach(({ distance }, i) => {
      const turn = ((angle - 41.25 + 7.5 * i) * Math.PI) / 180;
      for (let far = 0; far < distance; far += 0.002) {
        const [x, y] = [pos[0] + far * Math.cos(turn), pos[1] + far * Math.sin(turn)].map(Math.floor);
        if (rows[y][x] !== "#") reached.add(`${x} ${y}`);
      }
    });
  }
  return `${Math.floor((100 * reached.size) / rows.join("").replaceAll("#", "").length)}%`;
}

consoleTest("a large model's runs are the examples, and say what they are", async (page) => {
  assert.match(await page.textContent("#run-info"), /maze:1.*a large language model \(Claude\), through --driver stdio/);
  const { result } = (await exported(page)).recording;
  const follower = JSON.parse(hullcast("run", "maze:1", "--driver", "wall-follower", "--json"));
  const figures = `${result.calls} plans and ${result.seconds.toFixed(1)} s.*takes ${follower.seconds.toFixed(1)} s`;
  assert.match(await page.textContent("#story"), new RegExp(`${figures}.*one try.*whole history.*Tokens were not counted`));
  await scrub(page, 20);
  await assertFitsScreens(page, "model-replay");
  await scrub(page, 1000);
  await waitForText(page, "#verdict", /^Won$/);
  assert.match(await page.textContent("#account"), /^Calls69Tokensnot counted/);

  await page.click("#example-fork");
  await waitForText(page, "#legend .read:last-child", /enemy/);
  assert.deepEqual(await page.locator("#legend .read").allTextContents(), ["wall", "exit", "enemy"]);
  await page.click("#example-small");
  await waitForText(page, "#run-info", /played by SmolLM2.*, then the wall follower/);
  await scrub(page, 1000);
  await waitForText(page, "#verdict", /^Fallback: the wall follower won$/);
  assert.match(await page.textContent("#covered-before"), /own reached \d%/);
  await page.click("#example-maze");
  await waitForText(page, "#story", /69 plans/);
  assert.equal(await page.locator("#runs option").count(), 3);
  await page.click("#mode-local");
  await waitForText(page, "#story", /^$/);
}, MODEL);

consoleTest("the ground covered is what the rays so far have crossed, whichever way it is scrubbed", async (page) => {
  const { recording } = await exported(page);
  await scrub(page, 0);
  const atStart = await fingerprint(page);
  // The wall behind it is dark, and so is the corridor beyond the wall ahead.
  assert.equal(await litCells(page, 15, 1), "-oooooo--------");
  for (const count of [69, 10, 40, 1]) {
    const steps = recording.steps.slice(0, count);
    assert.equal(await coveredAt(page, steps.at(-1).t), shareByPacing({ ...recording, steps }));
    assert.equal(await page.textContent("#line"), steps.at(-1).observation.line);
  }
  assert.equal(await fingerprint(page), atStart);

  await page.click("#mode-local");
  await page.selectOption("#speed", "4");
  await until(() => page.locator("#plans li").count(), (count) => count > 12);
  await page.click("#play");
  await frames(page, 2);
  assert.equal(await page.textContent("#covered"), shareByPacing((await exported(page)).recording));
}, MODEL);

consoleTest("the goal, brief, openings, note and vision of an imported run are shown, as text", async (page) => {
  const note = "<b>left</b> | goal: none";
  const plans = [{ action: "advance", amount: 9, until: "opening", note }, { action: "wait", amount: 0.5 }, { action: "wait", amount: 5 }];
  const input = plans.map((plan) => `${JSON.stringify({ ...plan, reason: "a test" })}\n`).join("");
  const words = ["run", "maze:1", "--driver", "stdio", "--vision", "--seconds", "3", "--record", "noted.json"];
  execFileSync(HULLCAST, words, { cwd: SCRATCH, input, stdio: "pipe" });
  const text = readFileSync(join(SCRATCH, "noted.json"), "utf8");
  await page.setInputFiles("#files", file("noted.json", text));
  await waitForText(page, "#run-info", /with vision/);
  assert.doesNotMatch(await page.textContent("#sources"), /Claude\)/);
  const [first, second] = JSON.parse(text).steps;
  for (const [{ t, observation }, names] of [[first, "goal:brief:"], [second, "openings:goal:note:"]]) {
    await coveredAt(page, t);
    assert.equal(await page.textContent("#line"), observation.line);
    assert.equal((await page.locator("#line b").allTextContents()).join(""), `rays:health:ammo:last:${names}`);
  }
  assert.ok((await page.textContent("#plans li:last-child")).includes(`advance 9 until an openinga testnote: ${note}`));
  assert.ok(await page.isVisible("#vision"));
  await assertFitsScreens(page, "model-noted");

  const mixed = { ...JSON.parse(text), title: "maze:1" };
  const piloted = [0.5, 0.6, 0.7].map((t) => ({ t, plan: { goal: "EXPLORE" } }));
  mixed.steps.splice(1, 0, ...piloted);
  await page.setInputFiles("#files", file("mixed.json", JSON.stringify(mixed)));
  await waitForText(page, "#run-info", /^maze:1 · difficulty.*edited/);
  await coveredAt(page, second.t);
  const rows = ["wait 0.5", `the pilot drove for ${(second.t - 0.5).toFixed(1)} s`, "advance 9 until an opening"];
  assert.deepEqual(await page.locator("#plans b").allTextContents(), rows);
}, MODEL);

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";

import { ROOT, until } from "./player.js";
import { browserTest } from "./support.js";
import { consoleTest, DESK, downloaded, file, fingerprint, hullcast, openConsole, order, SCRATCH, scrub, waitForText } from "./watcher.js";

const SAMPLE = readFileSync(join(ROOT, "tests/samples/recording-v1.json"), "utf8");
const WOLF3D = resolve(process.env.HULLCAST_TEST_DATA ?? join(ROOT, "../shared/data"), "wolf3d");

const edited = (changes) => file("edited.json", JSON.stringify({ ...JSON.parse(SAMPLE), ...changes }));

consoleTest("it opens on a recording whose orders are taken, refused and withdrawn", async (page) => {
  const statuses = new Set(await page.locator("#receipts em").allTextContents());
  assert.deepEqual([...statuses].sort(), ["refused", "taken", "withdrawn"]);
  await page.locator("#receipts button", { hasText: "refused" }).click();
  await waitForText(page, "#clock", /^0:14.0/);
  await waitForText(page, "#receipts .latest", /shotgun only/);
  assert.equal(await page.locator("#goals .chosen").count(), 1);
  for (const id of ["vitals", "histograms", "marks", "lessons", "odometer"]) {
    assert.ok(await page.locator(`#${id} > *`).count(), id);
  }
});

consoleTest("a co-op recording plays, and names the player whose view it is", async (page) => {
  await page.setInputFiles("#files", join(ROOT, "tests/samples/recording-v1-coop.json"));
  await waitForText(page, "#run-info", /played by a crew/);
  await scrub(page, 0.25);
  await waitForText(page, "main", /ANA/);
  const first = await fingerprint(page);
  await scrub(page, 1);
  await waitForText(page, "main", /BO/);
  assert.notEqual(await fingerprint(page), first);
});

consoleTest("a moment is the same however it was reached", async (page) => {
  await scrub(page, 14);
  const sought = await fingerprint(page);
  await scrub(page, 40);
  assert.notEqual(await fingerprint(page), sought);
  await scrub(page, 14.25);
  for (let i = 0; i < 3; i++) await page.getByRole("button", { name: "Back one" }).click();
  assert.equal(await fingerprint(page), sought);
  await scrub(page, 12);
  await page.selectOption("#speed", "4");
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await waitForText(page, "#clock", /^0:(1[5-9]|[2-4])/);
  await page.selectOption("#speed", "1");
  await page.locator("#markers [title='shotgun only: refused']").click();
  assert.equal(await fingerprint(page), sought);
});

consoleTest(
  "a typed order gets a receipt and binds, and the export plays here and on the desktop",
  async (page) => {
    await order(page, "dance");
    await waitForText(page, "#order-fault", /no order.*hold position/);
    await page.getByRole("textbox", { name: "Order" }).fill("HOLD");
    assert.deepEqual(await page.locator("#suggestions button").allTextContents(), ["hold position"]);
    await order(page, "Don’t explore, don't resupply!");
    await waitForText(page, "#receipts", /taken.*don't explore/);
    await waitForText(page, "#goals li:last-child", /struck/);
    await waitForText(page, "#now-goal", /WAITING/);
    await page.getByRole("button", { name: "as you were" }).click();
    await waitForText(page, "#receipts", /withdrawn/);
    await waitForText(page, "#clock", /^0:0[2-9]/);

    const { path, text } = await downloaded(page, () => page.getByRole("button", { name: "Export" }).click());
    assert.match(hullcast("replay", path, "--verify"), /^verified/);
    assert.ok(JSON.parse(text).steps.some(({ plan }) => plan.struck?.includes("EXPLORE")));
    await page.setInputFiles("#files", path);
    await waitForText(page, "#run-info", /ship:7.*played by the pilot/);
    await page.locator("#receipts button").first().click();
    await waitForText(page, "#goals li:last-child", /struck/);
  },
  "?live",
);

consoleTest(
  "play through goes on after a win, and starts over after a death",
  async (page) => {
    await page.selectOption("#speed", "8");
    await page.selectOption("[name=game]", "maze");
    await until(
      () => page.inputValue("[name=level]"),
      (level) => level === "2",
    );
    // Slowly, or the fight could be over before the order is in.
    await page.uncheck("#play-through");
    await page.selectOption("#speed", { index: 0 });
    await page.setInputFiles("#files", file("trap.level", "hhh\nh>h\nhhh\n"));
    await waitForText(page, "[name=game]", /trap.level/);
    await order(page, "don't fire, hold position");
    await page.selectOption("#speed", "8");
    await waitForText(page, "#verdict", /Died/);
    await page.check("#play-through");
    await waitForText(page, "#runs", /trap.level.*trap.level: died/);
    await waitForText(page, "#receipts time", /^0:00.0$/);
  },
  "?live",
);

consoleTest("a desktop recording plays, with the desktop's pixels", async (page) => {
  hullcast("run", "ship:3", "--driver", "random", "--seconds", 10, "--record", "desk.json");
  hullcast("replay", "desk.json", "--at", 6.125, "--size", "640x400", "-o", "desk.png");
  await page.setInputFiles("#files", join(SCRATCH, "desk.json"));
  await waitForText(page, "#run-info", /ship:3/);
  await scrub(page, 6.125);
  await waitForText(page, "#now-goal", /RANDOM/);
  await fingerprint(page);
  const png = [...readFileSync(join(SCRATCH, "desk.png"))];
  const [desktop, browser] = await page.evaluate(async (bytes) => {
    const context = new OffscreenCanvas(640, 400).getContext("2d");
    context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
    // All but the corner where the desktop has its map.
    const pixels = (from) => from.getImageData(0, 0, 520, 400).data.join();
    return [pixels(context), pixels(document.getElementById("view").getContext("2d"))];
  }, png);
  assert.ok(desktop === browser);
});

browserTest("a person's play in the page is saved, and verifies on the desktop", async (player, page) => {
  await player.start("corner");
  await player.holding("ArrowRight", () => player.waitForColor(["green", "blue"]));
  await player.press("Escape");
  await player.waitFor("Paused");
  const { path, text } = await downloaded(page, () => player.press("End", "Enter"));
  assert.match(hullcast("replay", path, "--verify"), /^verified/);
  assert.equal(JSON.parse(text).driver, "person");
});

consoleTest("a bad file gets its cause, and what was playing goes on", async (page) => {
  const huge = join(SCRATCH, "huge.json");
  writeFileSync(huge, "");
  truncateSync(huge, (256 << 20) + 1);
  const cases = [
    [file("cut.json", SAMPLE.slice(0, 5000)), /^cut.json: .*cut off/],
    [edited({ version: 2 }), /version 2/],
    [file("deep.json", "[".repeat(100_000)), /64 levels/],
    [file("prose.json", "hello"), /not JSON/],
    [edited({ scenes: ["AAAA"] }), /damaged/],
    [huge, /256 MB/],
  ];
  for (const [bad, cause] of cases) {
    await page.setInputFiles("#files", bad);
    await waitForText(page, "#notice-text", cause);
  }
  await page.locator("#receipts button").first().click();
  await waitForText(page, "#clock", /^0:06.5/);
});

consoleTest("markup and nonsense in a recording stay text", async (page) => {
  const markup = `<img src="x" onerror="document.title='run'">`;
  const spoil = (value) => {
    if (!value || typeof value !== "object") return markup;
    const entries = Object.entries(value).map(([key, each]) => [key, key === "t" ? each : spoil(each)]);
    return Array.isArray(value) ? entries.map(([, each]) => each) : Object.fromEntries(entries);
  };
  const { steps, panels } = JSON.parse(SAMPLE);
  const odd = { t: 0, plan: [], observation: 7, receipts: [null], eye: { cards: [null, 3] }, route: {} };
  await page.setInputFiles("#files", edited({ title: markup, steps: [odd, ...spoil(steps)], panels: spoil(panels) }));
  await waitForText(page, "#run-info", /<img/);
  await page.locator("#receipts button").last().click();
  await waitForText(page, "#now-reason", /<img/);
  assert.equal(await page.locator("img").count(), 0);
});

browserTest(
  "snapshots that carry pictures need no wasm",
  async (player, page) => {
    await openConsole(player);
    const viewPicture = await page.evaluate(() => {
      const context = document.createElement("canvas").getContext("2d");
      context.fillStyle = "#00ff00";
      context.fillRect(0, 0, 300, 150);
      return context.canvas.toDataURL().split(",")[1];
    });
    const { steps, panels } = JSON.parse(SAMPLE);
    const recording = JSON.stringify({ version: 1, steps, panels, pictures: steps.map(() => ({ viewPicture })) });
    await page.route("**/pilot.json", (route) => route.fulfill({ body: recording }));
    player.requests.length = 0;
    await openConsole(player);
    await until(
      () => page.locator("#view").evaluate((view) => view.getContext("2d").getImageData(9, 9, 1, 1).data.join()),
      (pixel) => pixel === "0,255,0,255",
    );
    await waitForText(page, "#goals .chosen", /EXPLORE|ATTACK/);
    assert.deepEqual(player.requests.filter((url) => url.endsWith(".wasm")), []);
  },
  DESK,
);

const wolfTest = existsSync(WOLF3D) ? consoleTest : (name) => test(name, { skip: "no shareware files" });

wolfTest("a Wolfenstein recording asks for the files, which can also be played live", async (page) => {
  hullcast("run", `wolf3d:${WOLF3D}:2`, "--driver", "pilot", "--seconds", 5, "--record", "wolf.json");
  await page.setInputFiles("#files", join(SCRATCH, "wolf.json"));
  await waitForText(page, "#notice-text", /floor 2 of Wolfenstein 3D.*your own files/);
  await page.setInputFiles("#files", readdirSync(WOLF3D).map((name) => join(WOLF3D, name)));
  await waitForText(page, "#run-info", /floor 2/);
  await page.getByRole("button", { name: "Live" }).click();
  await page.selectOption("#speed", "8");
  await page.selectOption("[name=game]", "wolf3d");
  await waitForText(page, "#suggestions", /chain gun only/);
  await until(
    () => page.inputValue("[name=level]"),
    (floor) => floor !== "1",
  );
});

consoleTest("a live pilot can be made quiet, which takes its memory away", async (page) => {
  await page.getByRole("button", { name: "Live" }).click();
  await page.selectOption("[name=style]", "quiet");
  await page.check("[name=handicap]");
  await waitForText(page, "main", /walking softly|looking for guards|crouching/);
  assert.equal(await page.locator("[name=learns]").count(), 0);
});

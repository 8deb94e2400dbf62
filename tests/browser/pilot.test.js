import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { HULLCAST, ROOT, until } from "./player.js";
import { browserTest } from "./support.js";

browserTest("the pilot ends on the same hash as on the desktop", async (player, page) => {
  await player.visit();
  for (const level of ["ship:3", "classic"]) {
    const options = ["--driver", "pilot", "--seed", 4, "--seconds", 40, "--json"];
    const desktop = JSON.parse(execFileSync(HULLCAST, ["run", level, ...options]));
    const hash = await page.evaluate(async (name) => {
      const { Engine } = await import("./engine.js");
      return (await Engine.load()).run({ level: name, driver: "pilot", seed: 4n, seconds: 40 });
    }, level);
    assert.equal(hash, desktop.hash);
  }
});

browserTest("O hands over, and the pilot wins", async (player) => {
  await player.start("corner");
  await player.press("KeyO");
  await player.waitFor("Won");
});

browserTest(
  "a link starts the pilot, and a finger gives it an order and takes over",
  async (player, page) => {
    await page.goto(`${player.address}?level=ship:3&driver=pilot`);
    await player.waitFor("Pilot");
    await page.touchscreen.tap(280, 376);
    await player.waitFor("Orders");
    await page.touchscreen.tap(320, 90);
    await until(
      () => page.getByRole("status").textContent(),
      (text) => text.includes(`"don't fire" taken`),
    );
    await page.touchscreen.tap(430, 376);
    await player.waitFor("Play");
  },
  { hasTouch: true },
);

browserTest("a long piloted run ends on the golden hash", async (player, page) => {
  const [level, golden] = readFileSync(join(ROOT, "tests/stress/golden.txt"), "utf8").trim().split(" ");
  await player.visit();
  const hash = await page.evaluate(async (name) => {
    const { Engine } = await import("./engine.js");
    return (await Engine.load()).run({ level: name, driver: "pilot", difficulty: 3, seconds: 1200 });
  }, level);
  assert.equal(hash, golden);
});

browserTest("a link may name the pilot's style and handicap, and a wrong style is refused", async (player, page) => {
  await page.goto(`${player.address}?level=ship:3&driver=pilot&style=soft`);
  await page.getByText('style must be loud or quiet, not "soft"').waitFor();
  await page.goto(`${player.address}?level=ship:3&driver=pilot&style=Quiet&handicap=yes`);
  await player.waitFor("Pilot");
});

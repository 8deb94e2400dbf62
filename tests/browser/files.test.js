import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { ROOT, until } from "./player.js";
import { browserTest } from "./support.js";

const WOLF3D = resolve(process.env.HULLCAST_TEST_DATA ?? join(ROOT, "../shared/data"), "wolf3d");

const file = (name, data) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(data) });

async function refused(player, files, cause) {
  await player.page.setInputFiles("#level-file", files);
  await until(
    () => player.notice(),
    (text) => cause.test(text),
  );
}

const wolfTest = existsSync(WOLF3D) ? browserTest : (name) => test(name, { skip: "no shareware files" });

wolfTest("Wolfenstein's files play, never leave the browser, and outlast a reload", async (player, page) => {
  await player.visit();
  player.requests.length = 0;
  const files = readdirSync(WOLF3D).map((name) => file(name.toLowerCase(), readFileSync(join(WOLF3D, name))));
  const others = files.filter(({ name }) => name !== "vswap.wl1");
  await refused(player, others, /VSWAP/i);
  await refused(player, [...others, file("Vswap.wl1", "short")], /VSWAP.*(cut|short|damaged)/i);
  await page.setInputFiles("#level-file", files);
  await page.waitForFunction(() => document.title.includes("floor 1"));
  await player.press("ArrowDown", "Enter", "ArrowDown", "Enter");
  await page.waitForFunction(() => document.title.endsWith("floor 2"));
  assert.deepEqual(player.requests, []);
  await until(() => page.evaluate(() => indexedDB.databases()), (kept) => kept.length);
  await player.frames(30);
  await page.reload();
  await page.waitForFunction(() => document.title.endsWith("floor 2 - Paused"));
});

wolfTest("a dropped folder is looked into", async (player, page) => {
  await player.visit();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [WOLF3D], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
  }
  await page.waitForFunction(() => document.title.includes("floor 1"));
});

browserTest("a level comes with its pictures, and a Tiled map needs converting", async (player, page) => {
  await player.visit();
  const address = await page.evaluate(() => {
    const context = document.createElement("canvas").getContext("2d");
    context.fillStyle = "#0000ff";
    context.fillRect(0, 0, 300, 150);
    return context.canvas.toDataURL();
  });
  const picture = file("PAINT.png", Buffer.from(address.split(",")[1], "base64"));
  const level = file("a.level", "name: Painted\ntexture paint: art\\Paint.png\nP: wall=paint\n\n>P\n");
  await refused(player, [level], /^a\.level:2: .*Paint\.png.*together with the level/);
  await refused(player, [level, file("paint.png", "text")], /^a\.level:2: .*Paint\.png: not a PNG file/);
  await refused(player, [picture, file("map.TMX", "<map/>")], /^map\.TMX: .*hullcast convert/);
  await page.setInputFiles("#level-file", [picture, file("stray.png", "text"), level]);
  await page.waitForFunction(() => document.title.includes("Painted"));
  await player.press("Enter");
  await player.waitForColor(["blue"]);
});

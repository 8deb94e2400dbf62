import assert from "node:assert/strict";
import { until } from "./player.js";
import { browserTest } from "./support.js";

const stored = (page, name) => page.evaluate((key) => localStorage.getItem(key), `hullcast.${name}`);

/** Returns the link to the ship that it boarded. */
async function abandonContract(player) {
  await player.press("ArrowDown", "Enter");
  await player.waitFor("Contracts");
  await player.press("ArrowDown", "Enter");
  await player.page.waitForURL(/\?level=ship:\d+:\d&difficulty=\d$/);
  const link = { address: player.page.url(), title: await player.page.title() };
  await player.press("KeyP", "End", "ArrowUp", "Enter", "ArrowDown", "Enter");
  await player.waitFor("Lost");
  await player.press("Enter");
  await player.waitFor("Debrief");
  await player.press("Enter");
  await player.waitFor("Contracts");
  return link;
}

browserTest("progress survives a reload, and a contract's address opens its ship", async (player, page) => {
  await player.visit();
  await abandonContract(player);
  await page.reload();
  await player.waitFor("Title");
  const { address, title } = await abandonContract(player);
  assert.match(await stored(page, "progress"), /^lost: 2$/m);

  await player.visit(new URL(address).search);
  await player.press("Enter");
  await player.waitFor("Play");
  assert.equal(await page.title(), title);
  assert.equal(page.url(), address);
});

browserTest("a damaged save is kept aside with a message", async (player, page) => {
  const damaged = "version: 1\ncredits: 12";
  await player.visit();
  await page.evaluate((text) => localStorage.setItem("hullcast.progress", text), damaged);
  await player.visit();
  await until(
    () => page.getByRole("status").textContent(),
    (text) => text.includes("Your save is damaged"),
  );
  assert.equal(await stored(page, "progress-damaged-1"), damaged);
});

browserTest("a typed seed becomes the address", async (player, page) => {
  await player.visit();
  await player.press(...Array(4).fill("ArrowDown"), "Enter");
  await player.waitFor("Any ship");
  await player.press("Digit1", "Digit2", "Digit3", "Enter");
  await page.waitForURL(`${player.address}?level=ship:123&difficulty=2`);
});

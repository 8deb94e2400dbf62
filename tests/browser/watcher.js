// Works the console page as its user would.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";

import { HULLCAST, until } from "./player.js";
import { browserTest } from "./support.js";

export const SCRATCH = mkdtempSync(join(tmpdir(), "hullcast-"));
after(() => rmSync(SCRATCH, { recursive: true }));

export const DESK = { viewport: { width: 1280, height: 900 } };

export const hullcast = (...words) => execFileSync(HULLCAST, words.map(String), { cwd: SCRATCH }).toString();

export const file = (name, data) => ({ name, mimeType: "application/json", buffer: Buffer.from(data) });

export const waitForText = (page, selector, pattern) =>
  until(
    () => page.locator(selector).first().textContent(),
    (text) => pattern.test(text),
  );

export async function openConsole(player, query = "") {
  await player.page.goto(`${player.address}console.html${query}`);
  await waitForText(player.page, "#clock", /\d/);
}

export const consoleTest = (name, body, query = "", options = DESK) =>
  browserTest(name, (player, page) => openConsole(player, query).then(() => body(page, player)), options);

export async function order(page, words) {
  await page.getByRole("textbox", { name: "Order" }).fill(words);
  await page.keyboard.press("Enter");
}

export const isPlaying = async (page) => (await page.getAttribute("#play", "aria-label")) === "Pause";

export const frames = (page, count) =>
  page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, count);

export async function scrub(page, seconds) {
  await page.locator("#scrub").evaluate((slider, value) => {
    slider.value = value;
    slider.dispatchEvent(new Event("input"));
  }, seconds);
}

/** Of every canvas and all of the panels' text, once the page has drawn. */
export async function fingerprint(page) {
  const state = await page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    const canvases = [...document.querySelectorAll("canvas")].map((canvas) => canvas.toDataURL());
    return canvases.join() + document.querySelector("main").innerText;
  });
  return createHash("sha256").update(state).digest("hex");
}

/** The path and the text of the file that `action` makes the page offer. */
export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  const path = join(SCRATCH, download.suggestedFilename());
  await download.saveAs(path);
  return { path, text: readFileSync(path, "utf8") };
}

export async function exported(page) {
  const { path, text } = await downloaded(page, () => page.click("#export"));
  return { path, text, recording: JSON.parse(text) };
}

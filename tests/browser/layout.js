// Finds what a small screen cuts off or covers.

import assert from "node:assert/strict";
import { join } from "node:path";

const sizes = (...pairs) => pairs.map(([width, height]) => ({ width, height }));
export const PHONES = sizes([360, 640], [375, 553], [844, 390]);
const DESKS = sizes([1120, 700], [1440, 900]);

/** Runs in the page. A piece is a line of text, a control or a picture. */
function findFaults() {
  // These are meant to lie over a picture.
  const isOverlay = (node) => node.closest("#verdict, .track, .unseen");
  const isShown = (node) => node.checkVisibility() && !isOverlay(node);
  const pieces = [...document.querySelectorAll("button, .button, select, input, canvas, svg")]
    .filter(isShown)
    .map((node) => ({ node, name: node.id || node.name || node.textContent, box: node.getBoundingClientRect() }));
  const faults = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: node, data } = walker.currentNode;
    if (!data.trim() || !isShown(node) || node.closest("select")) continue;
    const range = new Range();
    range.selectNode(walker.currentNode);
    for (const box of range.getClientRects()) pieces.push({ node, name: data.trim(), box, line: walker.currentNode });
    for (const { 0: word, index } of data.matchAll(/(?<!\S)\p{L}{2,12}(?!\S)/gu)) {
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + word.length);
      const { length, 0: first, [length - 1]: last } = range.getClientRects();
      if (length && last.top >= first.bottom - 4) faults.push(`"${word}" is split between lines`);
    }
  }

  const inView = pieces.filter(({ node, name, box }) => {
    if (box.left < -1 || box.right > innerWidth + 1) faults.push(`"${name}" is off the screen`);
    for (let outer = node; outer !== document.body; outer = outer.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(outer);
      const frame = outer.getBoundingClientRect();
      if (overflowX === "visible" && !outer.matches(".panel, .card, button")) continue;
      const isBeyond = box.top < frame.top - 1 || box.bottom > frame.bottom + 1;
      if (box.left < frame.left - 1 || box.right > frame.right + 1) faults.push(`"${name}" is cut at its side`);
      else if (isBeyond && overflowY === "auto") return false;
      else if (isBeyond) faults.push(`"${name}" is cut at its top or foot`);
    }
    return true;
  });
  const overlap = (a, b, from, to) => Math.min(a.box[to], b.box[to]) - Math.max(a.box[from], b.box[from]);
  inView.forEach((a, i) => {
    for (const b of inView.slice(0, i)) {
      const isApart = overlap(a, b, "left", "right") < 2 || overlap(a, b, "top", "bottom") < 4;
      const isInside = a.line === b.line ? a.line || b.node.contains(a.node) : !b.line && b.node.contains(a.node);
      if (!isApart && !isInside) faults.push(`"${a.name}" covers "${b.name}"`);
    }
  });
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  return faults;
}

/** At each phone's size, and then a laptop's and a desk's. HULLCAST_SHOTS names a folder for a picture of each. */
export async function assertFitsScreens(page, name) {
  const faults = [];
  for (const size of [...PHONES, ...DESKS]) {
    await page.setViewportSize(size);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const label = `${name}-${size.width}x${size.height}`;
    const folder = process.env.HULLCAST_SHOTS;
    if (folder) await page.screenshot({ path: join(folder, `${label}.png`), fullPage: true });
    faults.push(...(await page.evaluate(findFaults)).map((fault) => `${label}: ${fault}`));
  }
  assert.deepEqual(faults, []);
}

export const isOnScreen = (page, selector) =>
  page.locator(selector).evaluate((node) => {
    const { top, bottom, height } = node.getBoundingClientRect();
    return height > 0 && top >= 0 && bottom <= innerHeight + 1;
  });

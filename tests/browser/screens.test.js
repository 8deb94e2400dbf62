// Every screen on a phone. With HULLCAST_SHOTS naming a folder, each is also saved there as a picture.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { HULLCAST, until } from "./player.js";
import { browserTest } from "./support.js";

const SIZES = [
  { width: 360, height: 640 },
  { width: 375, height: 553 },
  { width: 844, height: 390 },
];
const PHONE = { viewport: SIZES[0], hasTouch: true, isMobile: true };

/** Of words and rows in the canvas: how many pixels, and how many of them under the page's own parts or at its edge. */
const survey = (page) =>
  page.locator("canvas").evaluate((canvas) => {
    const [ink, ...others] = [0xfff8f1e4, 0xffffe34f, 0xff3cb5ff, 0xffb6a38a];
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const scale = canvas.clientWidth / canvas.width;
    const parts = [...document.querySelectorAll("#dock, .panel")].filter((part) => part.checkVisibility());
    const boxes = parts.map((part) => part.getBoundingClientRect());
    const found = { ink: 0, covered: 0 };
    new Uint32Array(data.buffer).forEach((color, i) => {
      if (color !== ink && !others.includes(color)) return;
      const [x, y] = [((i % canvas.width) + 0.5) * scale, (Math.floor(i / canvas.width) + 0.5) * scale];
      found.ink += color === ink;
      found.covered +=
        Math.min(x, y, innerWidth - x, innerHeight - y) < 1 ||
        boxes.some((box) => x > box.left && x < box.right && y > box.top && y < box.bottom);
    });
    const isCut = (part, i) =>
      boxes[i].right > innerWidth + 1 ||
      boxes[i].bottom > innerHeight + 1 ||
      part.scrollWidth > part.clientWidth + 1 ||
      part.scrollHeight > part.clientHeight + 1;
    return { ...found, cut: parts.filter(isCut).map((part) => part.textContent.trim()) };
  });

async function resize(player, size) {
  await player.page.setViewportSize(size);
  await player.page.waitForFunction((width) => Math.abs(document.querySelector("canvas").clientWidth - width) < 4, size.width);
  await player.frames();
}

/** A touch brings the touch controls and the taller rows. This one is on nothing. */
const touch = (player) => player.page.touchscreen.tap(1, 1);

async function check(player, screen, name = screen) {
  await player.waitFor(screen);
  await touch(player);
  for (const size of SIZES) {
    await resize(player, size);
    const label = `${name.toLowerCase().replaceAll(" ", "-")}-${size.width}x${size.height}`;
    if (process.env.HULLCAST_SHOTS) await player.page.screenshot({ path: join(process.env.HULLCAST_SHOTS, `${label}.png`) });
    const { ink, ...faults } = await survey(player.page);
    assert.ok(ink > 0, `${label} has no words`);
    assert.deepEqual({ label, ...faults }, { label, covered: 0, cut: [] });
  }
}

const down = (rows) => ["Home", ...Array(rows).fill("ArrowDown"), "Enter"];

browserTest(
  "nothing covers the title or its menus",
  async (player) => {
    await player.visit();
    await check(player, "Title");
    for (const [screen, row] of Object.entries({ "Any ship": 4, Settings: 5, Controls: 6, Contracts: 1 })) {
      await player.press(...down(row));
      await check(player, screen);
      if (screen !== "Contracts") await player.press("Escape");
    }
    await player.press(...down(4));
    await check(player, "Shop");
    await player.press("Escape", "End", "ArrowRight", "ArrowRight", "Enter");
    await check(player, "Career");
    await player.visit("?level=nowhere");
    await check(player, "Title", "Title with a notice");
  },
  PHONE,
);

browserTest(
  "nothing covers a contract, from its brief to its debrief",
  async (player) => {
    await player.startCareer();
    await player.visit();
    await player.press(...down(1));
    await check(player, "Briefing");
    await player.press("Enter", "Enter", "Enter", ...down(1));
    await check(player, "Play");
    await player.press("KeyI");
    await check(player, "Pack");
    await player.press("KeyI", "KeyP");
    await check(player, "Paused");
    await player.press(...down(6));
    await check(player, "Question");
    await player.press(...down(1));
    await check(player, "Lost");
    await player.press(...down(0));
    await check(player, "Debrief");
  },
  PHONE,
);

browserTest(
  "nothing covers a win, the belief view or the pilot",
  async (player, page) => {
    await player.start("drill");
    await player.holding("KeyW", () => player.waitFor("Won"));
    await check(player, "Won");
    await player.visit("?level=training");
    await player.press("Enter", "KeyV");
    await check(player, "Belief view");
    await page.goto(`${player.address}?level=ship:3&driver=pilot`);
    await check(player, "Pilot");
    await player.press("KeyE");
    await check(player, "Orders");
  },
  PHONE,
);

browserTest(
  "nothing covers the screens of co-op",
  async (player, page) => {
    const host = spawn(HULLCAST, ["host", "deck", "--code", "right", "--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
    const [lines, ended] = [[], once(host, "exit")];
    createInterface(host.stdout).on("line", (line) => lines.push(line));
    try {
      const link = await until(() => lines.find((line) => line.startsWith("http")), Boolean);
      await page.goto(link.replace("right", "wrong"));
      await check(player, "Join code");
      await page.goto(link);
      await until(() => lines.some((line) => line.includes("joined")), Boolean);
      await check(player, "Lobby");
      await player.press("Home", "Enter");
      await check(player, "Play", "Crew");
      host.kill();
      await check(player, "Disconnected");
      player.requests = player.requests.filter((url) => !url.startsWith(new URL(link).origin));
      await page.goto("about:blank");
    } finally {
      host.kill();
      await ended;
    }
  },
  PHONE,
);

browserTest(
  "no button prints over the brief or the hint, and Pause repeats the brief",
  async (player) => {
    const brief = "brief: Four people are still aboard. Find the gold key aft, and lead them to the airlock.";
    const hint = "hint 1,1: The way on is straight ahead.";
    const inkNow = async () => {
      await touch(player);
      await player.frames();
      return player.pixelsOf("ink");
    };
    // At the first size there is room to spare, and as on the phones a unit of layout is two pixels.
    const sizes = [{ width: 620, height: 520 }, ...SIZES];
    /** At each size, in play and on the Paused screen. A note that is covered or cut has less ink. */
    const inkWith = async (header) => {
      const found = [];
      await player.startText(`${header}\n\n#######\n#>...X#\n#######\n`);
      await player.press("KeyP");
      for (const size of sizes) {
        await resize(player, size);
        await player.press("KeyR", "ArrowDown", "Enter");
        const playing = await inkNow();
        await player.press("KeyP");
        await inkNow();
        // Only above the menu, which scrolls where the brief leaves it too little room.
        const [, menuTop] = await player.highlightedRow();
        found.push({ playing, paused: await player.pixelsOf("ink", menuTop) });
      }
      return found;
    };
    const [bare, worded] = [await inkWith(""), await inkWith(`${brief}\n${hint}`)];
    const words = worded.map(({ playing, paused }, i) => [playing - bare[i].playing, paused - bare[i].paused]);
    const [both, briefAlone] = words[0];
    assert.ok(both > briefAlone && briefAlone > 1000, `${words[0]}`);
    assert.deepEqual(words, Array(sizes.length).fill(words[0]));
  },
  PHONE,
);

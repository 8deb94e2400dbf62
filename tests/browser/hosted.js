// Tests against a real `hullcast host`.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

import { HULLCAST, until } from "./player.js";
import { browserTest } from "./support.js";

export const stored = (page, name) => page.evaluate((key) => localStorage.getItem(key), `hullcast.${name}`);

/** The stored career's numbers, by name. */
export async function careerOf(page) {
  const lines = [...(await stored(page, "progress")).matchAll(/^([a-z-]+): (\d+)$/gm)];
  return Object.fromEntries(lines.map(([, key, value]) => [key, Number(value)]));
}

/** `body` gets a way to start programs, which end with it, and the host. */
export function hostedTest(name, words, body) {
  browserTest(name, async (player, page) => {
    const started = [];
    const start = (program, args, env) => {
      const process_ = spawn(program, args, { env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "ignore"] });
      const lines = [];
      createInterface(process_.stdout).on("line", (line) => lines.push(line));
      const says = async (pattern) => until(() => lines.find((line) => pattern.test(line)), Boolean);
      started.push(process_);
      return { process: process_, says };
    };
    try {
      const host = start(HULLCAST, ["host", ...words, "--port", "0"]);
      const link = await host.says(/^http/);
      await body({ player, page, host, link, start });
      player.requests = player.requests.filter((url) => !url.startsWith(new URL(link).origin));
      await page.goto("about:blank");
    } finally {
      for (const each of started.reverse()) if (each.kill()) await once(each, "exit");
    }
  });
}

/** Resolves to what a screen reader is told of it. */
export const lobbyHasCome = (player) => until(() => player.page.textContent("#spoken-notice"), (text) => text.includes("Contract: "));

export async function readyUp(player) {
  await lobbyHasCome(player);
  await player.press("Home", "Enter");
  await player.waitFor("Play");
}

export async function readyForNextContract(player) {
  const shown = await lobbyHasCome(player);
  const contractIn = (text) => text.match(/Contract: [^.]*/)[0];
  await player.press("Home", "ArrowDown", "ArrowRight");
  await until(() => lobbyHasCome(player), (text) => contractIn(text) !== contractIn(shown));
  await readyUp(player);
}

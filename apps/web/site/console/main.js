/** Chooses what the board follows: a recording, or a live run. */

import { download } from "../download.js";
import { InputError } from "../engine.js";
import { sourceName, watchFiles } from "../files.js";
import { Board } from "./board.js";
import { watchConnection } from "./connection.js";
import { DoomGames } from "./doom.js";
import { element, input, showNotice } from "./dom.js";
import { HomeGames } from "./home_games.js";
import { picked } from "./picker.js";
import { openReplay } from "./replay.js";

/** @import { Arcade } from "./home_games.js" */
/** @import { Source } from "./timeline.js" */

const SECONDS_BETWEEN_RUNS = 2;
const LONGEST_FRAME = 0.25;

const query = new URLSearchParams(location.search);
const page = query.get("mind") === "model" ? "model" : "pilot";
const board = new Board();
/** @type {Arcade} */
const arcade = query.get("game") === "doom" ? new DoomGames() : new HomeGames(page === "model");
/** @type {Blob | undefined} the one that Replay goes back to */
let recording;
/** @type {File | undefined} a recording that waits for Wolfenstein's files */
let waiting;
let switching = Promise.resolve();
let secondsOver = 0;

/**
 * One at a time, since the module holds one. If it fails, the last source goes on.
 * @param {() => Promise<Source>} open
 * @param {string} [file] that any fault is in
 */
function switchTo(open, file) {
  secondsOver = -Infinity;
  switching = switching.then(async () => {
    try {
      board.follow(await open());
      showNotice();
      secondsOver = 0;
    } catch (error) {
      const line = error instanceof InputError && error.line ? `:${error.line}` : "";
      showNotice(`${file ? `${file}${line}: ` : ""}${/** @type {Error} */ (error).message}`);
    }
  });
}

/** @param {Blob} file */
async function replay(file) {
  const source = await openReplay(file);
  recording = file;
  return source;
}

async function shippedRecording() {
  const response = await fetch(new URL(`${page}.json`, import.meta.url));
  if (!response.ok) throw new Error(`The example recording could not be loaded: status ${response.status}`);
  return response.blob();
}

/** A live run gives way to its own recording. */
async function replayLatest() {
  const { source } = board;
  if (source && !source.about) return replay(new Blob([await source.save()]));
  return replay(recording ?? (await shippedRecording()));
}

/**
 * The recording among some files. A game's folder may hold other JSON.
 * @param {File[]} files
 */
async function recordingAmong(files) {
  for (const file of files.filter(({ name }) => /\.json$/i.test(name))) {
    if (files.length === 1 || (await file.slice(0, 1 << 16).text()).includes("hullcast recording")) return file;
  }
  return undefined;
}

/** @param {File[]} files */
async function openFiles(files) {
  const json = await recordingAmong(files);
  const others = files.filter((file) => file !== json);
  const open = async () => {
    if (arcade.driver === "model") arcade.driver = "wall-follower";
    const picks = others.length ? await arcade.take(others) : {};
    const file = json ?? (picks.game === "wolf3d" ? waiting : undefined);
    waiting = undefined;
    if (!file) return arcade.start(picks);
    return replay(file).catch((error) => {
      if (error.message.includes("Wolfenstein")) waiting = file;
      throw error;
    });
  };
  switchTo(open, json?.name ?? sourceName(files));
}

/** @param {number} elapsed */
function playThrough(elapsed) {
  const { source, transport } = board;
  if (!source || source.about || !source.outcome || !input("play-through").checked || !transport.playing) return;
  // Nothing that costs money starts by itself.
  if (source.status) return;
  secondsOver += elapsed;
  if (secondsOver > SECONDS_BETWEEN_RUNS) switchTo(() => arcade.playOn(source.outcome));
}

async function exportRecording() {
  const time = new Date().toISOString().slice(0, 19).replaceAll(":", "-");
  if (board.source) download(`hullcast-${time}.json`, await board.source.save());
}

/** @param {number} last milliseconds */
function runFrames(last) {
  requestAnimationFrame((now) => {
    const elapsed = Math.min(Math.max(now - last, 0) / 1000, LONGEST_FRAME);
    board.frame(elapsed);
    playThrough(elapsed);
    runFrames(now);
  });
}

const startPicked = () => switchTo(() => arcade.start(picked()));
/** @param {string} driver */
function startDriver(driver) {
  arcade.driver = driver;
  startPicked();
}

document.body.dataset.page = page;
element("site-links").hidden = arcade instanceof DoomGames;
element(`page-${page}`).ariaCurrent = "page";
watchConnection(() => startDriver("model"));
element("mode-local").addEventListener("click", () => startDriver("wall-follower"));
element("mode-model").addEventListener("click", () => board.source?.status || element("connect-start").click());
element("mode-replay").addEventListener("click", () => board.source?.about || switchTo(replayLatest));
element("mode-live").addEventListener("click", () => board.source?.advance || startPicked());
element("take-command").addEventListener("click", () => {
  startPicked();
  switching.then(() => element("order").focus());
});
element("picker").addEventListener("change", startPicked);
element("sources").addEventListener("submit", (event) => {
  event.preventDefault();
  startPicked();
});
element("export").addEventListener("click", () => exportRecording().catch((error) => showNotice(error.message)));
element("notice-close").addEventListener("click", () => showNotice());
watchFiles(input("files"), openFiles);

if (query.has("live")) startPicked();
else switchTo(replayLatest);
runFrames(performance.now());

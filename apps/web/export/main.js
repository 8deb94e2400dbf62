/** The page of an exported game: it fetches the module and the game's zip, and plays that game alone. */

import { Devices, runFrames } from "../game/devices.js";
import { Game } from "../game/game.js";
import { MadeGame } from "../game/made_game.js";
import { element, setCaption, showNotice, showProgress } from "../game/stage.js";
import { listZip } from "../game/zip.js";
import { Engine, InputError } from "../site/engine.js";

/** Of the loading bar. The rest is for decoding. */
const DOWNLOAD_SHARE = 0.8;

const site = /** @type {{engine: string, game: string, bytes: string}} */ (document.body.dataset);
const name = element("name").textContent ?? "";
let downloaded = 0;

/** @param {string} file */
async function download(file) {
  const response = await fetch(file).catch(() => {
    const sandboxed = "A sandboxed frame needs allow-same-origin, or a host that allows every origin.";
    throw new InputError(`${file} could not be fetched. ${origin === "null" ? sandboxed : "Check the connection, and reload."}`);
  });
  if (!response.ok || !response.body) throw new InputError(`The site did not send ${file} (status ${response.status}).`);
  const reader = response.body.getReader();
  const parts = [];
  for (let part; (part = (await reader.read()).value); ) {
    parts.push(part);
    downloaded += part.length;
    showProgress((DOWNLOAD_SHARE * downloaded) / Number(site.bytes));
  }
  return new Blob(parts);
}

/** The other files are named by their content, so only this page can be out of date. One reload mends that. */
async function reloadIfStale() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (visit?.type === "reload") return false;
  const newest = await fetch(location.href, { cache: "no-cache" }).then((response) => response.text(), () => "");
  const isStale = newest.includes("data-game=") && !(newest.includes(site.engine) && newest.includes(site.game));
  if (isStale) location.reload();
  return isStale;
}

/** For a game with no picture: its initial, in its colours. */
function letterIcon() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 64, height: 64 });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const { color } = getComputedStyle(element("name"));
  context.fillStyle = getComputedStyle(document.body).backgroundColor;
  context.fillRect(0, 0, 64, 64);
  Object.assign(context, { fillStyle: color, font: "bold 52px sans-serif", textAlign: "center" });
  context.fillText([...name][0] ?? "", 32, 51);
  return canvas.toDataURL();
}

async function load() {
  const loadEngine = async () => Engine.from(await (await download(site.engine)).arrayBuffer());
  const [engine, zip] = await Promise.all([loadEngine(), download(site.game)]);
  /** @param {number} share */
  const onProgress = (share) => showProgress(DOWNLOAD_SHARE + (1 - DOWNLOAD_SHARE) * share);
  try {
    return { engine, madeGame: await MadeGame.load(engine, await listZip(zip), { isChecked: true, onProgress }) };
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.describe(site.game)) : error;
  }
}

/** @param {{engine: Engine, madeGame: MadeGame}} loaded */
function play({ engine, madeGame }) {
  element("icon").setAttribute("href", madeGame.icon ? URL.createObjectURL(madeGame.icon) : letterIcon());
  if (madeGame.language) document.documentElement.lang = madeGame.language;
  const game = new Game(engine, { storagePrefix: madeGame.storagePrefix, hosted: false, exported: true });
  const asked = new URLSearchParams(location.search);
  const pilot = { quiet: asked.get("style") === "quiet", handicap: asked.get("handicap") === "yes" };
  game.open({ madeGame, piloted: asked.get("driver") === "pilot", ...pilot });
  const devices = new Devices(engine, game);
  // The click that started a frame may count, and the title's music then plays at once.
  devices.audio.wake();
  // The browser would leave the game to show a file that is dropped on it.
  for (const type of ["dragover", "drop"]) addEventListener(type, (event) => event.preventDefault());
  addEventListener("beforeunload", (event) => parent === window && game.hasStake(false) && event.preventDefault());
  const followScreen = () => {
    if (setCaption(game.caption)) document.title = game.screenName === "Title" ? name : game.caption;
  };
  followScreen();
  if (madeGame.hasSilentSounds) showNotice("This browser cannot play some of the game's sounds.");
  runFrames(name, (seconds) => {
    devices.advance(seconds);
    if (game.wantsGpu) game.loseGpu("this page has no GPU cast");
    followScreen();
    devices.present();
  });
  element("cover").remove();
}

/** @param {string} text */
function fail(text) {
  element("progress").remove();
  Object.assign(element("failure"), { textContent: text, hidden: false });
}

if (location.protocol === "file:") {
  fail(
    "A browser will not start this game from a file on disk. Upload its zip to itch.io, or its three files to any web " +
      "host. To try it here, run “python3 -m http.server --bind 127.0.0.1” in this folder, and open the address " +
      "that it prints.",
  );
} else {
  const isReloading = reloadIfStale();
  try {
    const loaded = await load();
    if (!(await isReloading)) play(loaded);
  } catch (error) {
    const needs = `It needs Chrome 103, Firefox 113, Safari 16.4 or later, and its files whole. (${error})`;
    if (!(await isReloading)) fail(`The game could not start. ${error instanceof InputError ? error.message : needs}`);
  }
}

/** The backend for DOOM, which runs in this page's server. python/hullcast/doom/console.py is the other side. */

import { SnapshotImages } from "./snapshot_images.js";
import { showNotice } from "./dom.js";
import { openReplay } from "./replay.js";
import { Timeline } from "./timeline.js";

/** @import { Backend, RunOptions } from "./controller.js" */
/** @import { Fields } from "./dom.js" */
/** @import { Picks } from "./picker.js" */
/** @import { Source } from "./timeline.js" */

/** @typedef {{snapshots: Fields[], seconds: number, outcome: string, view: string}} Progress */

const STEP_SECONDS = 2 / 35;
const MAX_BACKLOG_SECONDS = 0.5;
const NOT_RUNNING = "DOOM is not running here. Start it with: python -m hullcast.doom --console";
const WRONG_FILE = "only DOOM's recordings open here. To play a WAD, name it with --wad.";

/**
 * A fault comes with an error's status, so it is never taken for an answer.
 * @type {(call: string, asked: object) => Promise<Blob>}
 */
async function post(call, asked) {
  const response = await fetch(`doom/${call}`, { method: "POST", body: JSON.stringify(asked) }).catch(() => undefined);
  const body = response?.ok && (await response.blob().catch(() => undefined));
  if (body) return body;
  throw new Error((await response?.json().catch(() => undefined))?.fault ?? NOT_RUNNING);
}

/** @type {(call: string, asked: object) => Promise<any>} */
const ask = async (call, asked) => JSON.parse(await (await post(call, asked)).text());

/** @implements {Source} */
class DoomRun {
  timeline = new Timeline();
  length = 0;
  outcome = "";
  driver = "pilot";
  #run;
  #images = new SnapshotImages();
  #view = "";
  #accumulator = 0;
  #isAsking = false;
  /** After a fault it asks nothing more until it is paused and played again, or stepped. */
  #hasFailed = false;
  /** @type {Promise<unknown>} */
  #lastCall = Promise.resolve();
  #isClosed = false;
  /** @type {Promise<Blob | undefined> | undefined} fetched as soon as it ends, so that it outlasts the server */
  #recording;

  /** @param {Progress & {run: string, title: string, vocabulary: Source["vocabulary"]}} started */
  constructor(started) {
    this.#run = started.run;
    this.title = started.title;
    this.vocabulary = started.vocabulary;
    this.#take(started);
    addEventListener("pagehide", this.#leave);
  }

  /** @param {PageTransitionEvent} event */
  #leave = ({ persisted }) => persisted || this.close();

  /** @param {Progress} progress */
  #take({ snapshots, seconds, outcome, view }) {
    for (const snapshot of snapshots) this.timeline.add(snapshot);
    [this.length, this.outcome, this.#view] = [seconds, outcome, view];
    if (outcome) this.#recording = post("recording", { run: this.#run }).catch(() => undefined);
  }

  /**
   * One at a time, so that the snapshots come in order.
   * @type {(call: string, asked: object) => Promise<void>}
   */
  #play(call, asked) {
    const played = this.#lastCall.then(async () => {
      const progress = await ask(call, { run: this.#run, ...asked });
      if (!this.#isClosed) this.#take(progress);
    });
    this.#lastCall = played.catch(() => {});
    return played;
  }

  /** @param {number} seconds */
  advance(seconds) {
    if (!seconds) this.#hasFailed = false;
    this.#accumulator = this.#hasFailed ? 0 : Math.min(this.#accumulator + seconds, MAX_BACKLOG_SECONDS);
    if (this.#isAsking || this.outcome || this.#accumulator < STEP_SECONDS) return;
    this.#isAsking = true;
    const asked = this.#accumulator - (this.#accumulator % STEP_SECONDS);
    this.#accumulator -= asked;
    this.#play("advance", { seconds: asked })
      .catch((error) => {
        [this.#hasFailed, this.#accumulator] = [true, 0];
        if (!this.#isClosed) showNotice(error.message);
      })
      .then(() => (this.#isAsking = false));
  }

  step() {
    this.advance(2.01 * STEP_SECONDS);
  }

  close() {
    this.#isClosed = true;
    removeEventListener("pagehide", this.#leave);
    navigator.sendBeacon("doom/release", JSON.stringify({ run: this.#run }));
  }

  pictures() {
    return this.#images.pictures({ ...this.timeline.at(this.length), viewPicture: this.#view });
  }

  /** @param {string} text */
  order(text) {
    return this.#play("order", { text });
  }

  async save() {
    return (await this.#recording) ?? post("recording", { run: this.#run });
  }
}

/** @implements {Backend} */
export class DoomBackend {
  /** @type {{name: string, maps: string[]}[]} */
  #wads = [];
  /** @type {string[]} */
  #skills = [];
  /** @type {Picks} from the command line */
  #defaults = {};

  async load() {
    if (!this.#wads.length) ({ wads: this.#wads, skills: this.#skills, picks: this.#defaults } = await ask("choices", {}));
  }

  /** @param {Picks} picks */
  fieldsFor(picks) {
    const { wad, map, skill, learns } = { ...this.#defaults, ...picks };
    const { maps } = this.#wads[Number(wad)];
    return [
      { name: "wad", label: "WAD", value: wad, choices: this.#wads.map(({ name }, i) => [String(i), name]) },
      { name: "map", label: "Map", value: maps.includes(map) ? map : maps[0], choices: maps.map((name) => [name, name]) },
      { name: "skill", label: "Skill", value: skill, choices: this.#skills.map((name, i) => [String(i + 1), name]) },
      { name: "learns", label: "Learn", value: Boolean(learns) },
    ];
  }

  /** @param {RunOptions} options */
  async start({ picks, attempt = 0, orders }) {
    return new DoomRun(await ask("start", { ...picks, attempt, orders }));
  }

  /** @param {Picks} picks */
  afterWin(picks) {
    const { maps } = this.#wads[Number(picks.wad)];
    return { picks: { ...picks, map: maps[(maps.indexOf(picks.map) + 1) % maps.length] } };
  }

  /** @returns {Promise<never>} */
  async take() {
    throw new Error(WRONG_FILE);
  }

  /**
   * This server may have no WebAssembly, to draw a recording that carries no pictures.
   * @param {Blob} file
   */
  openReplay(file) {
    return openReplay(file, async (about) => {
      if (about.format !== "hullcast recording") throw new Error(`it is not a whole recording, and ${WRONG_FILE}`);
      if (about.pictures) throw new Error("the recording has no steps, or is from a newer version of Hullcast.");
      throw new Error("it is a recording of Hullcast's own game. Open it in the console that hullcast serve shows.");
    });
  }
}

/** DOOM, played by the program that serves this page. python/hullcast/doom/console.py is the other side. */

import { Album } from "./album.js";
import { showNotice } from "./dom.js";
import { showPicker } from "./picker.js";
import { Timeline } from "./timeline.js";

/** @import { Arcade } from "./home_games.js" */
/** @import { Source } from "./timeline.js" */

const STEP_SECONDS = 2 / 35;
const MOST_OWED = 0.5;

/** @type {(call: string, asked: object) => Promise<Response>} */
async function post(call, asked) {
  const response = await fetch(`doom/${call}`, { method: "POST", body: JSON.stringify(asked) }).catch(() => undefined);
  if (!response?.ok) throw new Error("DOOM is not running here. Start it with: python -m hullcast.doom --console");
  return response;
}

/** @type {(call: string, asked: object) => Promise<any>} */
async function ask(call, asked) {
  const answer = await (await post(call, asked)).json();
  if (answer.fault) throw new Error(answer.fault);
  return answer;
}

/** @implements {Source} */
class DoomRun {
  timeline = new Timeline();
  length = 0;
  outcome = "";
  driver = "pilot";
  #run;
  #album = new Album();
  #view = "";
  #owed = 0;
  #isAsking = false;
  #isClosed = false;

  /** @param {{run: number, vocabulary: Source["vocabulary"]}} started */
  constructor({ run, vocabulary }) {
    this.#run = run;
    this.vocabulary = vocabulary;
  }

  /** @param {number} seconds */
  advance(seconds) {
    this.#owed = Math.min(this.#owed + seconds, MOST_OWED);
    if (this.#isAsking || this.outcome || this.#owed < STEP_SECONDS) return;
    this.#isAsking = true;
    const asked = this.#owed - (this.#owed % STEP_SECONDS);
    this.#owed -= asked;
    ask("advance", { run: this.#run, seconds: asked }).then(
      (answer) => {
        for (const snapshot of answer.snapshots) this.timeline.add(snapshot);
        [this.length, this.outcome, this.#view] = [answer.seconds, answer.outcome, answer.view];
        this.#isAsking = false;
      },
      // A run that is being replaced is refused a moment before it is closed.
      (error) => setTimeout(() => this.#isClosed || showNotice(error.message), 1000),
    );
  }

  step() {
    this.advance(2.01 * STEP_SECONDS);
  }

  close() {
    this.#isClosed = true;
  }

  pictures() {
    return this.#album.pictures({ ...this.timeline.at(this.length), viewPicture: this.#view });
  }

  /** @param {string} text */
  async order(text) {
    await ask("order", { run: this.#run, text });
  }

  async save() {
    return (await post("recording", { run: this.#run })).blob();
  }
}

/** @implements {Arcade} */
export class DoomGames {
  driver = "pilot";

  /** @param {Record<string, string>} picks */
  start(picks) {
    return this.#begin("start", picks);
  }

  playOn() {
    return this.#begin("play_on", {});
  }

  /** @returns {Promise<never>} */
  async take() {
    throw new Error("only DOOM's recordings open here. To play a WAD, name it with --wad.");
  }

  /** @type {(call: string, asked: object) => Promise<Source>} */
  async #begin(call, asked) {
    const started = await ask(call, asked);
    showPicker(started.fields);
    return new DoomRun(started);
  }
}

/** A driver's run of a Hullcast level in this page, as a source. */

import { Courier } from "./model_transport.js";
import { Timeline } from "./timeline.js";

/** @import { Connection } from "./connection.js" */
/** @import { Studio } from "./studio.js" */
/** @import { Source } from "./timeline.js" */

/**
 * @typedef {object} Outing
 * @property {string} level its name
 * @property {Uint8Array} [text] a level file's
 * @property {Map<string, ImageData>} [pictures] that file's textures
 * @property {number} [floor] of Wolfenstein 3D
 * @property {string} driver
 * @property {Connection} [connection] for a model
 * @property {() => boolean} [mayCall] that model
 * @property {string[]} [orders] those that the game has are given at the start
 * @property {number} difficulty
 * @property {bigint} seed
 * @property {boolean} learns
 * @property {boolean} [carriesOn] with what the last floor ended with
 */

const TICK_RATE = 60;
const MOST_TICKS_A_FRAME = 60;

/** @implements {Source} */
export class LiveRun {
  timeline = new Timeline();
  #studio;
  /** @type {Courier | undefined} */
  #courier;
  #mayCall;
  #owed = 0;
  #isStepping = false;
  #started = performance.now();
  /** @type {ImageData | undefined} */
  #eye;

  /**
   * @param {Studio} studio
   * @param {Outing} outing
   */
  constructor(studio, outing) {
    const { engine } = studio;
    const { level, text, floor = 0, driver, difficulty, seed, learns, carriesOn = false } = outing;
    engine.pictures = outing.pictures ?? new Map();
    if (outing.connection) this.#courier = new Courier(studio, outing.connection);
    engine.lend(level, (name) =>
      engine.lend(text, (bytes) =>
        engine.lend(driver, (kind) =>
          studio.checked("start", name, bytes, text?.length ?? 0, floor, kind, difficulty, seed, learns, carriesOn),
        ),
      ),
    );
    this.#studio = studio;
    this.#mayCall = outing.mayCall;
    this.title = level;
    this.driver = driver;
    /** @type {{words: string, meaning: string}[]} */
    this.vocabulary = JSON.parse(engine.takeText(studio.checked("vocabulary")));
    for (const order of outing.orders ?? []) if (this.vocabulary.some(({ words }) => words === order)) this.#give(order);
    this.#tick();
  }

  get length() {
    return this.#studio.call("live_seconds");
  }

  get outcome() {
    const word = this.#studio.call("outcome");
    return word ? this.#studio.engine.text(word) : "";
  }

  get warnings() {
    return this.#studio.engine.takeText(this.#studio.checked("warnings"));
  }

  /** Returns whether a step began. */
  #tick() {
    const snapshot = this.#studio.call("tick");
    if (!snapshot) return false;
    this.timeline.add(JSON.parse(this.#studio.engine.takeText(snapshot)));
    this.#eye = this.#studio.eye();
    return true;
  }

  /** @param {number} seconds */
  advance(seconds) {
    const isHeld = this.#courier && this.status?.held;
    if (seconds > 0 || isHeld || this.outcome) this.#isStepping = false;
    // Its game waits too, or it would come back to find itself shot.
    if (this.#courier && !this.#courier.work((seconds > 0 || this.#isStepping) && !isHeld && !this.outcome)) return;
    if (this.#isStepping) return this.step();
    this.#owed = Math.min(this.#owed + seconds * TICK_RATE, MOST_TICKS_A_FRAME);
    // Rounded, so that frames of about a tick each get exactly one.
    for (; this.#owed > 0.5 && !this.outcome; this.#owed--) this.#tick();
  }

  get status() {
    if (!this.#courier) return undefined;
    const status = JSON.parse(this.#studio.engine.takeText(this.#studio.checked("status")));
    const couldCall = !status.fallback && !this.outcome;
    return { ...status, held: couldCall && !this.#mayCall?.(), away: couldCall && Courier.isAway };
  }

  get byFollower() {
    return Boolean(this.status?.byFollower);
  }

  close() {
    this.#courier?.hangUp();
  }

  /** Game time stands still while a model thinks, so a step can take several frames. */
  step() {
    this.#isStepping = false;
    for (let left = 3 * TICK_RATE; left && !this.outcome && !this.status?.held; left--) {
      this.#isStepping = Boolean(this.#studio.call("must_wait"));
      if (this.#isStepping || this.#tick()) return;
    }
  }

  pictures() {
    return { ...this.#studio.pictures(), eye: this.#eye };
  }

  /** @param {string} order */
  #give(order) {
    this.#studio.engine.lend(order, (address) => this.#studio.checked("order", address));
  }

  /** @param {string} order */
  async order(order) {
    this.#give(order);
    this.step();
  }

  async save() {
    return this.#studio.engine.takeText(this.#studio.checked("export", (performance.now() - this.#started) / 1000));
  }
}

/** A driver's run of a Hullcast level in this page, as a source. */

import { Courier } from "./courier.js";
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
  #owed = 0;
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
    this.driver = driver;
    this.vocabulary = JSON.parse(engine.takeText(studio.checked("vocabulary")));
    this.#tick();
  }

  get length() {
    return this.#studio.call("seconds");
  }

  get outcome() {
    const word = this.#studio.call("outcome");
    return word ? this.#studio.engine.text(word) : "";
  }

  /** Returns whether a step began. */
  #tick() {
    const snapshot = this.#studio.call("tick");
    if (!snapshot) return false;
    this.timeline.add(JSON.parse(this.#studio.engine.takeText(snapshot)));
    this.#eye = this.#studio.eye(0);
    return true;
  }

  /** @param {number} seconds */
  advance(seconds) {
    // Its game waits too, or it would come back to find itself shot.
    if (this.#courier && !this.#courier.work(seconds > 0 && !this.outcome)) return;
    this.#owed = Math.min(this.#owed + seconds * TICK_RATE, MOST_TICKS_A_FRAME);
    // Rounded, so that frames of about a tick each get exactly one.
    for (; this.#owed > 0.5 && !this.outcome; this.#owed--) this.#tick();
  }

  get status() {
    if (!this.#courier) return undefined;
    return { ...JSON.parse(this.#studio.engine.takeText(this.#studio.checked("status"))), away: Courier.isAway };
  }

  close() {
    this.#courier?.hangUp();
  }

  step() {
    for (let left = 3 * TICK_RATE; left && !this.outcome && !this.#tick(); left--);
  }

  pictures() {
    return { ...this.#studio.pictures(0), eye: this.#eye };
  }

  /** @param {string} order */
  async order(order) {
    this.#studio.engine.lend(order, (address) => this.#studio.checked("order", address));
  }

  async save() {
    return this.#studio.engine.takeText(this.#studio.checked("export", (performance.now() - this.#started) / 1000));
  }
}

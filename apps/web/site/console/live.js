/** A driver's run of a Hullcast level in this page, as a source. */

import { ModelTransport } from "./model_transport.js";
import { Timeline } from "./timeline.js";

/** @import { Connection } from "./connection.js" */
/** @import { WasmConsole } from "./wasm_console.js" */
/** @import { Source } from "./timeline.js" */

/**
 * @typedef {object} LiveRunOptions
 * @property {string} level its name
 * @property {Uint8Array} [text] a level file's
 * @property {import("../file_store.js").FileStore} [files] those that it names
 * @property {number} [floor] of Wolfenstein 3D
 * @property {string} driver
 * @property {boolean} [quiet] is the pilot's style
 * @property {boolean} [handicap] the pilot has one
 * @property {Connection} [connection] for a model
 * @property {() => boolean} [mayCall] that model
 * @property {string[]} [orders] those that the game has are given at the start
 * @property {number} difficulty
 * @property {bigint} seed
 * @property {boolean} learns
 * @property {boolean} [carriesOn] with what the last floor ended with
 */

const TICK_RATE = 60;
const MAX_TICKS_A_FRAME = 60;

/** @implements {Source} */
export class LiveRun {
  timeline = new Timeline();
  #wasm;
  /** @type {ModelTransport | undefined} */
  #modelTransport;
  #mayCall;
  #accumulator = 0;
  #isStepping = false;
  #started = performance.now();
  /** @type {ImageData | undefined} */
  #eye;

  /**
   * @param {WasmConsole} wasm
   * @param {LiveRunOptions} options
   */
  constructor(wasm, options) {
    const { engine } = wasm;
    const { level, text, floor = 0, driver, quiet = false, handicap = false, difficulty, seed, learns, carriesOn = false } = options;
    if (options.files) engine.stores.set(0, options.files);
    if (options.connection) this.#modelTransport = new ModelTransport(wasm, options.connection);
    engine.withCopy(level, (name) =>
      engine.withCopy(text, (bytes) =>
        engine.withCopy(driver, (kind) =>
          wasm.checked("start", name, bytes, text?.length ?? 0, floor, kind, quiet, handicap, difficulty, seed, learns, carriesOn),
        ),
      ),
    );
    this.#wasm = wasm;
    this.#mayCall = options.mayCall;
    this.title = level;
    this.driver = driver;
    /** @type {{words: string, meaning: string}[]} */
    this.vocabulary = JSON.parse(engine.takeText(wasm.checked("vocabulary")));
    for (const order of options.orders ?? []) if (this.vocabulary.some(({ words }) => words === order)) this.#give(order);
    this.#tick();
  }

  get length() {
    return this.#wasm.call("live_seconds");
  }

  get outcome() {
    const word = this.#wasm.call("outcome");
    return word ? this.#wasm.engine.text(word) : "";
  }

  get warnings() {
    return this.#wasm.engine.takeText(this.#wasm.checked("warnings"));
  }

  /** Returns whether a step began. */
  #tick() {
    const snapshot = this.#wasm.call("tick");
    if (!snapshot) return false;
    this.timeline.add(JSON.parse(this.#wasm.engine.takeText(snapshot)));
    this.#eye = this.#wasm.eye();
    return true;
  }

  /** @param {number} seconds */
  advance(seconds) {
    const isHeld = this.#modelTransport && this.status?.held;
    if (seconds > 0 || isHeld || this.outcome) this.#isStepping = false;
    // While no call may be made the game pauses too, so that the model is not attacked meanwhile.
    if (this.#modelTransport && !this.#modelTransport.work((seconds > 0 || this.#isStepping) && !isHeld && !this.outcome)) return;
    if (this.#isStepping) return this.step();
    // A fixed time step: the accumulator holds the ticks that are due.
    this.#accumulator = Math.min(this.#accumulator + seconds * TICK_RATE, MAX_TICKS_A_FRAME);
    // Rounded, so that frames of about a tick each get exactly one.
    for (; this.#accumulator > 0.5 && !this.outcome; this.#accumulator--) this.#tick();
  }

  get status() {
    if (!this.#modelTransport) return undefined;
    const status = JSON.parse(this.#wasm.engine.takeText(this.#wasm.checked("status")));
    const couldCall = !status.fallback && !this.outcome;
    return { ...status, held: couldCall && !this.#mayCall?.(), away: couldCall && ModelTransport.isAway };
  }

  get byFollower() {
    return Boolean(this.status?.byFollower);
  }

  close() {
    this.#modelTransport?.abort();
  }

  /** Game time stands still while a model thinks, so a step can take several frames. */
  step() {
    this.#isStepping = false;
    for (let left = 3 * TICK_RATE; left && !this.outcome && !this.status?.held; left--) {
      this.#isStepping = Boolean(this.#wasm.call("must_wait"));
      if (this.#isStepping || this.#tick()) return;
    }
  }

  /** @type {Source["pictures"]} */
  pictures(_, isOverview) {
    return { ...this.#wasm.pictures(undefined, isOverview), eye: this.#eye };
  }

  walls() {
    return this.#wasm.walls(true);
  }

  /** @param {string} order */
  #give(order) {
    this.#wasm.engine.withCopy(order, (address) => this.#wasm.checked("order", address));
  }

  /** @param {string} order */
  async order(order) {
    this.#give(order);
    this.step();
  }

  async save() {
    return this.#wasm.engine.takeText(this.#wasm.checked("export", (performance.now() - this.#started) / 1000));
  }
}

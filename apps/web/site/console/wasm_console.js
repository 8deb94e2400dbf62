/** The console's WebAssembly module, which holds one recording and one live run. ../../console.h is the other side. */

import { Engine } from "../engine.js";
import { jsonImports } from "./json.js";

/** @import { Pictures } from "./timeline.js" */

/** @type {Promise<WasmConsole> | undefined} */
let loading;

/** Only when it is first needed: snapshots that carry pictures do without it. */
export function loadWasmConsole() {
  loading ??= Engine.load("console.wasm", jsonImports).then((engine) => new WasmConsole(engine));
  // So that the next use tries again.
  loading.catch(() => (loading = undefined));
  return loading;
}

export class WasmConsole {
  #handle;

  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
    this.#handle = engine.checked(engine.calls.console_create);
  }

  /** @type {(name: string, ...args: (number | bigint | boolean)[]) => number} */
  call(name, ...args) {
    return this.engine.calls[`console_${name}`](this.#handle, ...args);
  }

  /**
   * For a call that can fail.
   * @type {(name: string, ...args: (number | bigint | boolean)[]) => number}
   */
  checked(name, ...args) {
    return this.engine.checked(this.engine.calls[`console_${name}`], this.#handle, ...args);
  }

  /** @type {(name: string, bytes: Uint8Array) => void} */
  give(name, bytes) {
    this.engine.withCopy(bytes, (address) => this.checked(name, address, bytes.length));
  }

  get floors() {
    const numbers = [];
    for (let floor; (floor = this.call("floor_at", numbers.length)); ) numbers.push(floor);
    return numbers;
  }

  /** @param {number} bitmap */
  #image(bitmap) {
    const [width, height, pixels] = new Uint32Array(this.engine.buffer, bitmap, 3);
    return new ImageData(new Uint8ClampedArray(this.engine.buffer, pixels, 4 * width * height), width);
  }

  /** @param {number} [seconds] into the recording, or with none, of the live run */
  eye(seconds) {
    const { data, width } = this.#image(this.call("eye", seconds === undefined, seconds ?? 0));
    return new ImageData(data.slice(), width);
  }

  /** @param {boolean} isLive */
  walls(isLive) {
    return this.engine.takeText(this.checked("walls", isLive)).split("\n");
  }

  /**
   * They last until the next call.
   * @param {number} [seconds] into the recording, or with none, of the live run
   * @param {boolean} [isOverview] the map is of the whole level
   * @returns {Pictures}
   */
  pictures(seconds, isOverview = false) {
    const view = this.call("view", seconds === undefined, seconds ?? 0);
    const map = this.call("map", seconds === undefined, seconds ?? 0, isOverview);
    const [x, y, zoom] = new Float32Array(this.engine.buffer, map + 12, 3);
    return { view: this.#image(view), map: { picture: this.#image(map), origin: [x, y], zoom } };
  }
}

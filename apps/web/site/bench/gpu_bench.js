/** The sweep and the check of `hullcast bench gpu`, in the page. */

/** @import { Engine } from "../engine.js" */
/** @import { Caster } from "../gpu/caster.js" */

/** @typedef {{cameras: number, columns: number, times: Record<string, number>}} Row times are microseconds */

export const STAGES = ["upload", "compute", "readback"];
const MIN_ROUNDS = 3;
const MAX_ROUNDS = 21;
const MS_A_SIZE = 250;
/** A page's clock is coarse, so quick work is repeated for this long. */
const MIN_MS = 2;

/** @param {number[]} values */
export const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/**
 * Milliseconds a call.
 * @param {() => unknown} work
 */
export function time(work) {
  const start = performance.now();
  let calls = 0;
  for (let batch = 1; performance.now() - start < MIN_MS || !calls; calls += batch, batch *= 2) {
    for (let i = 0; i < batch; i++) work();
  }
  return (performance.now() - start) / calls;
}

export class GpuBench {
  #engine;
  #handle;
  /** @type {Set<Caster>} */
  #loaded = new Set();
  /** @type {Record<string, number>} */
  #round = {};
  #since = 0;

  /**
   * There is one at a time.
   * @param {Engine} engine with bench.wasm
   * @param {string} [level] a built-in one, in place of the rooms
   */
  constructor(engine, level) {
    this.#engine = engine;
    this.#handle = engine.withCopy(level, (name) => engine.checked(engine.calls.web_bench_open, name));
  }

  get sizes() {
    const engine = this.#engine;
    return engine.withCopy(new Uint8Array(16), (address) => {
      engine.calls.web_bench_sizes(address);
      const [count, widths, cameras, columns] = new Int32Array(engine.buffer, address, 4);
      return { count, widths, cameras, columns };
    });
  }

  /**
   * Compares the two casts all round from many places.
   * @param {Caster} caster
   */
  async check(caster) {
    const { hc_gpu_bench_set_sweeps, hc_gpu_bench_cast_vector, hc_gpu_bench_compare } = this.#engine.calls;
    hc_gpu_bench_set_sweeps(this.#handle);
    hc_gpu_bench_cast_vector(this.#handle);
    await this.#cast(caster);
    const address = hc_gpu_bench_compare(this.#handle);
    const found = new DataView(this.#engine.buffer, address);
    return { rays: found.getInt32(0, true), grazes: found.getInt32(4, true), worst: found.getFloat32(8, true) };
  }

  /** @param {number} stage */
  afterStage = (stage) => this.#charge(STAGES[stage]);

  /**
   * @param {number} size
   * @param {{whole: Caster, staged: Caster}} [casters] the second calls `afterStage`
   * @returns {Promise<Row>}
   */
  async measure(size, casters) {
    const { hc_gpu_bench_set_size, hc_gpu_bench_cast_scalar, hc_gpu_bench_cast_vector } = this.#engine.calls;
    hc_gpu_bench_set_size(this.#handle, size);
    /** @type {Record<string, number>[]} */
    const rounds = [];
    const end = performance.now() + MS_A_SIZE;
    while (rounds.length < MIN_ROUNDS || (rounds.length < MAX_ROUNDS && performance.now() < end)) {
      const scalar = time(() => hc_gpu_bench_cast_scalar(this.#handle));
      rounds.push((this.#round = { scalar, vector: time(() => hc_gpu_bench_cast_vector(this.#handle)) }));
      if (!casters) continue;
      this.#since = performance.now();
      await this.#cast(casters.whole);
      this.#charge("gpu");
      await this.#cast(casters.staged);
    }
    const times = Object.keys(rounds[0]).map((name) => [name, 1000 * median(rounds.map((round) => round[name]))]);
    const { cameras, columns } = this.sizes;
    return { cameras, columns, times: Object.fromEntries(times) };
  }

  /** @param {string} name */
  #charge(name) {
    const now = performance.now();
    this.#round[name] = (this.#round[name] ?? 0) + now - this.#since;
    this.#since = now;
  }

  /** @param {Caster} caster */
  #cast(caster) {
    this.#engine.checked(this.#engine.calls.web_bench_begin, caster.dispatcher, !this.#loaded.has(caster));
    this.#loaded.add(caster);
    return caster.finish();
  }
}

/** A run in another program, as a recording that grows. python/hullcast/serving/live.py is the other side. */

import { fields, list } from "../dom.js";
import { openReplay } from "../replay.js";
import { loadWasmConsole } from "../wasm_console.js";

/** @import { Source } from "../timeline.js" */
/** @import { WasmConsole } from "../wasm_console.js" */

const PATIENCE_MS = 20_000;

/** The server did not answer, and may yet. */
export class NoAnswer extends Error {}

/**
 * Resolves to nothing if the server has no such call or run.
 * @type {(call: string, query?: Record<string, string>) => Promise<string | undefined>}
 */
export async function ask(call, query) {
  const lost = () => Promise.reject(new NoAnswer("The program that plays this run does not answer."));
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(`.live/${call}?${new URLSearchParams(query)}`, { signal }).catch(lost);
  const body = await response.text().catch(lost);
  if (response.ok) return body;
  if (response.status !== 404) throw new Error(`The run could not be fetched: status ${response.status}`);
  return undefined;
}

export class WatchedRun {
  #wasm;
  #ticks;
  /** @type {string | undefined} fetched as soon as it ends, so that it outlasts the server */
  #recording;
  /** There is nothing more to fetch. */
  isSettled = false;

  /**
   * The module holds one recording, so show it before the next frame.
   * @param {string} id
   */
  static async open(id) {
    const wasm = await loadWasmConsole();
    if (!wasm.engine.calls.console_extend) throw new Error("console.wasm is older than this page. Install hullcast again.");
    const recording = await ask("recording", { run: id });
    if (recording === undefined) return undefined;
    return new WatchedRun(id, await openReplay(new Blob([recording]), loadWasmConsole), wasm);
  }

  /**
   * @param {string} id
   * @param {Source} source
   * @param {WasmConsole} wasm
   */
  constructor(id, source, wasm) {
    this.id = id;
    this.source = source;
    this.#wasm = wasm;
    this.#ticks = String(source.about?.ticks);
    source.isGrowing = source.outcome === "unfinished";
    if (source.isGrowing) source.outcome = "";
  }

  get isKept() {
    return this.#recording !== undefined;
  }

  async save() {
    const recording = this.#recording ?? (await ask("recording", { run: this.id }));
    if (recording === undefined) throw new Error("The program no longer has this run.");
    return recording;
  }

  /** @param {import("../dom.js").Fields} progress whose first step may be the last that is here */
  #extend({ ticks, scenes, driver, steps, panels }) {
    const { source } = this;
    this.#wasm.give("extend", new TextEncoder().encode(JSON.stringify({ ticks, scenes })));
    this.#ticks = String(ticks);
    source.length = this.#wasm.call("replay_seconds");
    fields(source.about).driver = driver;
    const last = source.timeline.snapshots.at(-1);
    const allPanels = list(panels, Infinity);
    list(steps, Infinity).forEach((step, i) => {
      if (last && i === 0) last.outcome = fields(step).outcome;
      else source.timeline.add({ ...fields(allPanels[i]), ...fields(step) });
    });
  }

  /** @param {boolean} isReplaced another run has begun, so this one goes no further */
  async update(isReplaced) {
    const steps = String(Math.max(this.source.timeline.snapshots.length - 1, 0));
    const answer = await ask("progress", { run: this.id, ticks: this.#ticks, steps });
    const progress = JSON.parse(answer ?? "{}");
    if (answer) this.#extend(progress);
    this.source.isGrowing = Boolean(answer && !progress.outcome && !isReplaced);
    if (this.source.isGrowing) return;
    this.source.outcome = progress.outcome ?? "unfinished";
    this.#recording = await ask("recording", { run: this.id });
    this.isSettled = true;
  }
}

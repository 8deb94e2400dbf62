/** Runs the benchmark, and shows each result as it comes. */

import { element, make } from "../console/dom.js";
import { Engine } from "../engine.js";
import { Caster } from "../gpu/caster.js";
import { summaryOf } from "./summary.js";
import { raceFrames } from "./frames.js";
import { duration, plot } from "./plot.js";
import { STAGES, GpuBench } from "./gpu_bench.js";

/** @import { Row } from "./gpu_bench.js" */

const FRAME_SIZES = [[320, 200], [1280, 720]];

let drawPlots = () => {};
addEventListener("resize", () => drawPlots());

/** @type {(id: string, words: string) => void} */
const say = (id, words) => void (element(id).textContent = words);
const letPaint = () => new Promise((resume) => setTimeout(resume, 20));

/** @type {(id: string, cells: string[]) => void} */
const addRow = (id, cells) => element(id).append(make("tr", {}, ...cells.map((cell) => make("td", {}, cell))));

/** @type {(engine: Engine, bench: GpuBench) => Promise<{whole: Caster, staged: Caster} | undefined>} */
async function openCasters(engine, bench) {
  try {
    const whole = await Caster.open(engine);
    const staged = await Caster.open(engine, { afterStage: bench.afterStage });
    const { rays, grazes, worst } = await bench.check(whole);
    say("adapter", `${whole.name}${whole.isSoftware ? ": a software adapter, which says nothing of a real GPU" : ""}.`);
    say("agreement", `Of ${rays} rays all round, ${grazes} landed on another cell, and the rest agree within ${Number(worst.toPrecision(2))}.`);
    return { whole, staged };
  } catch (error) {
    say("adapter", `Only the CPU is timed: ${/** @type {Error} */ (error).message}.`);
    return undefined;
  }
}

/** @param {Engine} engine */
async function run(engine) {
  const bench = new GpuBench(engine);
  const casters = await openCasters(engine, bench);
  const { count, widths } = bench.sizes;
  /** @type {Row[]} */
  const rows = [];
  element("stages-card").hidden = !casters;
  drawPlots = () => {
    plot(element("by-columns"), rows.slice(0, widths), "columns");
    plot(element("by-cameras"), rows.slice(widths), "cameras");
  };
  for (let size = 0; size < count; size++) {
    say("finding", `Measuring ${size + 1} of ${count}…`);
    await letPaint();
    const row = await bench.measure(size, casters);
    rows.push(row);
    for (const [id, names] of Object.entries({ rows: ["scalar", "vector", "gpu"], stages: STAGES })) {
      const times = names.map((name) => (name in row.times ? duration(row.times[name]) : "–"));
      addRow(id, [String(row.cameras), String(row.columns), ...times]);
    }
    drawPlots();
  }
  casters?.whole.close();
  casters?.staged.close();
  for (const [width, height] of FRAME_SIZES) {
    await letPaint();
    const { wasm, plain } = raceFrames(engine, width, height);
    addRow("frames", [`${width} × ${height}`, duration(wasm), duration(plain), `${(plain / wasm).toFixed(1)}×`]);
  }
  say("finding", casters ? summaryOf(rows, widths) : "There is no GPU to race.");
}

const start = /** @type {HTMLButtonElement} */ (element("start"));
start.addEventListener("click", async () => {
  start.disabled = true;
  for (const id of ["rows", "stages", "frames", "by-columns", "by-cameras", "adapter", "agreement"]) element(id).replaceChildren();
  element("results").hidden = false;
  try {
    await run(await Engine.load("bench.wasm"));
  } catch (error) {
    say("finding", `The benchmark stopped: ${/** @type {Error} */ (error).message}.`);
  }
  start.disabled = false;
});

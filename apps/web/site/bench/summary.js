/** What the benchmark's times come to, in a sentence. */

/** @import { Row } from "./gpu_bench.js" */

/** @param {Row} row */
const gpuWins = ({ times }) => times.gpu < Math.min(times.scalar, times.vector);

/**
 * The size from which the GPU wins at every larger one.
 * @type {(rows: Row[], across: "cameras" | "columns") => number | undefined}
 */
const crossover = (rows, across) => rows.find((_, first) => rows.slice(first).every(gpuWins))?.[across];

/**
 * @param {Row[]} rows
 * @param {number} widths how many of the first are of one camera
 */
export function summaryOf(rows, widths) {
  const columns = crossover(rows.slice(0, widths), "columns");
  const cameras = crossover(rows.slice(widths), "cameras");
  const from = [columns && `${columns} columns of one camera`, cameras && `${cameras} cameras`].filter(Boolean);
  if (from.length) return `The GPU wins from ${from.join(", and from ")}.`;
  const wins = rows.filter(gpuWins).length;
  return wins ? `The GPU won at ${wins} of ${rows.length} sizes, but not at the largest.` : "The CPU won at every size.";
}

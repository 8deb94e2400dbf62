/** Time against size, both on scales of powers. */

/** @import { Row } from "./gpu_bench.js" */

/** In pixels, as the plot is drawn at the size that it is shown. */
const [HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [280, 52, 52, 12, 28];
const [TICK_WIDTH, LINE_HEIGHT] = [40, 14];
const SERIES = { scalar: "scalar", vector: "vector", gpu: "GPU" };

/** @param {number} microseconds */
export function duration(microseconds) {
  const [divisor, unit] = microseconds >= 1e6 ? [1e6, "s"] : microseconds >= 1e3 ? [1e3, "ms"] : [1, "µs"];
  return `${Number((microseconds / divisor).toPrecision(3))} ${unit}`;
}

/** @type {(tag: string, attributes: Record<string, string | number>, words?: string) => SVGElement} */
function shape(tag, attributes, words = "") {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.textContent = words;
  return made;
}

/** @type {(svg: Element, rows: Row[], across: "cameras" | "columns") => void} */
export function plot(svg, rows, across) {
  if (rows.length < 2) return;
  const width = svg.clientWidth;
  const series = Object.entries(SERIES).filter(([name]) => name in rows[0].times);
  /** @type {(row: Row, name: string) => number} */
  const powerOf = (row, name) => Math.log10(Math.max(row.times[name], 0.1));
  const powers = rows.flatMap((row) => series.map(([name]) => powerOf(row, name)));
  const [low, high] = [Math.floor(Math.min(...powers)), Math.ceil(Math.max(...powers) + 0.01)];
  const [first, last] = [rows[0][across], rows[rows.length - 1][across]];
  /** @param {Row} row */
  const xOf = (row) => LEFT + ((width - LEFT - RIGHT) * Math.log(row[across] / first)) / Math.log(last / first);
  /** @param {number} power */
  const yOf = (power) => HEIGHT - BOTTOM - ((HEIGHT - TOP - BOTTOM) * (power - low)) / (high - low);

  const shapes = [];
  let free = 0;
  for (const row of rows) {
    if (xOf(row) < free) continue;
    shapes.push(shape("text", { x: xOf(row), y: HEIGHT - 8, class: "tick" }, String(row[across])));
    free = xOf(row) + TICK_WIDTH;
  }
  for (let power = low; power <= high; power++) {
    shapes.push(shape("path", { d: `M${LEFT} ${yOf(power)}H${width - RIGHT}`, class: "rule" }));
    shapes.push(shape("text", { x: LEFT - 8, y: yOf(power) + 4, class: "scale" }, duration(10 ** power)));
  }
  // From the top down, so that each label can keep below the last.
  series.sort(([a], [b]) => powerOf(rows[rows.length - 1], b) - powerOf(rows[rows.length - 1], a));
  let labelY = 0;
  for (const [name, label] of series) {
    const points = rows.map((row) => [xOf(row), yOf(powerOf(row, name))]);
    shapes.push(shape("polyline", { points: points.join(" "), class: name }));
    shapes.push(...points.map(([cx, cy]) => shape("circle", { cx, cy, r: 3, class: name })));
    labelY = Math.max(points[points.length - 1][1] + 4, labelY + LINE_HEIGHT);
    shapes.push(shape("text", { x: width - RIGHT + 9, y: labelY, class: name }, label));
  }
  svg.setAttribute("viewBox", `0 0 ${width} ${HEIGHT}`);
  svg.replaceChildren(...shapes);
}

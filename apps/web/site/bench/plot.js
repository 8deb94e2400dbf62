/** Time against size, both on scales of powers. */

/** @import { Row } from "./trial.js" */

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [520, 300, 58, 62, 12, 28];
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
  const series = Object.entries(SERIES).filter(([name]) => name in rows[0].times);
  /** @type {(row: Row, name: string) => number} */
  const powerOf = (row, name) => Math.log10(Math.max(row.times[name], 0.1));
  const powers = rows.flatMap((row) => series.map(([name]) => powerOf(row, name)));
  const [low, high] = [Math.floor(Math.min(...powers)), Math.ceil(Math.max(...powers) + 0.01)];
  const [first, last] = [rows[0][across], rows[rows.length - 1][across]];
  /** @param {Row} row */
  const xOf = (row) => LEFT + ((WIDTH - LEFT - RIGHT) * Math.log(row[across] / first)) / Math.log(last / first);
  /** @param {number} power */
  const yOf = (power) => HEIGHT - BOTTOM - ((HEIGHT - TOP - BOTTOM) * (power - low)) / (high - low);

  const shapes = rows.map((row) => shape("text", { x: xOf(row), y: HEIGHT - 8, class: "tick" }, String(row[across])));
  for (let power = low; power <= high; power++) {
    shapes.push(shape("path", { d: `M${LEFT} ${yOf(power)}H${WIDTH - RIGHT}`, class: "rule" }));
    shapes.push(shape("text", { x: LEFT - 8, y: yOf(power) + 4, class: "scale" }, duration(10 ** power)));
  }
  for (const [name, label] of series) {
    const points = rows.map((row) => [xOf(row), yOf(powerOf(row, name))]);
    shapes.push(shape("polyline", { points: points.join(" "), class: name }));
    shapes.push(...points.map(([cx, cy]) => shape("circle", { cx, cy, r: 3, class: name })));
    shapes.push(shape("text", { x: WIDTH - RIGHT + 9, y: points[points.length - 1][1] + 4, class: name }, label));
  }
  svg.setAttribute("viewBox", `0 0 ${WIDTH} ${HEIGHT}`);
  svg.replaceChildren(...shapes);
}

/** What the eye made of a frame, what it has learned, and its score. */

import { contextOf, bytesOf, element, fields, list, make, number, percent, place, showFigures, text } from "./dom.js";

/** @import { Snapshot } from "./timeline.js" */

const [WIDTH, HEIGHT] = [64, 40];

/** As hc_eye_class, with the colour of its pixels and one that can be read as text. */
const CLASSES = [
  ["ceiling", "#1b2547", "#7f92dd"],
  ["floor", "#3d3229", "#c2a286"],
  ["wall", "#7d8c9c", "#aab7c4"],
  ["door", "#22c7e6", "#4fe3ff"],
  ["enemy", "#ff4a3d", "#ff6b5e"],
  ["pickup", "#ffc21a", "#ffc21a"],
  ["other", "#6d4b9c", "#b69cff"],
];

/** @param {unknown} name */
const tintOf = (name) => (CLASSES.find(([each]) => each === name) ?? CLASSES[6])[2];

/**
 * Run-length encoding. Each byte is a run: its class above five bits of length, where class 7 repeats the row above.
 * @param {unknown} runs
 */
function drawClasses(runs) {
  const context = contextOf("reading");
  const kinds = new Uint8Array(WIDTH * HEIGHT);
  let at = 0;
  for (const run of bytesOf(runs).subarray(0, kinds.length)) {
    for (let left = run % 32; left >= 0; left--, at++) kinds[at] = run >> 5 === 7 ? kinds[at - WIDTH] : run >> 5;
  }
  const image = context.createImageData(WIDTH, HEIGHT);
  const colors = CLASSES.map(([, color]) => parseInt(`${color.slice(1)}ff`, 16));
  const pixels = new DataView(image.data.buffer);
  kinds.forEach((kind, i) => pixels.setUint32(4 * i, colors[kind]));
  context.putImageData(image, 0, 0);
}

/** @param {unknown[]} card */
function cardRow([kind, bearing, distance, seconds]) {
  const reach = number(distance) ? `${number(seconds)} s to reach` : "range unknown";
  const parts = [make("b", {}, text(kind)), place(number(distance), number(bearing))];
  return make("li", { style: { "--tint": tintOf(kind) } }, ...parts, make("small", {}, reach));
}

/** @param {unknown[]} card */
function cardBox(card) {
  const [left, top, right, bottom] = [4, 5, 6, 7].map((i) => number(card[i]));
  const insets = [top / HEIGHT, 1 - (right + 1) / WIDTH, 1 - (bottom + 1) / HEIGHT, left / WIDTH];
  return make("div", { style: { inset: insets.map((share) => `${100 * Math.max(share, 0)}%`).join(" ") } });
}

/** @type {(name: string, pairs: unknown[]) => HTMLElement[]} */
function histogramRow(name, pairs) {
  const bars = [];
  for (let i = 0; i + 1 < pairs.length; i += 2) {
    const background = `#${(number(pairs[i]) & 0xffffff).toString(16).padStart(6, "0")}`;
    bars.push(make("span", { style: { background, flex: String(number(pairs[i + 1])) } }));
  }
  return [make("b", { style: { "--tint": tintOf(name) } }, name), make("div", {}, ...bars)];
}

/** @type {unknown} */
let shownHistograms = null;

/** @param {Snapshot} snapshot */
export function showEye(snapshot) {
  const eye = fields(snapshot.eye);
  const cards = list(eye.cards, 4).map((card) => list(card));
  drawClasses(eye.classes);
  element("cards").replaceChildren(...cards.map(cardRow));
  element("boxes").replaceChildren(...cards.filter(([kind]) => kind !== "wall").map(cardBox));
  /** @type {(label: string, marks: unknown) => [string, string, string]} */
  const mark = (label, marks) => [label, percent(list(marks)[1]), `so far; ${percent(list(marks)[0])} now`];
  const { byEye, byDepth, depthScale } = fields(snapshot.ahead);
  /** @type {[string, string, string][]} */
  const ranges = [["Ahead, by eye", text(byEye), `${text(byDepth)} by the depth buffer, at ${text(depthScale)} a step`]];
  showFigures("marks", [
    ...(snapshot.ahead ? ranges : []),
    mark("Agrees with the engine", eye.agreement),
    mark("Range error", eye.rangeError),
    mark("…where a wall's edge shows", eye.edgeRangeError),
  ]);
  if (snapshot.histograms === shownHistograms) return;
  shownHistograms = snapshot.histograms;
  const rows = CLASSES.slice(0, -1).flatMap(([name]) => histogramRow(name, list(fields(shownHistograms)[name])));
  element("histograms").replaceChildren(...rows);
}

/** One step's rays, as a fan from the planner's own point of view, and as the line that it read. */

import { contextOf, element, fields, make } from "../dom.js";
import { FOV, kindColor, raysOf } from "./rays.js";

/** @import { Snapshot } from "../timeline.js" */
/** @import { Ray } from "./rays.js" */

/** The others join the legend while a ray reads them. */
const ALWAYS_IN_LEGEND = ["wall", "door", "exit", "enemy"];
const [LEAST_RANGE, MOST_RINGS] = [3, 6];
const MAX_LINE = 4000;
const UP = -Math.PI / 2;

/** @type {(context: CanvasRenderingContext2D, radius: number, bearing: number, spread: number) => void} */
function traceSector(context, radius, bearing, spread) {
  context.beginPath();
  context.arc(0, 0, radius, UP + bearing - spread / 2, UP + bearing + spread / 2);
}

/** @type {(context: CanvasRenderingContext2D, radius: number, range: number, gap: number) => void} */
function drawRings(context, radius, range, gap) {
  Object.assign(context, { fillStyle: "#0c1626", strokeStyle: "#24394f", lineWidth: 2, textAlign: "left" });
  traceSector(context, radius, 0, FOV);
  context.lineTo(0, 0);
  context.fill();
  context.fillStyle = "#7892a6";
  for (let cells = gap; cells <= range; cells += gap) {
    const ring = (radius * cells) / range;
    traceSector(context, ring, 0, FOV);
    context.stroke();
    context.fillText(cells === gap ? `${cells} cell${cells > 1 ? "s" : ""}` : `${cells}`, ring * Math.SQRT1_2 + 14, -ring * Math.SQRT1_2 + 16);
  }
}

/** @param {Ray[]} rays */
function drawFan(rays) {
  const context = contextOf("fan");
  const { width, height } = context.canvas;
  const radius = height - 98;
  const farthest = Math.max(LEAST_RANGE, ...rays.map(({ distance }) => Math.min(distance, 1e4)));
  const gap = Math.ceil(farthest / MOST_RINGS);
  const range = gap * Math.ceil(farthest / gap);
  context.resetTransform();
  context.clearRect(0, 0, width, height);
  context.translate(width / 2, height - 24);
  Object.assign(context, { font: "20px ui-monospace, Menlo, Consolas, monospace", textBaseline: "middle" });
  drawRings(context, radius, range, gap);
  for (const { distance, kind, bearing } of rays) {
    const color = kindColor(kind);
    traceSector(context, (radius * Math.min(distance, range)) / range, bearing, (0.86 * FOV) / rays.length);
    Object.assign(context, { strokeStyle: color, fillStyle: `${color}70`, lineWidth: 6 });
    context.stroke();
    context.lineTo(0, 0);
    context.fill();
    // Along the ray, and turned over on the left, so that none is upside down.
    context.save();
    context.rotate(UP + bearing);
    context.translate(radius + 10, 0);
    if (bearing < 0) context.rotate(Math.PI);
    Object.assign(context, { fillStyle: color, textAlign: bearing < 0 ? "right" : "left" });
    context.fillText(distance.toFixed(distance < 10 ? 2 : distance < 100 ? 1 : 0), 0, 0);
    context.restore();
  }
  context.fillStyle = "white";
  context.fill(new Path2D("M0-12L11 16 0 9-11 16z"));
}

/** @param {Ray[]} rays */
function showLegend(rays) {
  const read = rays.map(({ kind }) => kind);
  const items = [...new Set([...ALWAYS_IN_LEGEND, ...read])].map((kind) =>
    make("li", { className: read.includes(kind) ? "read" : "", style: { "--tint": kindColor(kind) } }, kind),
  );
  element("legend").replaceChildren(...items);
}

/** @param {string} readings such as " 0.76 wall, 3.01 door" */
function coloredReadings(readings) {
  return readings
    .split(/(\d+\.\d+ \w+,?)/)
    .map((part, i) => (i % 2 ? make("i", { style: { color: kindColor(part.replace(/\S+ |,/g, "")) } }, part) : part));
}

/**
 * Its text is the line, letter for letter, with each field set apart.
 * @param {string} line
 */
function showLine(line) {
  // The note is last, and is the planner's own words, whatever they look like.
  const [, start, note] = /** @type {string[]} */ (line.match(/^(.*?)(note: (?<= \| note: ).*)?$/s));
  const parts = [...start.split(/(?<= \| )(?=(?:health|ammo|last|openings|goal|brief): )/), note].filter(Boolean);
  const shown = parts.map((part) => {
    const [, name = "", value] = /** @type {string[]} */ (part.match(/^([a-z]+:)?(.*)$/s));
    const isShort = name === "health:" || name === "ammo:";
    return make("span", { className: isShort ? "short" : "" }, make("b", {}, name), ...(name === "rays:" ? coloredReadings(value) : [value]));
  });
  element("line").replaceChildren(...shown);
}

/** @param {Snapshot} snapshot */
export function showRays(snapshot) {
  const rays = raysOf(snapshot);
  const { line } = fields(snapshot.observation);
  drawFan(rays);
  showLegend(rays);
  showLine(typeof line === "string" ? line.slice(0, MAX_LINE) : "");
}

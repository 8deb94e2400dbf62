/** The level from above, lit only where a planner's rays have been. */

import { contextOf, element, make } from "../dom.js";
import { Coverage } from "./coverage.js";
import { kindColor, poseOf, raysOf } from "./rays.js";

/** @import { Pictures, Snapshot, Source } from "../timeline.js" */

/** Canvas pixels to one of the map's, so that the rays are sharp. */
const SCALE = 2;
const [DIMMED, HIT_WALL, GLOW] = ["#04070ec8", "#04070e48", "#b9801c"];

/** @type {(width: number, height: number) => CanvasRenderingContext2D} */
const layer = (width, height) =>
  /** @type {CanvasRenderingContext2D} */ (Object.assign(make("canvas", {}), { width, height }).getContext("2d"));

/**
 * Rounded down, so that 100% is all of it.
 * @param {number} share
 */
const percent = (share) => (share > 0 && share < 0.01 ? "under 1%" : `${Math.floor(100 * share)}%`);

/** @type {(context: CanvasRenderingContext2D, snapshot: Snapshot, pixel: number) => void} */
function drawRays(context, snapshot, pixel) {
  const { x, y, heading } = poseOf(snapshot);
  context.lineWidth = 0.8 * pixel;
  for (const { distance, kind, bearing } of raysOf(snapshot)) {
    const [endX, endY] = [x + distance * Math.cos(heading + bearing), y + distance * Math.sin(heading + bearing)];
    context.strokeStyle = context.fillStyle = kind === "wall" ? "#fff6e0" : kindColor(kind);
    context.beginPath();
    context.moveTo(x, y);
    context.lineTo(endX, endY);
    context.stroke();
    context.beginPath();
    context.arc(endX, endY, 2.2 * pixel, 0, 2 * Math.PI);
    context.fill();
  }
}

export class Ground {
  #timeline;
  #coverage;
  /** These two have a pixel a cell, and are laid over the map. */
  #shade;
  #glow;
  #map = layer(1, 1);
  #litCount = 0;

  /** @param {Source} source */
  constructor(source) {
    this.#timeline = source.timeline;
    this.#coverage = new Coverage(source.walls?.() ?? ["#"]);
    const { width, height } = this.#coverage;
    this.#shade = layer(width, height);
    this.#glow = layer(width, height);
    this.#shade.fillStyle = DIMMED;
    this.#glow.fillStyle = GLOW;
    this.#shade.fillRect(0, 0, width, height);
  }

  /**
   * Repaints only the cells that change.
   * @param {number} count
   */
  #light(count) {
    const { cells, width } = this.#coverage;
    const isLit = count > this.#litCount;
    this.#shade.fillStyle = isLit ? HIT_WALL : DIMMED;
    for (const cell of cells.slice(Math.min(count, this.#litCount), Math.max(count, this.#litCount))) {
      const [x, y] = [cell % width, Math.floor(cell / width)];
      for (const each of [this.#shade, this.#glow]) each.clearRect(x, y, 1, 1);
      (isLit && !this.#coverage.isWall(cell) ? this.#glow : this.#shade).fillRect(x, y, 1, 1);
    }
    this.#litCount = count;
  }

  /** @type {(map: NonNullable<Pictures["map"]>, snapshot: Snapshot) => void} */
  #draw({ picture, origin: [originX, originY], zoom }, snapshot) {
    if (!(picture instanceof ImageData)) return;
    const context = contextOf("ground");
    // Cropped to the level, so that it fills its panel.
    const [left, top] = [Math.max(originX, 0), Math.max(originY, 0)];
    const width = SCALE * Math.min(this.#coverage.width * zoom, picture.width);
    const height = SCALE * Math.min(this.#coverage.height * zoom, picture.height);
    if (context.canvas.width !== width || context.canvas.height !== height) Object.assign(context.canvas, { width, height });
    if (this.#map.canvas.width !== picture.width) this.#map = layer(picture.width, picture.height);
    this.#map.putImageData(picture, 0, 0);
    context.imageSmoothingEnabled = false;
    context.setTransform(SCALE, 0, 0, SCALE, -SCALE * left, -SCALE * top);
    context.drawImage(this.#map.canvas, 0, 0);
    context.transform(zoom, 0, 0, zoom, originX, originY);
    context.drawImage(this.#shade.canvas, 0, 0);
    // So that bodies and things on the floor keep their colours.
    context.globalCompositeOperation = "lighten";
    context.drawImage(this.#glow.canvas, 0, 0);
    context.globalCompositeOperation = "source-over";
    drawRays(context, snapshot, 1 / zoom);
  }

  /** @type {(map: Pictures["map"], seconds: number) => void} */
  show(map, seconds) {
    const timeline = this.#timeline;
    const { count, share, modelShare } = this.#coverage.at(timeline.snapshots, timeline.indexAt(seconds));
    this.#light(count);
    if (map) this.#draw(map, timeline.at(seconds));
    element("covered").textContent = percent(share);
    element("covered-before").textContent = modelShare === undefined ? "" : `The model's own reached ${percent(modelShare)}.`;
    element("coverage").style.setProperty("--share", `${100 * share}%`);
  }
}

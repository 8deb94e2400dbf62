/** The cells that a run's rays have crossed or hit. Each step is traced once, however the run is scrubbed. */

import { fields } from "../dom.js";
import { poseOf, raysOf } from "./rays.js";

/** @import { Snapshot } from "../timeline.js" */
/** @import { Ray } from "./rays.js" */

/** In cells. A distance is rounded to hundredths, so a ray may seem to stop just short of its wall. */
const SLACK = 0.015;
/** Any other kind may lie beside its ray's line, which may meet a wall first. */
const MET_ON_THE_LINE = ["wall", "cover", "door", "locked"];

export class Coverage {
  /** @type {number[]} each as y * width + x, in the order that rays first reached them */
  cells = [];
  /** @type {{cells: number, floor: number}[]} how many had been reached by each step */
  #totals = [];
  /** @type {number | undefined} the first step that the wall follower took for a model */
  #takeover;
  #floorCovered = 0;
  #isCovered;
  #walls;
  #floor;

  /** @param {string[]} walls the level's rows, with `#` for a wall */
  constructor(walls) {
    this.width = walls[0].length;
    this.height = walls.length;
    this.#walls = walls.join("");
    this.#floor = this.#walls.replaceAll("#", "").length;
    this.#isCovered = new Uint8Array(this.#walls.length);
  }

  /** @param {number} cell */
  isWall(cell) {
    return this.#walls[cell] === "#";
  }

  /** @param {number} cell */
  #cover(cell) {
    if (this.#isCovered[cell]) return;
    this.#isCovered[cell] = 1;
    this.cells.push(cell);
    if (!this.isWall(cell)) this.#floorCovered++;
  }

  /** @type {(pose: ReturnType<typeof poseOf>, ray: Ray) => void} */
  #trace(pose, { distance, kind, bearing }) {
    const [alongX, alongY] = [Math.cos(pose.heading + bearing), Math.sin(pose.heading + bearing)];
    /** @type {(cell: number, from: number, along: number) => number} */
    const toEdge = (cell, from, along) => (along ? (cell + Number(along > 0) - from) / along : Infinity);
    // A ray that went on through a wall's cell shows that a trigger had opened it.
    const isClearUntil = MET_ON_THE_LINE.includes(kind) ? distance - SLACK : 0;
    let [x, y, entered] = [Math.floor(pose.x), Math.floor(pose.y), 0];
    while (entered <= distance + SLACK && x >= 0 && x < this.width && y >= 0 && y < this.height) {
      const cell = y * this.width + x;
      this.#cover(cell);
      if (this.isWall(cell) && entered && entered >= isClearUntil) return;
      const [edgeX, edgeY] = [toEdge(x, pose.x, alongX), toEdge(y, pose.y, alongY)];
      entered = Math.min(edgeX, edgeY);
      if (edgeX < edgeY) x += Math.sign(alongX);
      else y += Math.sign(alongY);
    }
  }

  /**
   * Up to and including a step: how many of `cells` are covered, and their share of the floor. Once the wall follower
   * has taken over, `modelShare` is the share that the model had reached.
   * @param {Snapshot[]} snapshots which only ever grow
   * @param {number} index
   */
  at(snapshots, index) {
    for (let i = this.#totals.length; i <= index && i < snapshots.length; i++) {
      const snapshot = snapshots[i];
      for (const ray of raysOf(snapshot)) this.#trace(poseOf(snapshot), ray);
      if (snapshot.account && fields(snapshot.plan).by === "wall-follower") this.#takeover ??= i;
      this.#totals.push({ cells: this.cells.length, floor: this.#floorCovered });
    }
    /** @param {number} step */
    const shareAt = (step) => (this.#totals[step]?.floor ?? 0) / (this.#floor || 1);
    const takeover = this.#takeover ?? Infinity;
    return {
      count: this.#totals[index]?.cells ?? 0,
      share: shareAt(index),
      modelShare: index >= takeover ? shareAt(takeover - 1) : undefined,
    };
  }
}

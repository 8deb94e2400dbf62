/** The rays of one step, as a planner was given them. */

import { fields, list, number, text } from "../dom.js";

/** @import { Snapshot } from "../timeline.js" */

/**
 * `distance` is in cells, and `bearing` in radians to the right of straight ahead.
 * @typedef {{distance: number, kind: string, bearing: number}} Ray
 */

/** As HC_PERCEPT_FOV. */
export const FOV = Math.PI / 2;

const KIND_COLORS = new Map(
  Object.entries({
    wall: "#9db8cc",
    door: "#4fe3ff",
    exit: "#7dffb0",
    enemy: "#ff6b5e",
    locked: "#b69cff",
    key: "#fff07a",
    pickup: "#ffb53c",
    cover: "#c9b28a",
    obstacle: "#b58463",
    objective: "#ff7de9",
    survivor: "#c4f06a",
    crew: "#6f9bff",
  }),
);

/** @param {string} kind */
export const kindColor = (kind) => KIND_COLORS.get(kind) ?? "#ffffff";

/**
 * From left to right. A step of the pilot's has none.
 * @param {Snapshot} snapshot
 * @returns {Ray[]}
 */
export function raysOf({ observation }) {
  return list(fields(observation).rays, 64)
    .map(fields)
    .map(({ distance, kind }, i, { length }) => ({
      distance: Math.max(number(distance), 0),
      kind: text(kind),
      bearing: FOV * ((i + 0.5) / length - 0.5),
    }));
}

/**
 * Where they were cast from. The heading is in radians.
 * @param {Snapshot} snapshot
 */
export function poseOf({ pos, angle }) {
  const [x, y] = list(pos, 2);
  return { x: number(x), y: number(y), heading: (number(angle) * Math.PI) / 180 };
}

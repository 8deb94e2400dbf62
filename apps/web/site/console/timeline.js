/** The stream of snapshots that every panel is drawn from, whether it comes from a file or as it happens. */

import { fields, list, number, text } from "./dom.js";

/** @import { Fields } from "./dom.js" */

/**
 * A recording's step together with its panels. docs/recordings.md lists the members.
 * @typedef {Fields & {t: number}} Snapshot
 */

/** @typedef {{t: number, text: string, status: string, reason: string}} Receipt */

/** @typedef {ImageData | ImageBitmap} Picture */

/**
 * Each is missing until it is ready. A place in the level is on the map at origin + place * zoom.
 * @typedef {{view?: Picture, eye?: Picture, map?: {picture: Picture, origin: number[], zoom: number}}} Pictures
 */

/**
 * @typedef {object} Source
 * @property {Timeline} timeline
 * @property {number} length seconds so far
 * @property {string} outcome at the end, or empty
 * @property {boolean} [byFollower] the outcome is the wall follower's, who took over from a model
 * @property {boolean} [isEdited] it is a recording that does not match its checksum
 * @property {boolean} [isGrowing] it is a recording of a run that goes on elsewhere
 * @property {import("./examples/examples.js").Example} [example] it is one that comes with the page
 * @property {(seconds: number, isOverview?: boolean) => Pictures} pictures an overview's map is of the whole level
 * @property {() => string[]} [walls] the level's rows, with `#` for a wall
 * @property {() => Promise<BlobPart>} save the recording
 * @property {Fields} [about] a recording's members. A live source has none, and has those below
 * @property {(seconds: number) => void} [advance] lets that much more happen; 0 is a pause
 * @property {() => void} [step] on to the next snapshot
 * @property {(order: string) => Promise<void>} [order] plays on to its receipt, or rejects with the reason
 * @property {{words: string, meaning: string}[]} [vocabulary]
 * @property {string} [title] of its level
 * @property {string} [warnings] about its level, each on a new line
 * @property {string} [driver] its name
 * @property {Fields} [status] of a model: its account, and whether it is `waiting`, `held` by a change to its
 *   form, or its user is `away`
 * @property {() => void} [close]
 */

/** Sent only now and then, so a snapshot keeps the last. */
const CARRIED_OVER = ["histograms", "memory", "map"];

export class Timeline {
  /** @type {Snapshot[]} */
  snapshots = [];
  /** @type {Receipt[]} */
  receipts = [];

  /** @param {Fields} members */
  add(members) {
    const last = this.snapshots.at(-1);
    /** @type {Snapshot} */
    const snapshot = { ...members, t: Math.max(number(members.t), last?.t ?? 0) };
    for (const name of CARRIED_OVER) snapshot[name] ??= last?.[name];
    for (const receipt of list(snapshot.receipts).map(fields)) {
      const { t } = snapshot;
      this.receipts.push({ t, text: text(receipt.text), status: text(receipt.status), reason: text(receipt.reason) });
    }
    this.snapshots.push(snapshot);
  }

  /** The words of each order that has not been withdrawn. One that is refused still stands. */
  get standingOrders() {
    const latest = new Map(this.receipts.map((receipt) => [receipt.text, receipt.status]));
    return [...latest.keys()].filter((words) => latest.get(words) !== "withdrawn" && words !== "as you were");
  }

  /**
   * Of the snapshot under way, or 0 before the first.
   * @param {number} seconds
   */
  indexAt(seconds) {
    let [first, end] = [0, this.snapshots.length];
    while (end - first > 1) {
      const middle = (first + end) >> 1;
      if (this.snapshots[middle].t <= seconds + 1e-3) first = middle;
      else end = middle;
    }
    return first;
  }

  /**
   * @param {number} seconds
   * @returns {Snapshot}
   */
  at(seconds) {
    return this.snapshots[this.indexAt(seconds)] ?? NOTHING;
  }
}

const NOTHING = { t: 0 };

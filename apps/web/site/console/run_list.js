/** Every run and recording that the page has had, and which of them Replay and Export mean. */

import { download } from "../download.js";
import { element, input, make, showNotice } from "./dom.js";
import { verdictOf } from "./verdict.js";

/** @import { Example } from "./examples/examples.js" */
/** @import { Source } from "./timeline.js" */

/**
 * @typedef {object} Entry
 * @property {string} label
 * @property {HTMLOptionElement} option
 * @property {Source} [source] until another run takes its place
 * @property {Blob} [recording] from then on
 * @property {Example} [example] that it is
 * @property {number} orders that the user gave in it
 * @property {number} calls to a model
 * @property {number} exported the sum of those two when it was last exported
 * @property {boolean} isImported
 */

/** Limits on the runs that have no model's calls and no orders. The others are all kept. */
const [MAX_RUNS, MAX_BYTES] = [50, 500 << 20];
/** A run that was replaced sooner than this was only passed on the way to another pick. */
const MIN_SECONDS = 1;

/** @param {Entry} entry */
const effortIn = ({ orders, calls }) => orders + calls;

/** @param {BlobPart} recording */
export function downloadRecording(recording) {
  download(`hullcast-${new Date().toISOString().slice(0, 19).replaceAll(":", "-")}.json`, recording);
}

export class RunList {
  /** @type {Entry[]} the newest first */
  #entries = [];
  #count = 0;

  /** @param {(entry: Entry) => void} pick */
  constructor(pick) {
    element("runs").addEventListener("change", () => this.selected && pick(this.selected));
    addEventListener("beforeunload", (event) => {
      if (this.#entries.some((entry) => effortIn(entry) > entry.exported)) event.preventDefault();
    });
  }

  get selected() {
    return this.#entries.find(({ option }) => option.selected);
  }

  /** @param {Entry | undefined} entry */
  select(entry) {
    if (entry) entry.option.selected = true;
  }

  /** @type {(label: string, content: {source?: Source, recording?: Blob, example?: Example}) => Entry} */
  #add(label, content) {
    const option = make("option", {}, label);
    const entry = { label, option, ...content, orders: 0, calls: 0, exported: 0, isImported: !content.source };
    this.#entries.unshift(entry);
    element("runs").prepend(option);
    this.show();
    return entry;
  }

  /** @param {Source} source */
  addLive(source) {
    return this.#add(`${++this.#count}. ${source.title}`, { source });
  }

  /** @type {(label: string, recording: Blob, example?: Example) => Entry} */
  addRecording(label, recording, example) {
    return this.#add(label, { recording, example });
  }

  /** @param {Example} example */
  entryOf(example) {
    return this.#entries.find((entry) => entry.example === example);
  }

  /** @param {Entry} entry */
  noteOrder(entry) {
    entry.orders++;
    this.select(entry);
  }

  /** @param {Entry} entry */
  async recordingOf({ source, recording }) {
    return recording ?? new Blob([await /** @type {Source} */ (source).save()]);
  }

  /** @param {Entry} entry */
  async export(entry) {
    const recording = await this.recordingOf(entry);
    entry.exported = effortIn(entry);
    return recording;
  }

  /**
   * What `retire` needs of a live run, taken before the next one starts.
   * @param {Entry} entry
   */
  async record(entry) {
    this.show();
    const source = /** @type {Source} */ (entry.source);
    const recording = await this.recordingOf(entry).catch((/** @type {Error} */ error) => error);
    const isWanted = Boolean(source.outcome || source.length >= MIN_SECONDS || effortIn(entry));
    return { recording, isWanted, ending: verdictOf(source.outcome || "unfinished", source.byFollower).words };
  }

  /** @type {(entry: Entry, record: {recording: Blob | Error, isWanted: boolean, ending: string} | undefined) => void} */
  retire(entry, record) {
    entry.source = undefined;
    entry.option.text = `${entry.label}: ${record?.ending}`;
    if (record?.recording instanceof Blob) entry.recording = record.recording;
    else showNotice(`The last run could not be kept: ${record?.recording.message}`);
    if (!entry.recording || !record?.isWanted) this.#remove(entry);
    let bytes = 0;
    const plain = this.#entries.filter((each) => !each.isImported && !effortIn(each));
    plain.forEach((each, i) => {
      bytes += each.recording?.size ?? 0;
      if (i >= MAX_RUNS || bytes > MAX_BYTES) this.#remove(each);
    });
  }

  /** @param {Entry} entry */
  #remove(entry) {
    entry.option.remove();
    this.#entries = this.#entries.filter((each) => each !== entry);
    if (entry.label.startsWith(`${this.#count}. `)) this.#count--;
  }

  /** Keeps the live run's line up to date. */
  show() {
    input("runs").hidden = this.#entries.length < 2;
    const entry = this.#entries.find(({ source }) => source);
    if (!entry?.source) return;
    const { outcome, byFollower, status } = entry.source;
    const words = `${entry.label}: ${outcome ? verdictOf(outcome, byFollower).words : "so far"}`;
    if (entry.option.textContent !== words) entry.option.textContent = words;
    entry.calls = Number(status?.calls ?? 0);
  }
}

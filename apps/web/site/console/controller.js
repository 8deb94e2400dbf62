/**
 * Decides what the dashboard shows: the live run, or a recording. The live run waits behind a replay, and when another
 * takes its place, its recording stays in the list of runs.
 */

import { Status } from "../engine.js";
import { sourceName } from "../files.js";
import { Dashboard } from "./dashboard.js";
import { showConnectionForm, typedConnection } from "./connection.js";
import { rethrowIn, input, showNotice } from "./dom.js";
import { fetchExample } from "./examples/examples.js";
import { Picker } from "./picker.js";
import { recordingsAmong } from "./replay.js";
import { downloadRecording, RunList } from "./run_list.js";

/** @import { Connection } from "./connection.js" */
/** @import { Example } from "./examples/examples.js" */
/** @import { Field, Picks } from "./picker.js" */
/** @import { Entry } from "./run_list.js" */
/** @import { Source } from "./timeline.js" */

/**
 * @typedef {object} RunOptions
 * @property {Picks} picks
 * @property {number} [attempt] added to the seed
 * @property {boolean} [carriesOn] with what the last floor ended with
 * @property {string[]} [orders] that stand from the start
 * @property {Connection} [connection] only a run that has one calls a model
 * @property {() => boolean} [mayCall] asked before each of its calls
 */

/**
 * What runs the live games.
 * @typedef {object} Backend
 * @property {() => Promise<void>} [load] needed before any other call
 * @property {(picks: Picks) => Field[]} fieldsFor with a default for each pick that is missing
 * @property {(options: RunOptions) => Promise<Source>} start
 * @property {(picks: Picks) => RunOptions} afterWin
 * @property {(files: File[]) => Promise<Picks>} take returns the picks that would play them
 * @property {(file: Blob) => Promise<Source>} openReplay
 */

const SECONDS_BETWEEN_RUNS = 2;
/** For this long into a run that started by itself, Replay and Export still mean the one that has just ended. */
const SECONDS_TO_REACT = 10;

export class Controller {
  #dashboard = new Dashboard((words) => this.#order(words));
  #runs = new RunList((entry) => this.#pickRun(entry));
  #backend;
  #picker;
  /** @type {{source: Source, options: RunOptions, entry: Entry, secondsOver: number} | undefined} */
  #live;
  /** @type {Entry | undefined} */
  #replayed;
  /** @type {File[]} recordings that wait for Wolfenstein's files */
  #waiting = [];
  #secondsToReact = 0;
  #queue = Promise.resolve();
  #isStartQueued = false;
  #isModelQueued = false;
  /** @type {RunOptions | undefined} */
  #starting;

  /** @param {Backend} backend */
  constructor(backend) {
    this.#backend = backend;
    this.#picker = new Picker(backend, () => this.#followPicks());
  }

  get #showsLive() {
    return this.#live !== undefined && this.#dashboard.source === this.#live.source;
  }

  /**
   * Tasks run one at a time. One that fails leaves the page as it was, with a notice.
   * @param {() => Promise<void> | void} task
   */
  #enqueue(task) {
    this.#queue = this.#queue.then(task).catch((error) => showNotice(error.message));
    return this.#queue;
  }

  /**
   * For what the user asks, which also closes the last notice.
   * @param {() => Promise<void> | void} task
   */
  #request(task) {
    return this.#enqueue(async () => {
      showNotice();
      await this.#backend.load?.();
      if (this.#picker.isEmpty) this.#picker.show({});
      await task();
    });
  }

  /** @param {RunOptions} options */
  async #start(options) {
    const old = this.#live;
    const orders = old?.source.timeline.standingOrders;
    this.#starting = options;
    try {
      const record = old && (await this.#runs.record(old.entry));
      const source = await this.#backend.start({ ...options, orders });
      old?.source.close?.();
      if (old) this.#runs.retire(old.entry, record);
      this.#live = { source, options, entry: this.#runs.addLive(source), secondsOver: 0 };
      this.#showLive();
      const unknown = orders?.filter((order) => !source.vocabulary?.some(({ words }) => words === order));
      if (unknown?.length) showNotice(`This game has no such order, so it no longer stands: ${unknown.join(", ")}.`);
    } catch (error) {
      if (!this.#isStartQueued) this.#picker.show(old?.options.picks ?? {});
      throw error;
    } finally {
      this.#starting = undefined;
    }
  }

  #showLive() {
    if (!this.#live) return;
    this.#dashboard.follow(this.#live.source);
    this.#runs.select(this.#live.entry);
    this.#secondsToReact = 0;
  }

  /** Starts a run that calls no model, on what the picker shows by then. */
  restart() {
    if (this.#isStartQueued) return this.#queue;
    this.#isStartQueued = true;
    this.#enqueue(() => void (this.#isStartQueued = false));
    return this.#request(() => this.#start({ picks: this.#picker.picks }));
  }

  showFreeRun() {
    return this.#request(async () => {
      if (!this.#live || this.#live.options.connection) await this.#start({ picks: this.#picker.picks });
      else if (!this.#showsLive) await this.#resumeFreeRun(this.#live.options.picks);
    });
  }

  /** @param {Picks} picks of the run that waits, which may have been changed for a model's */
  async #resumeFreeRun(picks) {
    if (JSON.stringify(picks) === JSON.stringify(this.#picker.picks)) this.#showLive();
    else await this.#start({ picks: this.#picker.picks });
  }

  /**
   * The only way to a run that calls a model. It calls only while the form and the picker show what they do now.
   * @param {Connection} connection
   */
  startModel(connection) {
    // A key that is held down presses Start many times.
    if (this.#isModelQueued) return;
    this.#isModelQueued = true;
    const { picks } = this.#picker;
    const agreed = JSON.stringify([connection, picks]);
    const mayCall = () => JSON.stringify([typedConnection(), this.#picker.picks]) === agreed;
    this.#request(async () => {
      await this.#start({ picks, connection, mayCall });
      showConnectionForm(false);
    }).then(() => (this.#isModelQueued = false));
  }

  /** It comes back paused, or with none, the form opens. */
  showModelRun() {
    return this.#request(() => {
      if (!this.#live?.options.connection || this.#showsLive) return showConnectionForm(true);
      this.#showLive();
      this.#dashboard.playback.playing = false;
    });
  }

  #followPicks() {
    const options = this.#starting ?? (this.#showsLive ? this.#live?.options : undefined);
    if (options?.connection) showConnectionForm(true);
    else if (options) this.restart();
  }

  /**
   * In turn, so that it goes to a run that is on its way, and stands in one that is asked for next.
   * @param {string} words
   */
  #order(words) {
    const given = this.#queue.then(async () => {
      if (!this.#live) return;
      const { source, entry } = this.#live;
      if (source.outcome) throw new Error("This run is over. Send it again in the next one.");
      await source.order?.(words);
      this.#runs.noteOrder(entry);
    });
    this.#queue = given.catch(() => {});
    return given;
  }

  /** @param {Entry} entry */
  async #replay(entry) {
    try {
      const source = await this.#backend.openReplay(await this.#runs.recordingOf(entry));
      this.#dashboard.follow(Object.assign(source, { example: entry.example }));
      this.#replayed = entry;
    } finally {
      this.#runs.select(this.#showsLive ? this.#live?.entry : this.#replayed);
    }
  }

  /** @type {(file: Blob, label: string, example?: Example) => Promise<void>} */
  async #import(file, label, example) {
    const source = await this.#backend.openReplay(file);
    // A copy, since a File cannot be read once it has changed on the disk.
    this.#replayed = this.#runs.addRecording(label, new Blob([await source.save()]), example);
    this.#dashboard.follow(Object.assign(source, { example }));
    this.#runs.select(this.#replayed);
  }

  /** @param {Example} example */
  showExample(example) {
    return this.#request(async () => {
      const entry = this.#runs.entryOf(example);
      await (entry ? this.#replay(entry) : this.#import(await fetchExample(example), example.label, example));
    });
  }

  /** @param {() => Promise<File>} load */
  showLinked(load) {
    return this.#request(async () => this.#importAll([await load()]));
  }

  showReplay() {
    const entry = this.#runs.selected;
    return this.#request(() => (entry && this.#showsLive ? this.#replay(entry) : undefined));
  }

  /** @param {Entry} entry */
  #pickRun(entry) {
    this.#secondsToReact = 0;
    if (!this.#showsLive || entry !== this.#live?.entry) this.#request(() => this.#replay(entry));
  }

  exportSelected() {
    const entry = this.#runs.selected;
    return this.#request(async () => {
      if (!entry) throw new Error("There is no run to export yet.");
      downloadRecording(await this.#runs.export(entry));
    });
  }

  /** @param {File[]} files */
  openFiles(files) {
    return this.#request(async () => {
      const recordings = await recordingsAmong(files);
      const others = files.filter((file) => !recordings.includes(file));
      const picks = others.length ? await this.#backend.take(others).catch(rethrowIn(sourceName(others))) : {};
      if (picks.game === "wolf3d") recordings.push(...this.#waiting.splice(0));
      this.#picker.show({ ...this.#picker.picks, ...(recordings.length ? {} : picks) });
      if (recordings.length) return this.#importAll(recordings);
      if (this.#showsLive && this.#live?.options.connection) return showConnectionForm(true);
      await this.#start({ picks: this.#picker.picks });
      const { title, warnings } = this.#live?.source ?? {};
      if (warnings && picks.game === "own") showNotice(`${title} plays, but some of it has no effect:${warnings}`);
    });
  }

  /** @param {File[]} files */
  async #importAll(files) {
    /** @type {string[]} */
    const faults = [];
    this.#waiting = [];
    for (const file of files) {
      await this.#import(file, file.name).catch((error) => {
        if (error.status === Status.MISSING) this.#waiting.push(file);
        faults.push(`${file.name}: ${error.message}`);
      });
    }
    if (faults.length) throw new Error(faults.join("\n"));
  }

  /** @param {number} elapsed seconds of real time */
  frame(elapsed) {
    // A run that is being replaced stands still, so that its recording is whole.
    this.#dashboard.frame(this.#starting ? 0 : elapsed);
    this.#runs.show();
    const live = this.#live;
    if (!live || !this.#showsLive || !this.#dashboard.playback.playing) return;
    if (this.#secondsToReact > 0) {
      this.#secondsToReact = live.source.outcome ? 0 : this.#secondsToReact - elapsed;
      if (this.#secondsToReact <= 0) this.#runs.select(live.entry);
    }
    if (!live.source.outcome || live.options.connection || !input("play-through").checked) return;
    live.secondsOver += elapsed;
    if (live.secondsOver < SECONDS_BETWEEN_RUNS) return;
    // Once for each run, so that a level that cannot start is not tried for ever.
    live.secondsOver = -Infinity;
    this.#enqueue(() => (live === this.#live ? this.#playOn() : undefined));
  }

  async #playOn() {
    if (!this.#live || this.#isStartQueued) return;
    const { source, options, entry } = this.#live;
    if (!this.#showsLive) return void (this.#live.secondsOver = 0);
    const { picks, attempt = 0 } = options;
    // After a loss, the same seed would end the same way.
    const next = source.outcome === "won" ? { ...this.#backend.afterWin(picks), attempt } : { picks, attempt: attempt + 1 };
    this.#picker.show(next.picks);
    await this.#start(next);
    this.#runs.select(entry);
    this.#secondsToReact = SECONDS_TO_REACT;
  }
}

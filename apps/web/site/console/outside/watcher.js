/** console.html?watch: follows the runs that the page's server publishes. */

import { Dashboard, showRunInfo } from "../dashboard.js";
import { element, onClick, showNotice } from "../dom.js";
import { downloadRecording } from "../run_list.js";
import { ask, NoAnswer, WatchedRun } from "./watched_run.js";

const [POLL_MS, RETRY_MS] = [200, 1000];
/** A page that opens in the middle of a run starts this far back, so that something moves. */
const LEAD_IN_SECONDS = 3;
/** A plan is carried out at once and shown at the game's pace, so the page is often a little behind. */
const MAX_SECONDS_BEHIND = 5;
/** Once there is a new run, the last one is shown for this much longer: if it has more to play, and if not. */
const [SECONDS_TO_FINISH, SECONDS_FOR_VERDICT] = [5, 1];

const NOT_PUBLISHED = "This site has no runs to watch. Open the address that python -m hullcast.mcp gives.";

export class Watcher {
  #dashboard = new Dashboard(() => Promise.reject(new Error("A watched run takes no orders.")));
  /** @type {WatchedRun | undefined} */
  #run;
  /** @type {string | undefined} the id of the server's latest run */
  #latest;
  #secondsSinceLatest = 0;
  #wantsLatest = false;
  #isFirstPoll = true;
  /** @type {"" | "lost" | "failed"} */
  #trouble = "";

  constructor() {
    onClick("catch-up", () => this.#catchUp());
    onClick("export", () => this.#run?.save().then(downloadRecording, (error) => showNotice(error.message)));
    this.#follow();
  }

  get #hasNewer() {
    return this.#latest !== undefined && this.#latest !== this.#run?.id;
  }

  get #secondsBehind() {
    return (this.#run?.source.length ?? 0) - this.#dashboard.playback.seconds;
  }

  /** A pause in the middle of a run holds the page on it. */
  get #isTimeForNewer() {
    if (!this.#run || this.#wantsLatest) return true;
    if (this.#secondsBehind <= 0) return this.#secondsSinceLatest >= SECONDS_FOR_VERDICT;
    return this.#dashboard.playback.playing && this.#secondsSinceLatest >= SECONDS_TO_FINISH;
  }

  /** @param {number} secondsBack */
  #playFromEnd(secondsBack) {
    const { playback } = this.#dashboard;
    playback.seek((this.#run?.source.length ?? 0) - secondsBack);
    playback.playing = true;
  }

  #catchUp() {
    if (this.#hasNewer) this.#wantsLatest = true;
    else this.#playFromEnd(0);
  }

  /** @param {string} id */
  async #open(id) {
    const run = await WatchedRun.open(id);
    if (!run) return;
    this.#run = run;
    this.#dashboard.follow(run.source);
    const { playback } = this.#dashboard;
    if (run.source.isGrowing && (this.#isFirstPoll || this.#wantsLatest)) {
      playback.seconds = Math.max(run.source.length - LEAD_IN_SECONDS, 0);
    }
    this.#wantsLatest = false;
  }

  /** @param {WatchedRun} run */
  async #update(run) {
    const resumes = this.#trouble === "lost" && this.#secondsBehind <= 0;
    const driver = run.source.about?.driver;
    await run.update(this.#hasNewer);
    if (resumes && run.source.isGrowing) this.#dashboard.playback.playing = true;
    if (driver !== run.source.about?.driver) showRunInfo(run.source);
  }

  async #poll() {
    const ids = await ask("runs");
    if (!ids?.startsWith("[")) throw new Error(NOT_PUBLISHED);
    this.#latest = JSON.parse(ids).at(-1);
    if (this.#run && !this.#run.isSettled) await this.#update(this.#run);
    if (this.#latest && this.#hasNewer && this.#isTimeForNewer) await this.#open(this.#latest);
    this.#isFirstPoll = false;
  }

  /** Short requests, since a browser keeps only six connections to a server for all of its tabs. */
  async #follow() {
    while (this.#trouble !== "failed") {
      try {
        await this.#poll();
        this.#trouble = "";
      } catch (error) {
        this.#trouble = error instanceof NoAnswer ? "lost" : "failed";
        this.#latest = undefined;
        if (this.#run) this.#run.source.isGrowing = false;
        if (this.#trouble === "failed") showNotice(/** @type {Error} */ (error).message);
      }
      await new Promise((resolve) => setTimeout(resolve, this.#trouble ? RETRY_MS : POLL_MS));
    }
  }

  get #status() {
    if (this.#trouble === "failed") return "Not watching. Reload to try again.";
    if (this.#trouble) return `The program has stopped. ${this.#run ? "What it sent still plays." : "Waiting for it to start again."}`;
    if (!this.#run) return "Waiting for a run to start.";
    if (this.#hasNewer) return "A new run has started.";
    return this.#run.source.isGrowing ? "Live" : "This run is over. The next will show here.";
  }

  /** @param {number} elapsed seconds of real time */
  frame(elapsed) {
    this.#dashboard.frame(elapsed);
    this.#secondsSinceLatest = this.#hasNewer ? this.#secondsSinceLatest + elapsed : 0;
    const run = this.#run;
    const [status, button] = [element("watch-status"), element("catch-up")];
    if (status.textContent !== this.#status) status.textContent = this.#status;
    status.classList.toggle("live", this.#status === "Live");
    const behind = run?.source.isGrowing ? Math.floor(this.#secondsBehind) : 0;
    const words = this.#hasNewer ? "Go to the new run" : `Skip ${behind} s to now`;
    if (button.textContent !== words) button.textContent = words;
    button.hidden = !run || !(this.#hasNewer || behind >= MAX_SECONDS_BEHIND);
    element("export").hidden = !run?.isKept && (!run || run.isSettled || this.#trouble !== "");
  }
}

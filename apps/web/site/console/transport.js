/** The time being shown, and its controls: play, pause, scrub, step and speed. */

import { brushOf, clock, element, fields, input } from "./dom.js";
import { goalColor } from "./goals.js";
import { planColor } from "./plan_panels.js";

/** @import { Source } from "./timeline.js" */

export class Transport {
  seconds = 0;
  /** @type {Source | undefined} */
  #source;
  #playing = false;
  #ribbonFor = "";

  constructor() {
    element("play").addEventListener("click", () => this.#toggle());
    element("step-back").addEventListener("click", () => this.#step(-1));
    element("step-on").addEventListener("click", () => this.#step(1));
    element("scrub").addEventListener("input", () => this.seek(Number(input("scrub").value)));
    addEventListener("keydown", (event) => this.#press(event));
  }

  /** @param {Source} source */
  follow(source) {
    this.#source = source;
    this.seconds = 0;
    this.#ribbonFor = "";
    this.playing = !(source.about && matchMedia("(prefers-reduced-motion: reduce)").matches);
    input("scrub").max = String(source.length);
  }

  get playing() {
    return this.#playing;
  }

  set playing(playing) {
    this.#playing = playing;
    element("play").ariaLabel = playing ? "Pause" : "Play";
  }

  /** @param {number} seconds */
  seek(seconds) {
    this.playing = false;
    this.seconds = Math.min(Math.max(seconds, 0), this.#source?.length ?? 0);
  }

  #toggle() {
    if (this.#source?.about && this.seconds >= this.#source.length) this.seconds = 0;
    this.playing = !this.playing;
  }

  /** @param {number} direction */
  #step(direction) {
    if (!this.#source) return;
    const { timeline, length, about } = this.#source;
    const index = timeline.indexAt(this.seconds);
    const begun = timeline.at(this.seconds).t < this.seconds - 1e-3;
    this.seek(timeline.snapshots[direction < 0 && begun ? index : index + direction]?.t ?? direction * length);
    if (!about && direction > 0) this.#source.step?.();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.ctrlKey || event.altKey || event.metaKey || target.matches("select, input:not(#scrub)")) return;
    if (event.code === "Space" && !target.matches("button")) this.#toggle();
    else if (event.code === "ArrowLeft") this.#step(-1);
    else if (event.code === "ArrowRight") this.#step(1);
    else return;
    event.preventDefault();
  }

  /** @param {number} elapsed seconds of real time */
  advance(elapsed) {
    const source = this.#source;
    if (!source) return;
    const passed = this.playing ? elapsed * Number(input("speed").value) : 0;
    source.advance?.(passed);
    this.seconds = source.about ? Math.min(this.seconds + passed, source.length) : source.length;
    if (source.about && this.seconds === source.length) this.playing = false;
    input("scrub").value = String(this.seconds);
    element("clock").textContent = clock(this.seconds) + (source.about ? ` / ${clock(source.length)}` : "");
    this.#drawRibbon(source);
  }

  /**
   * The goal at each moment, along the track.
   * @param {Source} source
   */
  #drawRibbon({ timeline, length }) {
    const state = String(timeline.snapshots.length);
    if (state === this.#ribbonFor) return;
    this.#ribbonFor = state;
    const brush = brushOf("ribbon");
    const { width } = brush.canvas;
    for (let x = 0; x < width; x++) {
      const plan = fields(timeline.at((x / width) * length).plan);
      brush.fillStyle = "amount" in plan ? planColor(plan) : goalColor(plan.goal);
      brush.fillRect(x, 0, 1, 1);
    }
  }
}

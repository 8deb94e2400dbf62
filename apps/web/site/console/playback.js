/** The time being shown, and its controls: play, pause, scrub, step and speed. */

import { contextOf, clock, element, fields, input } from "./dom.js";
import { goalColor } from "./goals.js";
import { planColor } from "./plan_panels.js";

/** @import { Source } from "./timeline.js" */

const TEXT_FIELDS = "input:not([type=checkbox], [type=file], [type=range])";
const TAKES_SPACE = "button, summary, select, input:not(#scrub)";

export class Playback {
  seconds = 0;
  /** @type {Source | undefined} */
  #source;
  #playing = false;
  #ribbonFor = "";
  #pointerIsInUse = false;
  /** A control that was only clicked leaves Space and the arrows to playback. */
  #focusIsFromPointer = false;

  constructor() {
    element("play").addEventListener("click", () => this.#toggle());
    element("step-back").addEventListener("click", () => this.#step(-1));
    element("step-on").addEventListener("click", () => this.#step(1));
    element("scrub").addEventListener("input", () => this.seek(Number(input("scrub").value)));
    addEventListener("keydown", (event) => this.#press(event));
    addEventListener("pointerdown", () => (this.#pointerIsInUse = this.#focusIsFromPointer = true));
    addEventListener("focusin", () => (this.#focusIsFromPointer = this.#pointerIsInUse));
  }

  /** @param {Source} source */
  follow(source) {
    this.#source = source;
    this.seconds = 0;
    this.#ribbonFor = "";
    this.playing = !(source.about && matchMedia("(prefers-reduced-motion: reduce)").matches);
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
    const length = this.#source?.length ?? 0;
    // The slider rounds its end.
    this.seconds = seconds > length - 1e-6 ? length : Math.max(seconds, 0);
  }

  #toggle() {
    if (this.#source?.about && !this.#source.isGrowing && this.seconds >= this.#source.length) this.seconds = 0;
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
    const { code, repeat } = event;
    if (code === "Tab") this.#pointerIsInUse = false;
    if (event.ctrlKey || event.altKey || event.metaKey || target.matches(TEXT_FIELDS)) return;
    if (!this.#focusIsFromPointer && target.matches(code === "Space" ? TAKES_SPACE : "select")) return;
    if (!["Space", "ArrowLeft", "ArrowRight"].includes(code)) return;
    event.preventDefault();
    // Some browsers press a button as the key comes up, whatever was done as it went down.
    if (target.matches(TAKES_SPACE) && this.#focusIsFromPointer) target.blur();
    if (code !== "Space") this.#step(code === "ArrowLeft" ? -1 : 1);
    else if (!repeat) this.#toggle();
  }

  /** @param {number} elapsed seconds of real time */
  advance(elapsed) {
    const source = this.#source;
    if (!source) return;
    const passed = this.playing ? elapsed * Number(input("speed").value) : 0;
    source.advance?.(passed);
    this.seconds = source.about ? Math.min(this.seconds + passed, source.length) : source.length;
    if (source.about && !source.isGrowing && this.seconds === source.length) this.playing = false;
    Object.assign(input("scrub"), { max: source.length, value: this.seconds });
    element("clock").textContent = clock(this.seconds) + (source.about ? ` / ${clock(source.length)}` : "");
    this.#drawRibbon(source);
  }

  /**
   * The goal at each moment, along the track.
   * @param {Source} source
   */
  #drawRibbon({ timeline, length, about }) {
    const state = `${timeline.snapshots.length} ${about ? length : ""}`;
    if (state === this.#ribbonFor) return;
    this.#ribbonFor = state;
    const context = contextOf("ribbon");
    const { width } = context.canvas;
    for (let x = 0; x < width; x++) {
      const plan = fields(timeline.at((x / width) * length).plan);
      context.fillStyle = "amount" in plan ? planColor(plan) : goalColor(plan.goal);
      context.fillRect(x, 0, 1, 1);
    }
  }
}

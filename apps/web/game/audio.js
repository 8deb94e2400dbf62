/** Sound: each frame mixes a little more, and schedules it to the sample just ahead of the clock. */

import { MAX_MIX_FRAMES, SAMPLE_RATE } from "./game.js";
import { Music } from "./music.js";

/** @import { Engine } from "../site/engine.js" */
/** @import { Game } from "./game.js" */

/** Latency. With less, one late frame would click; with more, sound trails the picture. */
const LEAD_SECONDS = { least: 0.035, most: 0.12 };

export class AudioOutput {
  #game;
  #music;
  /** @type {AudioContext | undefined} */
  #context;
  #scheduledTo = 0; // in samples, on the context's clock

  /**
   * @param {Engine} engine
   * @param {Game} game
   */
  constructor(engine, game) {
    this.#game = game;
    this.#music = new Music(engine);
    // Kept for good: a phone suspends sound again after a call.
    for (const gesture of ["keydown", "mousedown", "touchend"]) addEventListener(gesture, () => this.wake());
    // A hidden tab gets no frames, but its music would go on.
    document.addEventListener("visibilitychange", () => {
      (document.hidden ? this.#context?.suspend() : this.#context?.resume())?.catch(() => {});
    });
  }

  /** @param {number} frameSeconds how long the last frame took */
  feed(frameSeconds) {
    const context = this.#context;
    if (context?.state !== "running") {
      // Unheard sounds must still run their course, or they would all play at the first gesture.
      this.#game.mix(Math.min(Math.round(frameSeconds * SAMPLE_RATE), MAX_MIX_FRAMES));
      return;
    }
    this.#music.follow(context, this.#game.music);
    const earliest = Math.ceil((context.currentTime + context.baseLatency) * SAMPLE_RATE);
    const lead = Math.min(Math.max(2 * frameSeconds, LEAD_SECONDS.least), LEAD_SECONDS.most);
    const start = Math.max(this.#scheduledTo, earliest);
    const frames = earliest + Math.round(lead * SAMPLE_RATE) - start;
    if (frames <= 0) return;

    const source = new AudioBufferSourceNode(context, { buffer: toBuffer(this.#game.mix(frames)) });
    source.connect(context.destination);
    source.start(start / SAMPLE_RATE);
    this.#scheduledTo = start + frames;
  }

  /** Most browsers allow it only after a key, click or tap. */
  wake() {
    this.#context ??= new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: "interactive" });
    // With no device this fails or never ends, and the game is silent.
    if (this.#context.state !== "running") this.#context.resume().catch(() => {});
  }
}

/** @param {Float32Array} pairs */
function toBuffer(pairs) {
  const buffer = new AudioBuffer({ length: pairs.length / 2, numberOfChannels: 2, sampleRate: SAMPLE_RATE });
  for (const channel of [0, 1]) {
    const samples = buffer.getChannelData(channel);
    for (let i = 0; i < samples.length; i++) samples[i] = pairs[2 * i + channel];
  }
  return buffer;
}

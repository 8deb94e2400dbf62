/** Loops the music that the game asks for. The game keeps only the file, and the browser decodes it. */

import { probe, Use } from "../site/file_store.js";

/** @import { Engine } from "../site/engine.js" */

/** Up to this, a piece is decoded whole, at 23 MB a minute, and loops with no gap. A longer one is streamed. */
const MAX_DECODED_SECONDS = 240;
/** The time constant of a change in volume, so that none clicks. */
const FADE_SECONDS = 0.03;

export class Music {
  #engine;
  #id = 0;
  #gain = 0;
  /** @type {GainNode | undefined} */
  #volume;
  #stop = () => {};

  /** @param {Engine} engine */
  constructor(engine) {
    this.#engine = engine;
  }

  /**
   * @param {AudioContext} context
   * @param {{id: number, bytes: Uint8Array, gain: number}} wanted
   */
  follow(context, { id, bytes, gain }) {
    if (id !== this.#id) {
      this.#id = id;
      this.#fadeTo(context, 0);
      setTimeout(this.#stop, 10_000 * FADE_SECONDS);
      this.#stop = () => {};
      this.#volume = id ? new GainNode(context, { gain: 0 }) : undefined;
      // A browser that cannot decode it plays the game without.
      if (this.#volume) this.#start(context, bytes.slice(), this.#volume).catch(() => {});
    }
    if (gain !== this.#gain) this.#fadeTo(context, gain);
  }

  /** @type {(context: AudioContext, gain: number) => void} */
  #fadeTo(context, gain) {
    this.#gain = gain;
    this.#volume?.gain.setTargetAtTime(gain, context.currentTime, FADE_SECONDS);
  }

  /** @type {(context: AudioContext, bytes: Uint8Array<ArrayBuffer>, volume: GainNode) => Promise<void>} */
  async #start(context, bytes, volume) {
    const [, , rate, , frames] = probe(this.#engine, Use.MUSIC, bytes);
    volume.connect(context.destination);
    if (frames / rate > MAX_DECODED_SECONDS) {
      const element = Object.assign(new Audio(URL.createObjectURL(new Blob([bytes]))), { loop: true });
      context.createMediaElementSource(element).connect(volume);
      this.#stop = () => {
        element.pause();
        URL.revokeObjectURL(element.src);
      };
      return element.play();
    }
    const source = new AudioBufferSourceNode(context, { buffer: await context.decodeAudioData(bytes.buffer), loop: true });
    if (volume !== this.#volume) return;
    source.connect(volume);
    source.start();
    this.#stop = () => source.stop();
  }
}

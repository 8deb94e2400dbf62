/** The canvas: the game's small picture, with each pixel a whole number of device pixels. */

/** @import { Game } from "./game.js" */

export class Screen {
  #game;
  #stage;
  #canvas;
  #context;
  #layout = "";
  #wantedFull = false;

  /**
   * @param {Game} game
   * @param {HTMLElement} stage the area to fill
   * @param {HTMLCanvasElement} canvas
   */
  constructor(game, stage, canvas) {
    const context = canvas.getContext("2d", { alpha: false });
    if (!context) throw new Error("no canvas to draw on");
    this.#game = game;
    this.#stage = stage;
    this.#canvas = canvas;
    this.#context = context;
    document.addEventListener("fullscreenchange", () => this.#reportFullScreen());
  }

  /** Polled, because no one event covers resizing, zooming and moving to another monitor. */
  fit() {
    const { width, height } = this.#stage.getBoundingClientRect();
    /** @param {number} length */
    const inPixels = (length) => Math.max(1, Math.round(length * devicePixelRatio));
    this.#game.resize(inPixels(width), inPixels(height));
  }

  draw() {
    const { image, scale } = this.#game.draw();
    const layout = [image.width, image.height, scale, devicePixelRatio].join();
    if (layout !== this.#layout) {
      this.#layout = layout;
      this.#canvas.width = image.width;
      this.#canvas.height = image.height;
      this.#canvas.style.width = `${(image.width * scale) / devicePixelRatio}px`;
      this.#canvas.style.height = `${(image.height * scale) / devicePixelRatio}px`;
    }
    this.#context.putImageData(image, 0, 0);
  }

  followFullScreen() {
    const wanted = this.#game.wantsFullScreen;
    if (wanted === this.#wantedFull) return;
    this.#wantedFull = wanted;
    if (wanted === Boolean(document.fullscreenElement)) return;
    this.#switchFullScreen(wanted).catch(() => this.#reportFullScreen());
  }

  /**
   * Fails without a recent gesture, and on phones that have no full screen.
   * @param {boolean} full
   */
  async #switchFullScreen(full) {
    await (full ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  }

  #reportFullScreen() {
    this.#game.fullScreenChanged(Boolean(document.fullscreenElement));
  }
}

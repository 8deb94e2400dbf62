/** The game of src/game/game.h, as an object. Opening a level replaces what is behind it. */

/** @import { Engine } from "../site/engine.js" */
/** @import { FileStore } from "../site/file_store.js" */
/** @import { MadeGame } from "./made_game.js" */

/**
 * @typedef {object} Choice
 * @property {string} [level] a built-in level's name, or the name of the file that `text` came from
 * @property {Uint8Array} [text]
 * @property {FileStore} [files] the pictures and sounds that `text` names
 * @property {MadeGame} [madeGame] in place of a level
 * @property {{name: string, bytes: Uint8Array}[]} [wolf3d] in place of `text`: Wolfenstein 3D's files
 * @property {number} [difficulty]
 * @property {bigint} [seed]
 * @property {number} [jobBoard] as it was before the page was reloaded
 * @property {boolean} [joins] the co-op host that serves the page
 * @property {boolean} [piloted] starts at once, with the pilot at the controls
 * @property {boolean} [quiet] is the pilot's style
 * @property {boolean} [handicap] the pilot has one
 */

/**
 * @typedef {object} Site
 * @property {string} storagePrefix for all but a made game, which has its own
 * @property {boolean} hosted a co-op host serves the page
 * @property {boolean} exported it is a published game's, whose players get no warnings and no recordings
 */

export const SAMPLE_RATE = 48000;
export const MAX_MIX_FRAMES = 8192;

export const TouchPhase = { DOWN: 0, MOVE: 1, UP: 2 };

const Want = { POINTER: 1, FULL_SCREEN: 2, QUIT: 4, GPU: 16 };

export class Game {
  #engine;
  #site;
  #calls;
  #handle = 0;
  #record; // four words, for calls to answer in
  #samples;
  #size = { width: 0, height: 0 };
  /** @type {[number, number][]} */
  #keyNames = [];
  /** The entropy that this tab's game had before a reload, which marks its saved run. */
  #reloaded = Number(history.state?.entropy ?? 0);
  generation = 0;

  /**
   * @param {Engine} engine
   * @param {Site} site
   */
  constructor(engine, site) {
    this.#engine = engine;
    this.#site = site;
    this.#calls = engine.calls;
    this.#record = engine.allocate(4 * Uint32Array.BYTES_PER_ELEMENT);
    this.#samples = engine.allocate(2 * MAX_MIX_FRAMES * Float32Array.BYTES_PER_ELEMENT);
  }

  /**
   * If this throws, the game in play goes on.
   * @param {Choice} choice
   */
  open(choice) {
    const [entropy] = crypto.getRandomValues(new Uint32Array(1));
    const handle = this.#create(choice, entropy, this.#reloaded);
    history.replaceState({ ...history.state, entropy }, "");
    this.#calls.hc_game_destroy(this.#handle);
    this.#handle = handle;
    this.generation++;
    this.#size = { width: 0, height: 0 };
    this.nameKeys(this.#keyNames);
    if (!this.#site.exported) this.#calls.hc_game_show_warnings(handle);
  }

  /**
   * Throws if `open` would.
   * @param {Choice} choice
   */
  check(choice) {
    this.#calls.hc_game_destroy(this.#create({ ...choice, joins: false }, 0, 0));
  }

  /** @type {(choice: Choice, entropy: number, reloaded: number) => number} */
  #create(choice, entropy, reloaded) {
    const { level, text, files, wolf3d, madeGame, difficulty = 0, seed = 0n, piloted = false, joins = false, jobBoard = 0 } = choice;
    const pilot = [piloted, Boolean(choice.quiet), Boolean(choice.handicap)];
    const engine = this.#engine;
    const { web_game_create } = this.#calls;
    const { storagePrefix, hosted, exported } = this.#site;
    const identity = crypto.getRandomValues(new BigUint64Array(2));
    const owned = [wolf3d ? engine.openWolf3d(wolf3d) : 0, madeGame?.open() ?? 0];
    const storage = engine.storagePrefixes.push(madeGame?.storagePrefix ?? storagePrefix) - 1;
    if (files) engine.stores.set(0, files);
    const options = [difficulty, seed, ...pilot, hosted, joins, !exported, jobBoard, entropy, reloaded, ...identity, storage, SAMPLE_RATE];
    return engine.withCopy(level, (name) =>
      engine.withCopy(text, (bytes) => engine.checked(web_game_create, name, ...owned, bytes, text?.length ?? 0, ...options)),
    );
  }

  /** @type {(width: number, height: number) => void} in device pixels */
  resize(width, height) {
    if (width === this.#size.width && height === this.#size.height) return;
    this.#engine.checked(this.#calls.hc_game_resize, this.#handle, width, height);
    this.#size = { width, height };
  }

  /** @param {number} height in device pixels, along the foot of the page */
  reserve(height) {
    this.#calls.hc_game_reserve(this.#handle, height);
  }

  /** @param {[number, number][]} names each a key's usage, and the code point that it types */
  nameKeys(names) {
    this.#keyNames = names;
    for (const [usage, codePoint] of names) this.#calls.hc_game_name_key(this.#handle, usage, codePoint);
  }

  /** Asks the player to leave the run. On a yes, `wantsToLeave` is set. */
  requestLeave() {
    this.#calls.hc_game_request_close(this.#handle, true);
  }

  /** @type {(usage: number, down: boolean) => void} */
  key(usage, down) {
    this.#calls.hc_game_key(this.#handle, usage, down);
  }

  /** @type {(x: number, y: number) => void} */
  mouseAt(x, y) {
    this.#calls.hc_game_mouse_at(this.#handle, x, y);
  }

  /** @type {(button: number, down: boolean) => void} */
  mouseButton(button, down) {
    this.#calls.hc_game_mouse_button(this.#handle, button, down);
  }

  /** @param {number} notches */
  mouseWheel(notches) {
    this.#calls.hc_game_mouse_wheel(this.#handle, notches);
  }

  /** @type {(dx: number, dy: number) => void} */
  mouseMoved(dx, dy) {
    this.#calls.hc_game_mouse_moved(this.#handle, dx, dy);
  }

  /** @type {(finger: number, phase: number, x: number, y: number) => void} */
  touch(finger, phase, x, y) {
    this.#calls.hc_game_touch(this.#handle, finger, phase, x, y);
  }

  /** @type {(axes: readonly number[], buttons: number) => void} */
  pad([leftX = 0, leftY = 0, rightX = 0, rightY = 0], buttons) {
    this.#calls.web_game_pad(this.#handle, leftX, leftY, rightX, rightY, buttons);
  }

  interrupt() {
    this.#calls.hc_game_interrupt(this.#handle);
  }

  /** @param {boolean} reduce */
  reduceMotion(reduce) {
    this.#calls.hc_game_reduce_motion(this.#handle, reduce);
  }

  /** @param {boolean} fullScreen */
  fullScreenChanged(fullScreen) {
    this.#calls.hc_game_full_screen_changed(this.#handle, fullScreen);
  }

  /** @param {number} seconds */
  advance(seconds) {
    this.#calls.hc_game_advance(this.#handle, seconds);
  }

  /** The picture, valid until the next call, and how many device pixels each of its pixels spans. */
  draw() {
    this.#calls.web_game_draw(this.#handle, this.#record);
    const { buffer } = this.#engine;
    const [width, height, scale, pixels] = new Uint32Array(buffer, this.#record, 4);
    return { image: new ImageData(new Uint8ClampedArray(buffer, pixels, 4 * width * height), width), scale };
  }

  /**
   * Left and right pairs, valid until the next call.
   * @param {number} frames at most MAX_MIX_FRAMES
   */
  mix(frames) {
    this.#calls.hc_game_mix(this.#handle, this.#samples, frames);
    return new Float32Array(this.#engine.buffer, this.#samples, 2 * frames);
  }

  /** What should be looping: a WAV or Ogg file, valid until the next call, which `id` changes with. 0 is none. */
  get music() {
    this.#calls.web_game_music(this.#handle, this.#record);
    const { buffer } = this.#engine;
    const [id, start, size] = new Uint32Array(buffer, this.#record, 3);
    return { id, bytes: new Uint8Array(buffer, start, size), gain: new Float32Array(buffer, this.#record, 4)[3] };
  }

  /** Turns the GPU cast's setting off. @param {string} cause */
  loseGpu(cause) {
    this.#engine.withCopy(cause, (text) => this.#calls.hc_game_lose_gpu(this.#handle, text));
  }

  get wantsPointer() {
    return Boolean(this.#calls.hc_game_wants(this.#handle) & Want.POINTER);
  }

  get wantsFullScreen() {
    return Boolean(this.#calls.hc_game_wants(this.#handle) & Want.FULL_SCREEN);
  }

  get wantsToLeave() {
    return Boolean(this.#calls.hc_game_wants(this.#handle) & Want.QUIT);
  }

  /** @param {boolean} forAnotherLevel or else for closing the page */
  hasStake(forAnotherLevel) {
    return Boolean(this.#calls.hc_game_has_stake(this.#handle, forAnotherLevel));
  }

  get takesTab() {
    return Boolean(this.#calls.hc_game_takes_tab(this.#handle));
  }

  get jobBoard() {
    return this.#calls.hc_game_job_board(this.#handle);
  }

  get wantsGpu() {
    return Boolean(this.#calls.hc_game_wants(this.#handle) & Want.GPU);
  }

  get handle() {
    return this.#handle;
  }

  get caption() {
    return this.#engine.text(this.#calls.hc_game_caption(this.#handle));
  }

  get screenName() {
    return this.#engine.text(this.#calls.hc_game_screen_name(this.#handle));
  }

  get notice() {
    return this.#engine.text(this.#calls.hc_game_notice(this.#handle));
  }

  get difficulty() {
    return this.#calls.hc_game_difficulty(this.#handle);
  }

  /** A co-op host's made game is being played, or is on its way. */
  get isVisiting() {
    return Boolean(this.#calls.hc_game_is_visiting(this.#handle));
  }

  get client() {
    return this.#calls.hc_game_client(this.#handle);
  }

  get name() {
    return this.#engine.text(this.#calls.hc_game_name(this.#handle));
  }

  set name(name) {
    this.#engine.withCopy(name, (text) => this.#calls.hc_game_set_name(this.#handle, text));
  }

  /** @param {string} code */
  joinWithCode(code) {
    this.#engine.withCopy(code, (text) => this.#calls.hc_game_join_with_code(this.#handle, text));
  }

  /** @param {Uint8Array} bytes */
  importCareer(bytes) {
    this.#engine.withCopy(bytes, (text) => this.#calls.hc_game_import_career(this.#handle, text, bytes.length, 0));
  }

  get levelName() {
    return this.#engine.text(this.#calls.hc_game_level_name(this.#handle));
  }
}

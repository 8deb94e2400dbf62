/** Joins the game to the page, and runs its frames. */

import { readAddress, writeAddress, writeJoinCode } from "./address.js";
import { InputError } from "./engine.js";
import { isCareer, readCareer, readFiles, sourceName } from "./files.js";
import { Game } from "./game.js";
import { Gamepads } from "./gamepad.js";
import { HOSTED } from "./hosted.js";
import { watchKeyboard } from "./keyboard.js";
import { Mouse } from "./mouse.js";
import * as page from "./page.js";
import { Screen } from "./screen.js";
import { AudioOutput } from "./audio.js";
import { watchTouch } from "./touch.js";
import { CoopSocket } from "./coop_socket.js";

/** @import { Engine } from "./engine.js" */
/** @import { Choice } from "./game.js" */

export class Host {
  #engine;
  #game;
  #screen;
  #mouse;
  #gamepads;
  #audio;
  #coopSocket;
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  /** @type {Choice} */
  #choice = {};
  #linked = "";
  /** @type {Choice | undefined} what was dropped in the middle of a run, until the player agrees to leave that */
  #waiting;

  /** @param {Engine} engine */
  constructor(engine) {
    const game = new Game(engine);
    this.#engine = engine;
    this.#game = game;
    this.#screen = new Screen(game, page.stage, page.canvas);
    this.#mouse = new Mouse(game, page.stage);
    this.#gamepads = new Gamepads(game);
    this.#audio = new AudioOutput(game);
    this.#coopSocket = new CoopSocket(engine);
    this.#openAddress();
    page.watchName(game);
    page.watchJoinCode((code) => {
      writeJoinCode(code);
      game.joinWithCode(code);
    });
    page.watchCareerFile((file) => this.#openFiles([file]));

    watchKeyboard(game, (event) => page.pressesControl(event) || (event.code === "Escape" && this.#mouse.justEscaped));
    watchTouch(game, page.stage);
    page.watchLevelFiles((files) => this.#openFiles(files));
    addEventListener("beforeunload", (event) => game.hasStake(false) && event.preventDefault());
    addEventListener("blur", () => game.interrupt());
    document.addEventListener("visibilitychange", () => document.hidden && game.interrupt());
  }

  /** @param {number} seconds since the last frame */
  async frame(seconds) {
    const game = this.#game;
    if (this.#waiting && game.wantsToLeave) this.#open(this.#waiting);
    this.#screen.fit();
    this.#gamepads.poll();
    game.reduceMotion(this.#reducedMotion.matches);
    game.advance(seconds);
    this.#coopSocket.work(game.client);
    this.#audio.feed(seconds);
    if (game.wantsGpu) await (await import("./gpu/game_cast.js")).castFor(this.#engine, game);
    page.followScreen(game);
    game.reserve(page.dockHeight());
    this.#screen.draw();

    // A browser grants the pointer only if it is asked for before full screen.
    this.#mouse.followCapture();
    this.#screen.followFullScreen();
    page.showMouseHint(this.#mouse.needsClick);
    page.readOut(game.notice);
    this.#followLevel();
  }

  /** @param {Choice} choice */
  #open(choice) {
    // A crew that was left for this is told so.
    if (this.#waiting) this.#coopSocket.work(this.#game.client);
    // A host's page joins it, unless a level of one's own is asked for. Wolfenstein's files may be for the host's floor.
    this.#game.open({ ...choice, joins: HOSTED && (!choice.level || Boolean(choice.wolf3d)) });
    this.#coopSocket.work(this.#game.client);
    this.#waiting = undefined;
    this.#choice = { seed: choice.seed, difficulty: choice.difficulty };
    this.#screen.fit();
    page.followScreen(this.#game);
    page.closeNotice();
  }

  /** @param {Choice} choice */
  #offer(choice) {
    if (!this.#game.hasStake(true)) return this.#open(choice);
    this.#game.check(choice);
    this.#waiting = choice;
    this.#game.requestLeave();
  }

  #openAddress() {
    try {
      this.#open(readAddress());
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#open({});
      page.showNotice(`This link cannot be played: ${error.message}`);
    }
    // The address stays as it was typed until a level is played or another is chosen.
    this.#linked = this.#link;
  }

  /** @param {File[]} files */
  async #openFiles(files) {
    page.closeNotice();
    try {
      const bringsCareer = this.#game.screenName === "Career" || (await isCareer(files[0]));
      if (bringsCareer) this.#game.importCareer(await readCareer(files[0]));
      else this.#offer({ ...this.#choice, ...(await readFiles(this.#engine, files)) });
    } catch (error) {
      if (!(error instanceof InputError || error instanceof DOMException)) throw error;
      const line = error instanceof InputError && error.line ? `:${error.line}` : "";
      page.showNotice(`${sourceName(files)}${line}: ${error.message}`);
    }
  }

  get #link() {
    const { levelName, difficulty, screenName } = this.#game;
    return [levelName, difficulty, screenName === "Title"].join();
  }

  #followLevel() {
    if (HOSTED || this.#link === this.#linked) return;
    this.#linked = this.#link;
    const { levelName, difficulty, jobBoard } = this.#game;
    const level = this.#engine.isBuiltinLevel(levelName) ? levelName : undefined;
    writeAddress(level ? { level, difficulty, jobBoard, seed: this.#choice.seed } : this.#choice);
  }
}

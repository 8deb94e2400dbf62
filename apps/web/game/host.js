/** Hullcast's own page: what its address, its co-op host and the user's files give the game to play. */

import { InputError } from "../site/engine.js";
import { isCareer, pathOf, readCareer, readFiles, sourceName } from "../site/files.js";
import { readAddress, writeAddress, writeJoinCode } from "./address.js";
import { CoopSocket } from "./coop_socket.js";
import { Devices } from "./devices.js";
import { Game } from "./game.js";
import { findGame } from "./game_files.js";
import { keepFiles, keptFiles } from "./kept_files.js";
import { MadeGame } from "./made_game.js";
import * as page from "./page.js";
import { openSentGame } from "./sent_game.js";
import { closeNotice, showNotice, showProgress } from "./stage.js";

/** @import { Engine } from "../site/engine.js" */
/** @import { SourceFile } from "../site/file_store.js" */
/** @import { Choice } from "./game.js" */

export class Host {
  #engine;
  #hosted;
  #game;
  #devices;
  #coopSocket;
  /** @type {Choice} */
  #choice = {};
  #linked = "";
  /** @type {Choice | undefined} what was dropped in the middle of a run, until the player agrees to leave that */
  #waiting;
  /** @type {File[] | undefined} the last that were opened, until a run of them begins and they are kept */
  #opened;
  /** Files are opened in the order in which they came, however long each takes. */
  #opening = Promise.resolve();

  /**
   * @param {Engine} engine
   * @param {boolean} hosted whether a co-op host serves the page
   */
  constructor(engine, hosted) {
    const game = new Game(engine, { storagePrefix: "hullcast.", hosted, exported: false });
    this.#engine = engine;
    this.#hosted = hosted;
    this.#game = game;
    this.#devices = new Devices(engine, game);
    this.#coopSocket = new CoopSocket(engine);
    this.#openAddress();
    page.watchName(game);
    page.watchJoinCode((code) => {
      writeJoinCode(code);
      game.joinWithCode(code);
    });
    /** @param {File[]} files */
    const open = (files) => (this.#opening = this.#opening.then(() => this.#openFiles(files)).catch(console.error));
    page.watchCareerFile((file) => open([file]));
    page.watchLevelFiles(open);
    if (history.state?.needsFiles && game.screenName === "Title") keptFiles().then((files) => void (files.length && open(files)));
    addEventListener("beforeunload", (event) => game.hasStake(false) && event.preventDefault());
  }

  /** @param {number} seconds since the last frame */
  async frame(seconds) {
    const game = this.#game;
    if (this.#waiting && game.wantsToLeave) this.#open(this.#waiting);
    this.#devices.advance(seconds);
    this.#coopSocket.work(game.client);
    if (this.#hosted) openSentGame(this.#engine, game).then((sent) => sent && page.dressAs(sent));
    if (game.wantsGpu) await (await import("../site/gpu/game_cast.js")).castFor(this.#engine, game);
    page.followScreen(game);
    this.#devices.present();
    this.#followLevel();
  }

  /**
   * Plays a made game, wherever its files came from. Throws an InputError for a mistake in them, and the game in play
   * then goes on.
   * @param {SourceFile[]} files as they are stored, named from the game's top
   */
  async playGame(files) {
    try {
      this.#offer({ ...this.#choice, madeGame: await MadeGame.load(this.#engine, files, { onProgress: showProgress }) });
    } finally {
      showProgress();
    }
  }

  /** @param {Choice} choice */
  #open(choice) {
    // A crew that was left for this is told so.
    if (this.#waiting) this.#coopSocket.work(this.#game.client);
    // A host's page joins it, unless a level of one's own is asked for. Wolfenstein's files may be for the host's floor.
    const isOwn = Boolean(choice.madeGame) || (Boolean(choice.level) && !choice.wolf3d);
    this.#game.open({ ...choice, joins: this.#hosted && !isOwn });
    this.#coopSocket.work(this.#game.client);
    this.#waiting = undefined;
    this.#choice = { seed: choice.seed, difficulty: choice.difficulty };
    this.#devices.screen.fit();
    page.followScreen(this.#game);
    closeNotice();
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
      showNotice(`This link cannot be played: ${error.message}`);
    }
    // The address stays as it was typed until a level is played or another is chosen.
    this.#linked = this.#link;
  }

  /** @param {File[]} files */
  async #openFiles(files) {
    closeNotice();
    let source = pathOf(files[0]).split("/")[0];
    try {
      const wantsCareer = this.#game.screenName === "Career";
      const gameFiles = wantsCareer ? undefined : await findGame(files);
      if (gameFiles) await this.playGame(gameFiles);
      else {
        source = sourceName(files);
        if (wantsCareer || (await isCareer(files[0]))) return this.#game.importCareer(await readCareer(files[0]));
        this.#offer({ ...this.#choice, ...(await readFiles(this.#engine, files)) });
      }
      this.#opened = files;
    } catch (error) {
      if (error instanceof InputError) showNotice(error.describe(source));
      else if (error instanceof DOMException) showNotice(`${source}: ${error.message}`);
      else throw error;
    }
  }

  get #link() {
    const { levelName, difficulty, screenName } = this.#game;
    return [levelName, difficulty, screenName === "Title"].join();
  }

  #followLevel() {
    if (this.#hosted || this.#link === this.#linked) return;
    this.#linked = this.#link;
    const { levelName, difficulty, jobBoard, screenName } = this.#game;
    const level = this.#engine.isBuiltinLevel(levelName) ? levelName : undefined;
    const needsFiles = !level && screenName !== "Title";
    writeAddress(level ? { level, difficulty, jobBoard, seed: this.#choice.seed } : this.#choice, needsFiles);
    if (!needsFiles || !this.#opened || this.#waiting) return;
    keepFiles(this.#opened);
    this.#opened = undefined;
  }
}

/** The games that the page can run by itself: which one is picked, and what follows it. */

import { InputError } from "../engine.js";
import { readFiles } from "../files.js";
import { connection } from "./connection.js";
import { LiveRun } from "./live.js";
import { showPicker } from "./picker.js";
import { loadStudio } from "./studio.js";

/** @import { Choice } from "../game.js" */
/** @import { Field } from "./picker.js" */
/** @import { Source } from "./timeline.js" */

/**
 * What runs the live games.
 * @typedef {object} Arcade
 * @property {string} driver who plays the next
 * @property {(picks: Record<string, string>) => Promise<Source>} start with the picker's fields, which it shows
 * @property {(outcome: string) => Promise<Source>} playOn
 * @property {(files: File[]) => Promise<Record<string, string>>} take returns the picks that would play them
 */

const DESIGNED = ["training", "deck", "classic"];
const DIFFICULTIES = ["Easy", "Normal", "Hard", "Brutal"].map((label, i) => [String(i + 1), label]);
const GAMES = { ship: "Ships", maze: "Mazes", designed: "Designed levels", wolf3d: "Wolfenstein 3D" };
const FIRST_LEVELS = { ship: "7", maze: "1", designed: "deck", wolf3d: "1" };

/** @implements {Arcade} */
export class HomeGames {
  /** @type {Record<string, string>} */
  #picks = { game: "ship", level: "7", difficulty: "2", learns: "on" };
  /** @type {Choice | undefined} a level file */
  #own;
  #seed = 0n;
  driver = "pilot";
  /** @type {Promise<void> | undefined} */
  #remembering;

  /** @param {boolean} forPlans which suit a maze better than a ship */
  constructor(forPlans) {
    if (!forPlans) return;
    this.driver = "wall-follower";
    this.#picks = { game: "maze", level: "1", difficulty: "2" };
  }

  /** @param {File[]} files */
  async take(files) {
    const studio = await loadStudio();
    const choice = await readFiles(studio.engine, files);
    if (choice.wolf3d) studio.call("take_wolf3d", studio.engine.openWolf3d(choice.wolf3d));
    else this.#own = choice;
    return { ...this.#picks, game: choice.wolf3d ? "wolf3d" : "own", level: String(studio.floors[0]) };
  }

  /** @param {Record<string, string>} picks */
  async start(picks) {
    const next = { ...(picks.game ? {} : this.#picks), ...picks };
    const firstLevel = FIRST_LEVELS[/** @type {keyof GAMES} */ (next.game)];
    if (next.game !== this.#picks.game && (next.level ?? "") === (this.#picks.level ?? "")) next.level = firstLevel;
    try {
      return await this.#run(next, 0n, false);
    } finally {
      await this.#show();
    }
  }

  /** @param {string} outcome */
  async playOn(outcome) {
    // The same seed would end the same way.
    if (outcome !== "won") return this.#run(this.#picks, this.#seed + 1n, false);
    const studio = await loadStudio();
    const { game, level } = this.#picks;
    const floor = game === "wolf3d" ? studio.call("next_floor") : 0;
    const next =
      game === "wolf3d"
        ? (floor || studio.floors.find((each) => each > Number(level) && each % 10 === 1)) ?? studio.floors[0]
        : game === "designed"
          ? DESIGNED[(DESIGNED.indexOf(level) + 1) % DESIGNED.length]
          : BigInt.asUintN(64, BigInt(level ?? 0) + 1n);
    const run = await this.#run({ ...this.#picks, level: String(next) }, this.#seed, floor > 0);
    await this.#show();
    return run;
  }

  /** @type {(picks: Record<string, string>, seed: bigint, carriesOn: boolean) => Promise<LiveRun>} */
  async #run(picks, seed, carriesOn) {
    const studio = await loadStudio();
    await (this.#remembering ??= this.#remember());
    const { game, level, difficulty, learns } = picks;
    const { driver } = this;
    if (game === "wolf3d" && !studio.floors.length) {
      throw new InputError("Drop your Wolfenstein 3D files on this page, or use Import. They never leave it.");
    }
    const name = game === "designed" ? level : `${game}:${level}`;
    const where = game === "own" ? { level: "", ...this.#own } : { level: name, floor: game === "wolf3d" ? +level : 0 };
    const how = { driver, difficulty: Number(difficulty), seed, learns: Boolean(learns), carriesOn };
    const run = new LiveRun(studio, { ...where, ...how, connection: driver === "model" ? connection() : undefined });
    this.#picks = picks;
    this.#seed = seed;
    return run;
  }

  /** What the pilot learned in practice. Without it, it starts from nothing. */
  async #remember() {
    const response = await fetch(new URL("pilot.memory", import.meta.url)).catch(() => undefined);
    if (response?.ok) (await loadStudio()).give("remember", new Uint8Array(await response.arrayBuffer()));
  }

  async #show() {
    const { game, level, difficulty, learns } = this.#picks;
    const games = [...Object.entries(GAMES), ...(this.#own ? [["own", this.#own.level ?? ""]] : [])];
    const floors = (await loadStudio()).floors.map((floor) => [String(floor), `Floor ${floor}`]);
    const choices = { designed: DESIGNED.map((name) => [name, name]), wolf3d: floors }[game];
    /** @type {Field[]} */
    const rows = [
      { name: "game", label: "Game", value: game, choices: games },
      ...(game === "own" ? [] : [{ name: "level", label: choices ? "Level" : "Number", value: level, choices }]),
      { name: "difficulty", label: "Difficulty", value: difficulty, choices: DIFFICULTIES },
      { name: "learns", label: "Learn", value: Boolean(learns), title: "Now and then it tries another goal, to learn" },
    ];
    showPicker(rows.filter(({ name }) => name !== "learns" || this.driver === "pilot"));
  }
}

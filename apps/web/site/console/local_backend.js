/** The backend for games that run in the page: what can be picked, and what follows each level. */

import { InputError } from "../engine.js";
import { readFiles } from "../files.js";
import { rethrowIn } from "./dom.js";
import { LiveRun } from "./live.js";
import { openReplay } from "./replay.js";
import { loadWasmConsole } from "./wasm_console.js";

/** @import { Choice } from "../../game/game.js" */
/** @import { Backend, RunOptions } from "./controller.js" */
/** @import { Field, Picks } from "./picker.js" */
/** @import { WasmConsole } from "./wasm_console.js" */

const STYLES = ["loud", "quiet"].map((name) => [name, name]);
const DESIGNED = ["training", "deck", "classic", "flagship"];
const DIFFICULTIES = ["Easy", "Normal", "Hard", "Brutal"].map((label, i) => [String(i + 1), label]);
const GAMES = { ship: "Ships", maze: "Mazes", designed: "Designed levels", wolf3d: "Wolfenstein 3D" };

/** @implements {Backend} */
export class LocalBackend {
  #usesPlanner;
  /** @type {WasmConsole | undefined} */
  #wasm;
  /** @type {Choice | undefined} a level file that has played */
  #own;
  /** @type {Choice | undefined} one that takes its place if it starts */
  #offered;
  /** @type {Promise<void> | undefined} */
  #memoryLoaded;

  /** @param {boolean} usesPlanner a model or the wall follower drives, so the default game is a maze */
  constructor(usesPlanner) {
    this.#usesPlanner = usesPlanner;
  }

  /** @param {Blob} file */
  openReplay(file) {
    return openReplay(file, loadWasmConsole);
  }

  /** @param {File[]} files */
  async take(files) {
    if (files.every(({ name }) => /\.wad$/i.test(name))) {
      throw new InputError("DOOM has a console of its own: python -m hullcast.doom --console --wad FILE");
    }
    const wasm = (this.#wasm = await loadWasmConsole());
    const choice = await readFiles(wasm.engine, files);
    if (choice.wolf3d) wasm.call("take_wolf3d", wasm.engine.openWolf3d(choice.wolf3d));
    else this.#offered = choice;
    return { game: choice.wolf3d ? "wolf3d" : "own", level: "" };
  }

  /** @param {Picks} picks */
  fieldsFor({ game = this.#usesPlanner ? "maze" : "ship", level, difficulty = "2", style = "loud", handicap, learns = "on" }) {
    const own = this.#offered ?? this.#own;
    const games = [...Object.entries(GAMES), ...(own ? [["own", own.level ?? ""]] : [])];
    const floors = (this.#wasm?.floors ?? []).map((floor) => [String(floor), `Floor ${floor}`]);
    const choices = { designed: DESIGNED.map((name) => [name, name]), wolf3d: floors }[game];
    const first = { ship: "7", maze: "1", designed: "deck" }[game] ?? floors[0]?.[0] ?? "";
    /** @type {Field[]} */
    const rows = [
      { name: "game", label: "Game", value: game, choices: games, resets: "level" },
      { name: "level", label: choices ? "Level" : "Number", value: level || first, choices },
      { name: "difficulty", label: "Difficulty", value: difficulty, choices: DIFFICULTIES },
    ];
    if (!this.#usesPlanner) {
      // Wolfenstein 3D has no sneaking, and the memory is of fights.
      const sneaks = game !== "wolf3d";
      if (sneaks) rows.push({ name: "style", label: "Style", value: style, choices: STYLES, resets: "learns" });
      rows.push({ name: "handicap", label: "Handicap", value: Boolean(handicap), title: "A person's reactions, aim and speed of turn" });
      if (!sneaks || style === "loud") {
        rows.push({ name: "learns", label: "Learn", value: Boolean(learns), title: "Now and then it tries another goal, to learn" });
      }
    }
    return rows.filter(({ name }) => !(name === "level" && game === "own"));
  }

  /** @param {Picks} picks */
  afterWin(picks) {
    const { game, level } = picks;
    /** @type {(next: string | number | bigint, carriesOn?: boolean) => RunOptions} */
    const at = (next, carriesOn) => ({ picks: { ...picks, level: String(next) }, carriesOn });
    if (game === "own") return { picks };
    if (game === "designed") return at(DESIGNED[(DESIGNED.indexOf(level) + 1) % DESIGNED.length]);
    // A ship's grade, if it has one, follows its number.
    if (game !== "wolf3d") return at(level.replace(/\d+/, (seed) => String(BigInt.asUintN(64, BigInt(seed) + 1n))));
    const wasm = /** @type {WasmConsole} */ (this.#wasm);
    const floor = wasm.call("next_floor");
    if (floor) return at(floor, true);
    return at(wasm.floors.find((each) => each > Number(level) && each % 10 === 1) ?? wasm.floors[0]);
  }

  /** @param {RunOptions} options */
  async start({ picks, attempt = 0, ...options }) {
    const wasm = (this.#wasm = await loadWasmConsole());
    await (this.#memoryLoaded ??= this.#loadMemory());
    const { game, level, difficulty, style, handicap, learns } = picks;
    if (game === "wolf3d" && !wasm.floors.length) {
      throw new InputError("Drop your Wolfenstein 3D files on this page, or use Import. They never leave it.");
    }
    const driver = options.connection ? "model" : this.#usesPlanner ? "wall-follower" : "pilot";
    const pilot = { quiet: style === "quiet", handicap: Boolean(handicap), learns: Boolean(learns) };
    const how = { ...options, driver, difficulty: Number(difficulty), seed: BigInt(attempt), ...pilot };
    if (game !== "own") {
      const name = game === "designed" ? level : `${game}:${level}`;
      return new LiveRun(wasm, { ...how, level: name, floor: game === "wolf3d" ? +level : 0 });
    }
    const own = this.#offered ?? this.#own;
    this.#offered = undefined;
    try {
      const run = new LiveRun(wasm, { level: "", ...own, ...how });
      this.#own = own;
      return run;
    } catch (error) {
      return rethrowIn(own?.level ?? "")(/** @type {Error} */ (error));
    }
  }

  /** What the pilot learned in practice. Without it, it starts from nothing. */
  async #loadMemory() {
    const response = await fetch(new URL("pilot.memory", import.meta.url)).catch(() => undefined);
    if (response?.ok) (await loadWasmConsole()).give("load_memory", new Uint8Array(await response.arrayBuffer()));
  }
}

/** Does the game's cast on the GPU, and falls back to the CPU if that fails. */

import { Caster } from "./caster.js";

/** @import { Engine } from "../engine.js" */
/** @import { Game } from "../../game/game.js" */

/** @type {Caster | undefined} */
let caster;

/** @type {(engine: Engine, game: Game) => Promise<void>} */
export async function castFor(engine, game) {
  const { web_game_begin_cast, hc_game_fill_cast } = engine.calls;
  try {
    caster ??= await Caster.open(engine);
    // A file that is dropped meanwhile replaces the game.
    const { generation } = game;
    engine.checked(web_game_begin_cast, game.handle, caster.dispatcher);
    if (await caster.finish(() => game.generation === generation)) hc_game_fill_cast(game.handle);
  } catch (error) {
    caster?.close();
    caster = undefined;
    game.loseGpu(/** @type {Error} */ (error).message);
  }
}

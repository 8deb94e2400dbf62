/** Opens the made game that a co-op host has sent. src/net/bundle.h and client.h are the other side. */

import { InputError } from "../site/engine.js";
import { sourceFile } from "../site/file_store.js";
import { MadeGame } from "./made_game.js";

/** @import { Engine } from "../site/engine.js" */
/** @import { Game } from "./game.js" */

/** Copies them out of an hc_bundle. @type {(engine: Engine, bundle: number) => ReturnType<typeof sourceFile>[]} */
function filesOf(engine, bundle) {
  const [, , count] = new Uint32Array(engine.buffer, bundle, 3);
  return Array.from({ length: count }, (_, i) => {
    const [name, start, size] = new Uint32Array(engine.buffer, bundle + 12 * (i + 1), 3);
    return sourceFile(engine.text(name), new Blob([new Uint8Array(engine.buffer, start, size)]));
  });
}

/**
 * Gives the game's client the package, or why there is none. Resolves to the game if that has just come and opens.
 * @type {(engine: Engine, game: Game) => Promise<MadeGame | undefined>}
 */
export async function openSentGame(engine, game) {
  const { calls } = engine;
  const { client, generation } = game;
  const bundle = calls.hc_client_take_bundle(client);
  if (!bundle) return undefined;
  const files = filesOf(engine, bundle);
  calls.hc_bundle_destroy(bundle);
  try {
    // The client checks it.
    const madeGame = await MadeGame.load(engine, files, { isChecked: true });
    if (generation !== game.generation) return undefined;
    calls.hc_client_give_game(client, madeGame.open(), 0);
    return madeGame;
  } catch (error) {
    if (!(error instanceof InputError || error instanceof DOMException)) throw error;
    const cause = error instanceof InputError ? error.describe("game.txt") : error.message;
    if (generation === game.generation) engine.withCopy(cause, (text) => calls.hc_client_give_game(client, 0, text));
    return undefined;
  }
}

/** A made game (hullcast/package.h), from its files as they are stored to something that `Game.open` can play. */

import { FileStore, Use } from "../site/file_store.js";

/** @import { Engine } from "../site/engine.js" */
/** @import { SourceFile } from "../site/file_store.js" */

/** By hc_package_role. */
const USES = [Use.TEXT, Use.TEXT, Use.PICTURE, Use.SOUND, Use.MUSIC];

let lastContext = 0;

export class MadeGame {
  #engine;
  #files;
  #store;
  name = "";
  language = "";
  /** @type {Blob | undefined} */
  icon;
  /** What its saves and settings are kept under. */
  storagePrefix = "";

  /**
   * Reads and decodes what the game names, and no other file. Throws an InputError for its first mistake.
   * @param {Engine} engine
   * @param {SourceFile[]} files named from the game's top
   * @param {object} [options]
   * @param {boolean} [options.isChecked] by `export`. Its levels need not be built now, and a sound that fails is the browser's fault
   * @param {(share: number) => void} [options.onProgress]
   */
  static async load(engine, files, { isChecked = false, onProgress } = {}) {
    const game = new MadeGame(engine, files);
    game.#store.forgivesSounds = isChecked;
    const handle = await game.#openWhenReady(onProgress);
    try {
      if (!isChecked) engine.calls.hc_package_check(handle);
      game.#throwFirstError(handle);
      await game.#describe(handle);
    } finally {
      engine.calls.hc_package_destroy(handle);
    }
    return game;
  }

  /**
   * @param {Engine} engine
   * @param {SourceFile[]} files
   */
  constructor(engine, files) {
    this.#engine = engine;
    this.#files = files;
    this.#store = new FileStore(engine, files);
  }

  get hasSilentSounds() {
    return this.#store.hasSilentSounds;
  }

  /** A new hc_package, for the caller to own. */
  open() {
    const engine = this.#engine;
    const context = ++lastContext;
    engine.stores.set(context, this.#store);
    const names = this.#files.map(({ name }) => engine.copy(name));
    // As hc_package_entry, whose size has 64 bits. One that does not fit in 32 is far past every limit.
    const entries = this.#files.flatMap(({ size }, i) => [names[i], 0, Math.min(size, 2 ** 32 - 1), 0]);
    try {
      const table = new Uint8Array(Uint32Array.from(entries).buffer);
      return engine.withCopy(table, (at) => engine.checked(engine.calls.web_package_open, at, names.length, context));
    } finally {
      for (const name of names) engine.calls.free(name);
    }
  }

  /**
   * Each opening gets further: to game.txt, to the levels, and to the pictures and sounds that those name.
   * @param {(share: number) => void} [onProgress]
   */
  async #openWhenReady(onProgress) {
    const { calls } = this.#engine;
    for (;;) {
      let handle = 0;
      try {
        handle = this.open();
      } catch (error) {
        if (!this.#store.isBehind) throw error;
      }
      const hasAllText = !this.#store.isBehind;
      for (let i = 0, file; hasAllText && (file = calls.hc_package_file_at(handle, i)); i++) {
        const [name, role] = new Uint32Array(this.#engine.buffer, file, 2);
        this.#store.want(USES[role], this.#engine.text(name));
        if (USES[role] === Use.SOUND) this.#store.want(Use.MUSIC, this.#engine.text(name));
      }
      if (!this.#store.isBehind) return handle;
      calls.hc_package_destroy(handle);
      await this.#store.prepare(hasAllText ? onProgress : undefined);
    }
  }

  /** @param {number} handle */
  #throwFirstError(handle) {
    const engine = this.#engine;
    const fault = engine.calls.hc_package_first_error(handle);
    if (fault) throw Object.assign(engine.errorAt(engine.calls.web_fault_error(fault)), { file: engine.text(fault) });
  }

  /** @param {number} handle */
  async #describe(handle) {
    const engine = this.#engine;
    const { hc_package_name, web_package_given_id, web_package_language, web_package_icon } = engine.calls;
    const texts = [hc_package_name, web_package_given_id, web_package_language, web_package_icon];
    const [name, id, language, icon] = texts.map((call) => engine.text(call(handle)));
    // Many games share an origin, and itch.io moves a game with each upload. So an id stands in for the page's
    // folder. The name counts too, because people start a game by copying one.
    const place = id ? { id } : location.pathname.replace(/[^/]*$/, "");
    this.storagePrefix = `game.${JSON.stringify([name.normalize(), place])}.`;
    this.name = name;
    this.language = language;
    const bytes = await this.#files.find((file) => file.name === icon)?.read();
    this.icon = bytes && new Blob([bytes], { type: "image/png" });
  }
}

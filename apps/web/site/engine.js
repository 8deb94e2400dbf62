/** The WebAssembly module: loading it, passing text in and out, and turning its errors into exceptions. */

import { download } from "./download.js";

/** @import { FileStore } from "./file_store.js" */

/** As hc_driver_kind. */
const Driver = { idle: 0, random: 1, pilot: 2, "wall-follower": 3 };

/** Those of hc_status that the pages act on. */
export const Status = { ARGUMENT: 1, MISSING: 7 };

/** @typedef {Record<string, (...args: (number | bigint | boolean)[]) => number>} Calls */

const WASI_NOT_SUPPORTED = 52;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** A fault in what the user gave, as opposed to one in the program. */
export class InputError extends Error {
  /** The file of a game that it is in, where that is known. */
  file = "";

  /**
   * @param {string} message
   * @param {number} [line] from 1, or 0 where the fault has no line
   * @param {number} [status] an hc_status
   */
  constructor(message, line = 0, status = Status.ARGUMENT) {
    super(message);
    this.line = line;
    this.status = status;
  }

  /** The message, after as much of its place as is known. @param {string} source what was being opened */
  describe(source) {
    return `${this.file || source}${this.line ? `:${this.line}` : ""}: ${this.message}`;
  }
}

export class Engine {
  #memory;
  #error;
  /** @type {Map<number, FileStore>} what the module may read, by the context that it asks with. 0 is a lone level's */
  stores = new Map();
  /** @type {string[]} what stored names begin with, by the context of an hc_storage */
  storagePrefixes = [];

  /**
   * @param {string} [file]
   * @param {(engine: () => Engine) => WebAssembly.ModuleImports} [moreImports]
   */
  static async load(file = "hullcast.wasm", moreImports) {
    const response = await fetch(new URL(file, import.meta.url));
    if (!response.ok) throw new Error(`${file}: status ${response.status}`);
    // Not compileStreaming, which needs a server that knows the file's type.
    return Engine.from(await response.arrayBuffer(), moreImports);
  }

  /**
   * @param {BufferSource} bytes
   * @param {(engine: () => Engine) => WebAssembly.ModuleImports} [moreImports]
   */
  static async from(bytes, moreImports) {
    const module = await unpacked(await WebAssembly.compile(bytes));
    const imports = importsFor(module, () => engine);
    Object.assign(imports.page, moreImports?.(() => engine));
    /** @type {Engine} */
    const engine = new Engine(await WebAssembly.instantiate(module, imports));
    return engine;
  }

  /** @param {WebAssembly.Instance} instance */
  constructor({ exports }) {
    this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.calls = /** @type {Calls} */ (exports);
    this.calls._initialize();
    this.#error = this.calls.web_error_create();
  }

  /** Views of it last only until the next call, which may grow the memory. */
  get buffer() {
    return this.#memory.buffer;
  }

  /** @param {number} size */
  allocate(size) {
    const address = this.calls.malloc(size);
    if (!address) throw new Error("out of memory");
    return address;
  }

  /**
   * @param {number} address
   * @param {number} [size] up to the terminator if left out
   */
  text(address, size) {
    const bytes = new Uint8Array(this.buffer, address);
    return decoder.decode(bytes.subarray(0, size ?? bytes.indexOf(0)));
  }

  /** @param {number} address of text that is the caller's to free */
  takeText(address) {
    const text = this.text(address);
    this.calls.free(address);
    return text;
  }

  /**
   * Writes as much as fits, and a terminator.
   * @type {(text: string, address: number, capacity: number) => void}
   */
  write(text, address, capacity) {
    encoder.encodeInto(text, new Uint8Array(this.buffer, address, capacity).fill(0).subarray(0, -1));
  }

  /**
   * A terminated copy in the module's memory, for the caller to free.
   * @param {string | Uint8Array} data
   */
  copy(data) {
    const bytes = typeof data === "string" ? encoder.encode(data) : data;
    const address = this.allocate(bytes.length + 1);
    new Uint8Array(this.buffer, address, bytes.length + 1).fill(0).set(bytes);
    return address;
  }

  /**
   * Calls `use` with a terminated copy of `data` in the module's memory, or a null pointer if there is none.
   * @template T
   * @param {string | Uint8Array | undefined} data
   * @param {(address: number) => T} use
   */
  withCopy(data, use) {
    if (data === undefined) return use(0);
    const address = this.copy(data);
    try {
      return use(address);
    } finally {
      this.calls.free(address);
    }
  }

  /**
   * Makes a call whose last parameter is an hc_error, and throws if it fails.
   * @param {Calls[string]} call
   * @param {(number | bigint | boolean)[]} args
   */
  checked(call, ...args) {
    const result = call(...args, this.#error);
    if (result) return result;
    throw this.errorAt(this.#error);
  }

  /** @param {number} error the address of an hc_error */
  errorAt(error) {
    const { web_error_message, web_error_line, web_error_status } = this.calls;
    return new InputError(this.text(web_error_message(error)), web_error_line(error), web_error_status(error));
  }

  /** @param {string} name */
  isBuiltinLevel(name) {
    return Boolean(this.withCopy(name, this.calls.hc_level_is_builtin));
  }

  /**
   * An hc_wolf3d, for a game to own.
   * @param {{name: string, bytes: Uint8Array}[]} files
   */
  openWolf3d(files) {
    const records = files.map(({ name, bytes }) => [this.copy(name), this.copy(bytes), bytes.length]);
    try {
      const table = new Uint8Array(Uint32Array.from(records.flat()).buffer);
      return this.withCopy(table, (address) => this.checked(this.calls.hc_wolf3d_open, address, files.length));
    } finally {
      for (const address of records.flatMap((record) => record.slice(0, 2))) this.calls.free(address);
    }
  }

  /** @param {{level: string, seconds: number, seed?: bigint, difficulty?: number}} run */
  runRandom(run) {
    return this.run({ ...run, driver: "random" });
  }

  /**
   * The state hash that `hullcast run LEVEL --driver DRIVER` prints.
   * @param {{level: string, driver: keyof typeof Driver, seconds: number, seed?: bigint, difficulty?: number}} run
   */
  run({ level, driver, seconds, seed = 0n, difficulty = 0 }) {
    return this.withCopy(level, (name) =>
      this.withCopy(new Uint8Array(8), (hash) => {
        this.checked(this.calls.web_run, name, Driver[driver], difficulty, seed, seconds, hash);
        return new DataView(this.buffer).getBigUint64(hash, true).toString(16).padStart(16, "0");
      }),
    );
  }
}

/** The module that this one holds (unpack.h), or else itself. @param {WebAssembly.Module} module */
async function unpacked(module) {
  if (!WebAssembly.Module.exports(module).some(({ name }) => name === "web_unpack")) return module;
  const { exports } = await WebAssembly.instantiate(module);
  const { web_unpack, web_unpacked_size } = /** @type {Calls} */ (exports);
  const { buffer } = /** @type {WebAssembly.Memory} */ (exports.memory);
  return WebAssembly.compile(new Uint8Array(buffer, web_unpack(), web_unpacked_size()));
}

/**
 * @param {WebAssembly.Module} module
 * @param {() => Engine} engine
 * @returns {WebAssembly.Imports}
 */
function importsFor(module, engine) {
  /** @type {Calls[string]} */
  const refuse = () => WASI_NOT_SUPPORTED;
  return {
    // libc's formatting links in file calls that the game never makes.
    wasi_snapshot_preview1: Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, refuse])),

    page: {
      /** @type {(context: number, use: number, name: number, file: number, error: number) => boolean} */
      page_file(context, use, name, file, error) {
        try {
          const found = engine().stores.get(context)?.get(use, engine().text(name));
          if (!found) throw new InputError("drop or pick this file together with the level");
          const record = [engine().copy(found.bytes), found.bytes.length, ...found.info];
          new Uint32Array(engine().buffer, file).set(record);
          return true;
        } catch (cause) {
          engine().withCopy(/** @type {Error} */ (cause).message, (text) => engine().calls.web_fail(error, text));
          return false;
        }
      },
      /** @type {(context: number) => void} */
      page_close_files: (context) => void engine().stores.delete(context),

      /** @type {(context: number, text: number) => void} */
      page_tell_time: (_context, text) => engine().write(new Date().toISOString().replace(/\.\d+/, ""), text, 32),
      /** @type {(name: number, text: number, size: number) => void} */
      page_download: (name, text, size) => download(engine().text(name), engine().text(text, size)),
      // Storage throws where the user has blocked it or it is full; the game then just keeps nothing.
      /** @type {(context: number, name: number, text: number, capacity: number) => number} */
      page_load(context, name, text, capacity) {
        try {
          const stored = localStorage.getItem(engine().storagePrefixes[context] + engine().text(name));
          if (stored === null) return -1;
          const bytes = encoder.encode(stored);
          new Uint8Array(engine().buffer, text).set(bytes.subarray(0, capacity));
          return bytes.length;
        } catch {
          return -1;
        }
      },
      /** @type {(context: number, name: number, text: number, size: number) => boolean} */
      page_save(context, name, text, size) {
        try {
          localStorage.setItem(engine().storagePrefixes[context] + engine().text(name), engine().text(text, size));
          return true;
        } catch {
          return false;
        }
      },
    },
  };
}

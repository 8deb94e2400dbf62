/** The files of a level or a game, for the module to ask for. Its calls are synchronous, and the browser's
 * decoders are not. So what is wanted is prepared beforehand, and a request gets that or its error. */

import { InputError } from "./engine.js";

/** @import { Engine } from "./engine.js" */

/**
 * @typedef {object} SourceFile a file as it is stored, wherever that is
 * @property {string} name with forward slashes
 * @property {number} size
 * @property {() => Promise<Uint8Array<ArrayBuffer>>} read
 *
 * @typedef {object} Prepared
 * @property {Uint8Array<ArrayBuffer>} bytes
 * @property {number[]} info as hc_media_info: width, height, rate, channels and frames
 */

/** As web_file_use. */
export const Use = { TEXT: 1, PICTURE: 2, SOUND: 3, MUSIC: 4 };

const DECODERS = { [Use.PICTURE]: decodePicture, [Use.SOUND]: decodeSound };
const AT_ONCE = 4;

/** @type {(name: string, blob: Blob) => SourceFile} */
export const sourceFile = (name, blob) => ({
  name,
  size: blob.size,
  read: async () => new Uint8Array(await blob.arrayBuffer()),
});

/**
 * From its headers alone. Throws if it is broken, or past a limit.
 * @type {(engine: Engine, use: number, bytes: Uint8Array) => number[]}
 */
export function probe(engine, use, bytes) {
  const info = engine.withCopy(bytes, (at) => engine.checked(engine.calls.web_probe, use, at, bytes.length));
  return [...new Int32Array(engine.buffer, info, 5)];
}

export class FileStore {
  #engine;
  #keyOf;
  #files;
  /** @type {Map<string, Prepared | Error | undefined>} by use and name; undefined until it is prepared */
  #answers = new Map();
  /** @type {{key: string, use: number, file: SourceFile}[]} */
  #wanted = [];
  #decodedBytes = 0;
  /** Whether a sound that passes the probe and that this browser cannot decode is silent, and no error. */
  forgivesSounds = false;
  hasSilentSounds = false;

  /**
   * @param {Engine} engine
   * @param {SourceFile[]} files
   * @param {(name: string) => string} [keyOf] equal for the names of one file
   */
  constructor(engine, files, keyOf = (name) => name) {
    this.#engine = engine;
    this.#keyOf = keyOf;
    this.#files = new Map(files.map((file) => [keyOf(file.name), file]));
  }

  /** Whether `prepare` has anything to do. */
  get isBehind() {
    return this.#wanted.length > 0;
  }

  /** @type {(use: number, name: string) => string} */
  want(use, name) {
    const key = `${use} ${this.#keyOf(name)}`;
    const file = this.#files.get(this.#keyOf(name));
    if (file && !this.#answers.has(key)) {
      this.#answers.set(key, undefined);
      this.#wanted.push({ key, use, file });
    }
    return key;
  }

  /**
   * Undefined if there is no such file, or it is not prepared. It is then wanted.
   * @type {(use: number, name: string) => Prepared | undefined}
   */
  get(use, name) {
    const answer = this.#answers.get(this.want(use, name));
    if (answer instanceof Error) throw answer;
    return answer;
  }

  /**
   * Every file is read and probed before any is decoded, so that a set which is too large is refused at once.
   * @param {(share: number) => void} [onProgress]
   */
  async prepare(onProgress) {
    const wanted = this.#wanted.splice(0);
    let done = 0;
    /** @param {(use: number, file: SourceFile, last: Prepared) => Promise<Prepared>} step */
    const forEach = async (step) => {
      const queue = wanted.values();
      const work = async () => {
        for (const { key, use, file } of queue) {
          const last = /** @type {Prepared | Error} */ (this.#answers.get(key));
          if (!(last instanceof Error)) this.#answers.set(key, await step(use, file, last).catch(asFault));
          onProgress?.(++done / (2 * wanted.length));
        }
      };
      await Promise.all(Array.from({ length: AT_ONCE }, work));
    };
    await forEach((use, file) => this.#read(use, file));
    for (const { key, use, file } of wanted) this.#count(use, file, this.#answers.get(key));
    await forEach((use, _file, encoded) => this.#decode(use, encoded));
  }

  /** @type {(use: number, file: SourceFile) => Promise<Prepared>} */
  async #read(use, file) {
    const limit = this.#engine.calls.web_max_file_bytes();
    if (file.size > limit) throw new InputError(`the file is too large: the limit is ${limit >> 20} MB`);
    const bytes = await file.read();
    return { bytes, info: use === Use.TEXT ? [] : probe(this.#engine, use, bytes) };
  }

  /** @type {(use: number, file: SourceFile, answer: Prepared | Error | undefined) => void} */
  #count(use, { name }, answer) {
    if (!DECODERS[use] || !answer || answer instanceof Error) return;
    const [width, height, , channels, frames] = answer.info;
    const limit = this.#engine.calls.web_max_decoded_bytes();
    this.#decodedBytes += 4 * width * height + 2 * channels * frames;
    if (this.#decodedBytes <= limit) return;
    throw new InputError(`with ${name}, the decoded pictures and sounds pass the limit of ${limit >> 20} MB`);
  }

  /** @type {(use: number, encoded: Prepared) => Promise<Prepared>} */
  async #decode(use, encoded) {
    try {
      return (await DECODERS[use]?.(encoded)) ?? encoded;
    } catch {
      if (use === Use.PICTURE) throw new InputError("the picture is damaged");
      if (!this.forgivesSounds) throw new InputError("the sound is damaged, or this browser cannot decode its format");
      this.hasSilentSounds = true;
      return { bytes: new Uint8Array(2), info: [0, 0, encoded.info[2], 1, 1] };
    }
  }
}

/** A file that was moved or changed since it was dropped gives a DOMException. @param {unknown} error */
function asFault(error) {
  if (error instanceof InputError || error instanceof DOMException) return error;
  throw error;
}

/** The values in the file, whatever colour profile it has, as on the desktop. @param {Prepared} file */
async function decodePicture({ bytes }) {
  const bitmap = await createImageBitmap(new Blob([bytes]), { premultiplyAlpha: "none", colorSpaceConversion: "none" });
  const { width, height } = bitmap;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  const { buffer } = context.getImageData(0, 0, width, height).data;
  // Safari counts a canvas against a small budget until it is collected.
  canvas.width = 0;
  return { bytes: new Uint8Array(buffer), info: [width, height, 0, 0, 0] };
}

/** To 16-bit samples, at the file's own rate if every browser can have a context at that. @param {Prepared} file */
async function decodeSound({ bytes, info }) {
  const rate = Math.min(Math.max(info[2], 8000), 96000);
  const sound = await new OfflineAudioContext(1, 1, rate).decodeAudioData(bytes.slice().buffer);
  const channels = sound.numberOfChannels;
  const frames = Math.min(sound.length, Math.ceil((info[4] * rate) / info[2]));
  const samples = new Int16Array(channels * frames);
  for (let channel = 0; channel < channels; channel++) {
    const values = sound.getChannelData(channel);
    for (let i = 0; i < frames; i++) {
      samples[i * channels + channel] = Math.min(Math.max(Math.round(values[i] * 32768), -32768), 32767);
    }
  }
  return { bytes: new Uint8Array(samples.buffer), info: [0, 0, rate, channels, frames] };
}

/** Turns the files that the user drops or picks into something to play. They are only read here, never sent. */

import { baseName, InputError } from "./engine.js";

/** @import { Engine } from "./engine.js" */
/** @import { Choice } from "./game.js" */

const LEVEL = /\.level$/i;
const PICTURE = /\.png$/i;
const TILED = /\.(tmx|tmj|tsx|tsj|json)$/i;
const WOLF3D = /\.(wl[136]|sod|sdm)$/i;

/** By its text, or if that is damaged, by the name that it is exported or kept under. @param {File} file */
export async function isCareer(file) {
  if (/^(hullcast-career.*\.txt|progress)$/i.test(file.name)) return true;
  return !LEVEL.test(file.name) && /^\s*credits\s*:/im.test(new TextDecoder().decode(await readCareer(file)));
}

/** Far more than any career holds, so that a wrong file is refused at once. @param {File} file */
export const readCareer = (file) => readUpTo(file, 1 << 16);

/**
 * The file that the others go with.
 * @param {File[]} files at least one
 */
function mainFile(files) {
  const found = [LEVEL, WOLF3D, TILED].map((kind) => files.find(({ name }) => kind.test(name)));
  return found.find(Boolean) ?? files.find(({ name }) => !PICTURE.test(name)) ?? files[0];
}

/**
 * What a fault in these files is said to be in. The importer's messages name the very file.
 * @param {File[]} files
 */
export function sourceName(files) {
  const { name } = mainFile(files);
  return WOLF3D.test(name) ? "Wolfenstein 3D" : name;
}

/**
 * @param {Engine} engine
 * @param {File[]} files
 * @returns {Promise<Choice>}
 */
export async function readFiles(engine, files) {
  const main = mainFile(files);
  const level = sourceName(files);
  if (WOLF3D.test(main.name)) return { level, wolf3d: await readWolf3d(engine, files) };
  if (TILED.test(main.name)) {
    const ifRecording = /\.json$/i.test(main.name) ? "a recording opens in the console; " : "";
    throw new InputError(`${ifRecording}to play a Tiled map, make it a level first: hullcast convert MAP -o my.level`);
  }
  if (PICTURE.test(main.name)) throw new InputError("drop or pick a picture together with the level that uses it");
  const text = await readUpTo(main, engine.calls.web_max_level_bytes());
  return { level, text, pictures: await readPictures(engine, files, text) };
}

/**
 * One byte past the limit is enough for the game to refuse a file.
 * @param {File} file
 * @param {number} limit
 */
async function readUpTo(file, limit) {
  return new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
}

/**
 * @param {Engine} engine
 * @param {File[]} files
 */
function readWolf3d(engine, files) {
  const { hc_wolf3d_wants, web_max_wolf3d_bytes } = engine.calls;
  const wanted = files.filter(({ name }) => engine.withCopy(name, hc_wolf3d_wants));
  return Promise.all(
    wanted.map(async (file) => ({ name: file.name, bytes: await readUpTo(file, web_max_wolf3d_bytes()) })),
  );
}

/**
 * Only those whose names are in the text, so that a stray picture can do no harm.
 * @param {Engine} engine
 * @param {File[]} files
 * @param {Uint8Array} text
 */
async function readPictures(engine, files, text) {
  const words = new TextDecoder().decode(text).normalize().toLowerCase();
  /** @type {Map<string, ImageData>} */
  const pictures = new Map();
  for (const file of files) {
    const name = baseName(file.name);
    if (!PICTURE.test(name) || !words.includes(name)) continue;
    try {
      pictures.set(name, await decode(engine, file));
    } catch (error) {
      throw new InputError(`${file.name}: ${error instanceof InputError ? error.message : "not a readable picture"}`);
    }
  }
  return pictures;
}

/**
 * @param {Engine} engine
 * @param {File} file
 */
async function decode(engine, file) {
  const bitmap = await createImageBitmap(file, { premultiplyAlpha: "none" });
  const { width, height } = bitmap;
  engine.checked(engine.calls.hc_texture_check_size, width, height);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.drawImage(bitmap, 0, 0);
  return context.getImageData(0, 0, width, height);
}

/**
 * The files of a drop, with those in its folders.
 * @param {DataTransfer} drop which can be read only until its event returns
 */
async function droppedFiles(drop) {
  const items = [...drop.items].map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesIn(entry) : (item.getAsFile() ?? []);
  });
  return (await Promise.all(items)).flat();
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<File[]>}
 */
async function filesIn(entry) {
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    return new Promise((resolve) => file.file((opened) => resolve([opened]), () => resolve([])));
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
    if (!batch.length) return files;
    files.push(...(await Promise.all(batch.map(filesIn))).flat());
  }
}

/**
 * @param {HTMLInputElement} picker
 * @param {(files: File[]) => void} open called with the files that are dropped or picked together
 */
export function watchFiles(picker, open) {
  /** @param {File[]} files */
  const take = (files) => files.length && open(files);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    event.preventDefault();
    if (event.dataTransfer) take(await droppedFiles(event.dataTransfer));
  });
  watchPicker(picker, open);
}

/**
 * @param {HTMLInputElement} picker
 * @param {(files: File[]) => void} open called with at least one
 */
export function watchPicker(picker, open) {
  picker.addEventListener("change", () => {
    if (picker.files?.length) open([...picker.files]);
    // So that the same file can be picked again after an edit.
    picker.value = "";
  });
}

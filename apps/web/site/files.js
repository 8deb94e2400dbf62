/** Turns the files that the user drops or picks into something to play. They are only read here, never sent. */

import { InputError } from "./engine.js";
import { FileStore, sourceFile, Use } from "./file_store.js";

/** @import { Engine } from "./engine.js" */
/** @import { Choice } from "../game/game.js" */

const LEVEL = /\.level$/i;
const PICTURE = /\.png$/i;
const SOUND = /\.(wav|og[ga])$/i;
const TILED = /\.(tmx|tmj|tsx|tsj|json)$/i;
const ROS = /\.ya?ml$/i;
const MAP = /\.(cub|map|csv|pgm)$/i;
const WOLF3D = /\.(wl[136]|sod|sdm)$/i;

/** As HC_MAX_PACKAGE_ENTRIES. A larger folder is not looked into any further. */
const MAX_FILES = 65536;

/** @type {WeakMap<File, string>} */
const droppedPaths = new WeakMap();

/** From the folder that was dropped or picked, which it begins with. @param {File} file */
export const pathOf = (file) => droppedPaths.get(file) ?? (file.webkitRelativePath || file.name);

/** @type {(file: File, path: string) => File} */
export function setPath(file, path) {
  droppedPaths.set(file, path);
  return file;
}

/** @param {string} path as a level spells it, or a file's name */
const baseName = (path) => path.replace(/.*[/\\]/, "").normalize().toLowerCase();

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
  const found = [LEVEL, WOLF3D, TILED, ROS, MAP].map((kind) => files.find(({ name }) => kind.test(name)));
  return found.find(Boolean) ?? files.find(({ name }) => !PICTURE.test(name) && !SOUND.test(name)) ?? files[0];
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
  if (ROS.test(main.name)) throw new InputError("to play a ROS map, make it a level first: hullcast convert MAP -o my.level");
  if (SOUND.test(main.name)) throw new InputError("drop or pick a sound together with the level that uses it");
  const text = await readUpTo(main, engine.calls.web_max_level_bytes());
  const named = PICTURE.test(main.name) ? [main] : namedIn(text, files);
  return { level, text, files: await readMedia(engine, named) };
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
 * Only those whose names are in the text, so that a stray file costs nothing.
 * @param {Uint8Array} text
 * @param {File[]} files
 */
function namedIn(text, files) {
  const words = new TextDecoder().decode(text).normalize().toLowerCase();
  return files.filter(({ name }) => (PICTURE.test(name) || SOUND.test(name)) && words.includes(baseName(name)));
}

/**
 * Files that are picked come without their folders, so a lone level finds its own by their names alone.
 * @param {Engine} engine
 * @param {File[]} files
 */
async function readMedia(engine, files) {
  const store = new FileStore(engine, files.map((file) => sourceFile(file.name, file)), baseName);
  for (const { name } of files) {
    for (const use of PICTURE.test(name) ? [Use.PICTURE] : [Use.SOUND, Use.MUSIC]) store.want(use, name);
  }
  await store.prepare();
  return store;
}

/**
 * The files of a drop, with those in its folders.
 * @param {DataTransfer} drop which can be read only until its event returns
 */
async function droppedFiles(drop) {
  /** @type {File[]} */
  const files = [];
  const items = [...drop.items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  for (const { entry, file } of items) {
    if (entry?.isDirectory) await addFiles(entry, files);
    else if (file) files.push(file);
  }
  return files;
}

/**
 * Hidden folders, such as .git, are passed over.
 * @param {FileSystemEntry} entry
 * @param {File[]} files
 */
async function addFiles(entry, files) {
  if (entry.isFile) {
    const fileEntry = /** @type {FileSystemFileEntry} */ (entry);
    /** @type {File | undefined} */
    const file = await new Promise((resolve) => fileEntry.file(resolve, () => resolve(undefined)));
    if (!file) return;
    setPath(file, entry.fullPath.slice(1));
    files.push(file);
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  while (files.length <= MAX_FILES) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
    if (!batch.length) return;
    const shown = batch.filter(({ name, isFile }) => isFile || !name.startsWith("."));
    await Promise.all(shown.map((inner) => addFiles(inner, files)));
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

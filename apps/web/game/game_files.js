/** Finds a made game among dropped or picked files: its folder, a zip of that, or its exported site. */

import { InputError } from "../site/engine.js";
import { sourceFile } from "../site/file_store.js";
import { pathOf } from "../site/files.js";
import { listZip } from "./zip.js";

/** @import { SourceFile } from "../site/file_store.js" */

const MANIFEST = /(^|\/)game\.txt$/i;
const EXPORTED = /(^|\/)game-[0-9a-f]+\.zip$/;
/** More than the largest game's files can make. */
const MAX_EXPORTED_BYTES = 300 << 20;

/**
 * The one nearest to the top, if any.
 * @param {SourceFile[]} files
 * @param {RegExp} pattern
 */
function findOne(files, pattern) {
  /** @param {SourceFile} file */
  const depth = ({ name }) => name.split("/").length;
  const [first, second] = files.filter(({ name }) => pattern.test(name)).sort((a, b) => depth(a) - depth(b));
  if (second && depth(second) === depth(first)) {
    throw new InputError(`${first.name} and ${second.name} are two games: open one at a time`);
  }
  return first;
}

/**
 * @param {SourceFile[]} files
 * @returns {SourceFile[] | undefined}
 */
function fromManifest(files) {
  const top = findOne(files, MANIFEST)?.name.slice(0, -"game.txt".length);
  if (top === undefined) return undefined;
  return files.filter(({ name }) => name.startsWith(top)).map((file) => ({ ...file, name: file.name.slice(top.length) }));
}

/** @param {SourceFile[]} files */
async function fromExport(files) {
  const inner = findOne(files, EXPORTED);
  if (!inner) return undefined;
  if (inner.size > MAX_EXPORTED_BYTES) throw new InputError(`${inner.name} is larger than a game may be`);
  return fromManifest(await listZip(new Blob([await inner.read()])));
}

/**
 * The game's files, named from its top; or undefined if these are something else, such as a level.
 * @param {File[]} dropped
 */
export async function findGame(dropped) {
  const isZip = dropped.length === 1 && /\.zip$/i.test(dropped[0].name);
  const files = isZip ? await listZip(dropped[0]) : dropped.map((file) => sourceFile(pathOf(file), file));
  const game = fromManifest(files) ?? (await fromExport(files));
  if (isZip && !game) throw new InputError("there is no game.txt in this zip. If it holds a level, unpack it first");
  return game;
}

/** Lists a zip from its central directory. A file is inflated only when it is read, and never past its stated size. */

import { InputError } from "../site/engine.js";

/** @import { SourceFile } from "../site/file_store.js" */

const Signature = { LOCAL: 0x04034b50, CENTRAL: 0x02014b50, END: 0x06054b50, END_64: 0x06064b50, LOCATOR_64: 0x07064b50 };
const Method = { STORED: 0, DEFLATED: 8 };
const END_BYTES = 22;
const MAX_COMMENT_BYTES = 0xffff;
const MAX_DIRECTORY_BYTES = 32 << 20;
const SYMBOLIC_LINK = 0xa;

/** The upper half of code page 437 as far as its letters go, which Windows writes names in. */
const CP437 = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑ";

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, value) => {
  for (let bit = 0; bit < 8; bit++) value = (value >>> 1) ^ (value & 1 ? 0xedb88320 : 0);
  return value;
});

const damaged = () => new InputError("the zip is damaged or cut short");

/** @param {Uint8Array} bytes */
function crc32(bytes) {
  let crc = -1;
  for (let i = 0; i < bytes.length; i++) crc = CRC_TABLE[(crc ^ bytes[i]) & 255] ^ (crc >>> 8);
  return ~crc >>> 0;
}

/**
 * Part of the zip, and its little-endian numbers.
 * @param {Blob} zip
 * @param {number} start
 * @param {number} size
 */
async function readPart(zip, start, size) {
  const bytes = new Uint8Array(await zip.slice(start, start + size).arrayBuffer());
  /** @type {(at: number, count: number) => number} */
  const number = (at, count) => {
    if (at < 0 || at + count > bytes.length) throw damaged();
    return bytes.subarray(at, at + count).reduceRight((sum, byte) => sum * 256 + byte, 0);
  };
  return { bytes, number };
}

/** @param {Blob} zip */
async function readDirectory(zip) {
  const tail = await readPart(zip, Math.max(0, zip.size - END_BYTES - MAX_COMMENT_BYTES - 20), zip.size);
  let end = tail.bytes.length - END_BYTES;
  while (tail.number(end, 4) !== Signature.END) end--;
  let [size, start] = [tail.number(end + 12, 4), tail.number(end + 16, 4)];
  if (end >= 20 && tail.number(end - 20, 4) === Signature.LOCATOR_64) {
    const { number } = await readPart(zip, tail.number(end - 12, 8), 56);
    if (number(0, 4) !== Signature.END_64) throw damaged();
    [size, start] = [number(40, 8), number(48, 8)];
  }
  if (start + size > zip.size) throw damaged();
  if (size > MAX_DIRECTORY_BYTES) throw new InputError("the zip has too many files");
  return readPart(zip, start, size);
}

/** Many programs write UTF-8 and do not set the flag that says so. @param {Uint8Array} bytes */
function decodeName(bytes) {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return Array.from(bytes, (byte) => (byte < 128 ? String.fromCharCode(byte) : (CP437[byte - 128] ?? "_"))).join("");
  }
}

/**
 * @param {Blob} data
 * @param {number} size
 */
async function inflate(data, size) {
  const bytes = new Uint8Array(size);
  const reader = data.stream().pipeThrough(new DecompressionStream("deflate-raw")).getReader();
  try {
    // Past the end, `set` throws.
    for (let at = 0, part; (part = (await reader.read()).value); at += part.length) bytes.set(part, at);
  } catch {
    reader.cancel().catch(() => {});
    throw damaged();
  }
  return bytes;
}

/**
 * @param {Blob} zip
 * @param {{flags: number, method: number, crc: number, size: number, packed: number, offset: number}} entry
 */
async function readEntry(zip, { flags, method, crc, size, packed, offset }) {
  if (flags & 1) throw new InputError("the zip has a password: make one without");
  if (method !== Method.STORED && method !== Method.DEFLATED) {
    throw new InputError("the zip is compressed in a way that browsers cannot read: make it with Deflate");
  }
  const { number } = await readPart(zip, offset, 30);
  if (number(0, 4) !== Signature.LOCAL) throw damaged();
  const start = offset + 30 + number(26, 2) + number(28, 2);
  const bytes =
    method === Method.STORED ? (await readPart(zip, start, size)).bytes : await inflate(zip.slice(start, start + packed), size);
  if (crc32(bytes) !== crc) throw damaged();
  return bytes;
}

/**
 * Without its folders and links.
 * @param {Blob} zip
 * @returns {Promise<SourceFile[]>}
 */
export async function listZip(zip) {
  const { bytes, number } = await readDirectory(zip);
  const files = [];
  for (let at = 0; at < bytes.length; ) {
    if (number(at, 4) !== Signature.CENTRAL) throw damaged();
    const extras = at + 46 + number(at + 28, 2);
    const comment = extras + number(at + 30, 2);
    // Each of these that does not fit in 32 bits is next in the Zip64 field.
    let wide = extras;
    while (wide + 4 <= comment && number(wide, 2) !== 1) wide += 4 + number(wide + 2, 2);
    const [size, packed, offset] = [24, 20, 42].map((field) => {
      const value = number(at + field, 4);
      return value === 0xffffffff ? number((wide += 8) - 4, 8) : value;
    });
    const entry = { flags: number(at + 8, 2), method: number(at + 10, 2), crc: number(at + 16, 4), size, packed, offset };
    const name = decodeName(bytes.subarray(at + 46, extras)).replaceAll("\\", "/");
    const isLink = number(at + 41, 1) >> 4 === SYMBOLIC_LINK;
    if (!isLink && !name.endsWith("/")) files.push({ name, size, read: () => readEntry(zip, entry) });
    at = comment + number(at + 32, 2);
  }
  return files;
}

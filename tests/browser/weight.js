import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { SITE } from "./player.js";

/** Of the whole site, each file compressed alone as a server would. */
export function gzippedBytes() {
  return readdirSync(SITE).reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE, name))).length, 0);
}

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { SITE } from "./player.js";

/** Of all that the game's page can load, which is the site but for its other pages. Each file is compressed alone as a server would. */
export function gzippedBytes() {
  const names = readdirSync(SITE, { recursive: true }).filter((name) => !/^(console|bench)/.test(name) && name.includes("."));
  return names.reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE, name))).length, 0);
}

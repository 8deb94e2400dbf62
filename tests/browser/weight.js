import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { SITE } from "./player.js";

/** All that the game's page can load. The rest of the site is for its other pages, and for `export`. */
export const GAME_FILES = [
  ...["index.html", "style.css", "main.js", "hosted.js", "hullcast.wasm"],
  ...["gpu/game_cast.js", "gpu/caster.js", "gpu/cast.wgsl"],
];

/** Each file is compressed alone, as a server would. */
export const gzipped = (files) => files.reduce((sum, bytes) => sum + gzipSync(bytes).length, 0);

export const gzippedBytes = () => gzipped(GAME_FILES.map((name) => readFileSync(join(SITE, name))));

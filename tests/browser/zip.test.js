import assert from "node:assert/strict";
import { test } from "node:test";
import { listZip } from "../../apps/web/game/zip.js";
import { InputError } from "../../apps/web/site/engine.js";
import { zip } from "./games.js";

test("a zip with any one byte changed, or cut anywhere, gives only true content or an error for the user", async () => {
  const files = { "game.txt": "name: A\n", "levels/a.level": ">.X\n" };
  const whole = zip(files, (entry) => (entry.method = 0));
  const damaged = [...whole.keys()].flatMap((at) => [
    whole.subarray(0, at),
    ...[1, 0x80, 0xff].map((bits) => whole.map((byte, i) => (i === at ? byte ^ bits : byte))),
  ]);
  let read = 0;
  for (const bytes of damaged) {
    try {
      for (const file of await listZip(new Blob([bytes]))) {
        assert.ok(Object.values(files).includes(Buffer.from(await file.read()).toString()));
        read++;
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  assert.ok(read > 0);
});

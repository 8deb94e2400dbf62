import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "./player.js";

const site = await launch();
after(() => site.close());

/** A test with a fresh page, which must log no error and ask for nothing but the site's own files. */
export function browserTest(name, body, pageOptions = {}) {
  test(name, async () => {
    const player = await site.newPlayer(pageOptions);
    try {
      await body(player, player.page);
      assert.deepEqual(player.errors, []);
      assert.deepEqual(
        player.requests.filter((url) => !url.startsWith(site.address) && !url.startsWith("blob:")),
        [],
      );
    } finally {
      await player.page.close();
    }
  });
}

import { until } from "./player.js";
import { browserTest } from "./support.js";

/** How many pixels of the canvas's right half have the colour of a wall that a guard is sure of. */
const believedWalls = (page) =>
  page.locator("canvas").evaluate((canvas) => {
    const { width, height } = canvas;
    const { data } = canvas.getContext("2d").getImageData(width / 2, 0, width / 2, height * 0.85);
    return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xffe4cfb4).length;
  });

browserTest("V opens the belief view, where a guard's map fills in", async (player, page) => {
  await player.visit("?level=deck");
  await player.press("Enter");
  await player.waitFor("Play");
  await player.press("KeyV");
  await player.waitFor("Belief view");
  await until(
    () => believedWalls(page),
    (pixels) => pixels > 20,
  );
  await player.press("KeyV");
  await player.waitFor("Play");
});

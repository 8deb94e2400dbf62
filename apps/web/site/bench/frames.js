/** Times the engine's frame against the plain JavaScript loop, in the same rooms and from the same places. */

import { BaselineCaster } from "./baseline_caster.js";
import { median, time } from "./gpu_bench.js";

/** @import { Engine } from "../engine.js" */

const PIXELS_A_ROUND = 320 * 200 * 96;
const ROUNDS = 9;
const GOLDEN_RATIO = 0.618034;

/**
 * Microseconds a frame.
 * @type {(engine: Engine, width: number, height: number) => {wasm: number, plain: number}}
 */
export function raceFrames(engine, width, height) {
  const { web_bench_side, web_bench_is_wall, web_frame_open, web_frame_focal, web_frame_draw } = engine.calls;
  const side = web_bench_side();
  const walls = Uint8Array.from({ length: side * side }, (_, i) => web_bench_is_wall(i % side, Math.floor(i / side)));
  const open = [...walls.keys()].filter((cell) => !walls[cell]);
  const poses = Array.from({ length: Math.ceil(PIXELS_A_ROUND / width / height) }, (_, i) => {
    const cell = open[Math.floor(((i * GOLDEN_RATIO) % 1) * open.length)];
    return { x: (cell % side) + 0.4, y: Math.floor(cell / side) + 0.7, angle: 11 + 47 * i };
  });
  engine.checked(web_frame_open, width, height);
  const plain = new BaselineCaster(walls, width, height, web_frame_focal(width, height));
  /** @param {(x: number, y: number, angle: number) => unknown} draw */
  const lap = (draw) => (1000 * time(() => poses.forEach(({ x, y, angle }) => draw(x, y, angle)))) / poses.length;
  const rounds = Array.from({ length: ROUNDS }, () => [lap(web_frame_draw), lap(plain.draw.bind(plain))]);
  return { wasm: median(rounds.map(([wasm]) => wasm)), plain: median(rounds.map(([, script]) => script)) };
}

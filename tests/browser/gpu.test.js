import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertFitsScreens } from "./layout.js";
import { launch, SOFTWARE_GPU, until } from "./player.js";
import { browserTest } from "./support.js";

const site = await launch(SOFTWARE_GPU);
after(() => site.close());

/** Keeps the page's devices, and counts their dispatches. */
function watchGpu() {
  const { requestDevice } = GPUAdapter.prototype;
  const { dispatchWorkgroups } = GPUComputePassEncoder.prototype;
  window.dispatches = 0;
  GPUAdapter.prototype.requestDevice = async function () {
    return (window.device = await requestDevice.call(this));
  };
  GPUComputePassEncoder.prototype.dispatchWorkgroups = function (count) {
    window.dispatches++;
    dispatchWorkgroups.call(this, count);
  };
}

const askForGpu = (page) => page.addInitScript(() => localStorage.setItem("hullcast.settings", "version: 1\ngpu: on\n"));
const waitForNotice = (page, words) =>
  until(
    () => page.getByRole("status").textContent(),
    (text) => text.includes(words),
  );

test("distances agree all round, in batches that must be split", async () => {
  const { page, errors } = await site.newPlayer();
  await page.addInitScript(watchGpu);
  await page.goto(`${site.address}bench.html`);
  const levels = ["deck", "classic", "training", "maze:1", "ship:1", "ship:2"];
  const found = await page.evaluate(async (names) => {
    const { Engine } = await import("./engine.js");
    const { Caster } = await import("./gpu/caster.js");
    const { GpuBench } = await import("./bench/gpu_bench.js");
    const engine = await Engine.load("bench.wasm");
    const caster = await Caster.open(engine, { mostBytes: 1_000_003 });
    const agreements = [];
    for (const name of names) agreements.push(await new GpuBench(engine, name).check(caster));
    return agreements;
  }, levels);
  for (const { rays, grazes, worst } of found) assert.ok(rays === 100_000 && grazes < 10 && worst <= 1e-4, JSON.stringify(found));
  assert.equal(await page.evaluate(() => window.dispatches), 7 * levels.length);
  assert.deepEqual(errors, []);
  await page.close();
});

test("the game is cast on the GPU, and on the CPU once that is lost", async () => {
  const player = await site.newPlayer();
  const { page } = player;
  await page.addInitScript(watchGpu);
  await askForGpu(page);
  await player.start("corner");
  await page.waitForFunction(() => window.dispatches > 10);
  const color = await player.waitForColor(["red", "green", "blue"]);
  await page.evaluate(() => window.device.destroy());
  await waitForNotice(page, "The CPU casts the rays: the GPU was lost");
  assert.equal(await player.colorAhead(), color);
  assert.deepEqual(player.errors, []);
  await page.close();
});

browserTest("without WebGPU the CPU takes over", async (player, page) => {
  await askForGpu(page);
  await player.visit();
  await waitForNotice(page, "this browser offers no WebGPU");
});

browserTest("the benchmark page plots what it can measure", async (player, page) => {
  await page.goto(`${player.address}bench.html`);
  await page.click("#start");
  await page.waitForSelector("#start:enabled", { timeout: 120_000 });
  assert.equal(await page.innerText("#finding"), "There is no GPU to race.");
  assert.equal(await page.locator("#rows tr").count(), 16);
  assert.equal(await page.locator("#by-cameras circle").count(), 18);
  assert.match(await page.innerText("#frames"), /320 × 200.*\d×/);

  // As wide as a GPU's figures can be.
  await page.evaluate(() => {
    document.getElementById("stages-card").hidden = false;
    for (const cell of document.querySelectorAll(":is(#rows, #stages) td:nth-child(n+3)")) cell.textContent = "0.888 µs";
  });
  await assertFitsScreens(page, "bench");

  const findings = await page.evaluate(async () => {
    const { summaryOf } = await import("./bench/summary.js");
    const rowsOf = (times) => times.map((gpu, i) => ({ columns: i + 1, cameras: i + 1, times: { scalar: 9, vector: 5, gpu } }));
    return [[6, 6, 6, 6], [4, 6, 6, 6], [6, 6, 6, 4]].map((times) => summaryOf(rowsOf(times), 2));
  });
  assert.deepEqual(findings, ["The CPU won at every size.", "The GPU won at 1 of 4 sizes, but not at the largest.", "The GPU wins from 4 cameras."]);
});

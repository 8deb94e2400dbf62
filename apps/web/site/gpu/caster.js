/** cast.wgsl through WebGPU. The module's hc_dispatcher (src/engine/gpu/dispatch.h) says what to upload, and takes the results. */

/** @import { Engine } from "../engine.js" */

const HITS = 4;
const Usage = { MAP_READ: 1, COPY_SRC: 4, COPY_DST: 8, UNIFORM: 64, STORAGE: 128 };

/**
 * @typedef {object} Options
 * @property {number} [mostBytes] of hits in one dispatch
 * @property {(stage: number) => void} [afterStage] as in hc_gpu_desc
 */

export class Caster {
  #engine;
  #device;
  #pipeline;
  #afterStage;
  #buffers;
  #staging;
  #bindings;
  #fault = "";

  /**
   * Throws, with the cause in plain words, where there is no GPU to be had.
   * @param {Engine} engine
   * @param {Options} [options]
   */
  static async open(engine, options = {}) {
    const adapter = await navigator.gpu?.requestAdapter({ powerPreference: "high-performance" });
    if (!adapter) throw new Error("this browser offers no WebGPU");
    const device = await adapter.requestDevice();
    const code = await (await fetch(new URL("cast.wgsl", import.meta.url))).text();
    const compute = { module: device.createShaderModule({ code }), entryPoint: "main" };
    return new Caster(engine, adapter, device, await device.createComputePipelineAsync({ layout: "auto", compute }), options);
  }

  /**
   * @param {Engine} engine
   * @param {GPUAdapter} adapter
   * @param {GPUDevice} device
   * @param {GPUComputePipeline} pipeline
   * @param {Options} options
   */
  constructor(engine, { info }, device, pipeline, { mostBytes = 0, afterStage }) {
    this.#engine = engine;
    this.#device = device;
    this.#pipeline = pipeline;
    this.#afterStage = afterStage;
    this.name = info.description || `${info.vendor} ${info.architecture}`.trim() || "an unnamed adapter";
    this.isSoftware = info.isFallbackAdapter || /swiftshader|llvmpipe|warp/i.test(this.name);
    this.dispatcher = engine.checked(engine.calls.hc_dispatcher_create, mostBytes);

    /** @type {(usage: number, like: number) => GPUBuffer} */
    const make = (usage, like) => device.createBuffer({ usage, size: engine.calls.hc_dispatcher_buffer_size(this.dispatcher, like) });
    const input = Usage.STORAGE | Usage.COPY_DST;
    this.#buffers = [Usage.UNIFORM | Usage.COPY_DST, input, input, input, Usage.STORAGE | Usage.COPY_SRC].map(make);
    this.#staging = make(Usage.MAP_READ | Usage.COPY_DST, HITS);
    const entries = this.#buffers.map((buffer, binding) => ({ binding, resource: { buffer } }));
    this.#bindings = device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries });
    device.lost.then(() => (this.#fault = "the GPU was lost"));
    device.addEventListener("uncapturederror", (event) => {
      event.preventDefault();
      this.#fault = "the GPU failed";
    });
  }

  close() {
    this.#device.destroy();
    this.#engine.calls.hc_dispatcher_destroy(this.dispatcher);
  }

  /**
   * Does the cast that the dispatcher has begun. False if it stopped because the hits were no longer wanted.
   * @param {() => boolean} [isWanted] asked after each wait, before anything is written to them
   */
  async finish(isWanted = () => true) {
    const engine = this.#engine;
    for (let dispatch; (dispatch = engine.calls.hc_dispatcher_next(this.dispatcher)); ) {
      const bytes = await this.#run(dispatch).catch(() => 0);
      if (!bytes || this.#fault) throw new Error(this.#fault || "the GPU was lost");
      const wanted = isWanted();
      const results = new Uint8Array(this.#staging.getMappedRange(0, bytes));
      if (wanted) engine.withCopy(results, (address) => engine.calls.hc_dispatcher_take(this.dispatcher, address));
      this.#staging.unmap();
      this.#afterStage?.(2);
      if (!wanted) return false;
    }
    return true;
  }

  /**
   * Resolves to the size of the results, once they can be read.
   * @param {number} dispatch an hc_dispatch
   */
  async #run(dispatch) {
    const { buffer } = this.#engine;
    const { queue } = this.#device;
    const [workgroups, bytes, ...uploads] = new Uint32Array(buffer, dispatch, 2 + 3 * HITS);
    for (let i = 0; i < HITS; i++) {
      const [data, offset, size] = uploads.slice(3 * i);
      if (size) queue.writeBuffer(this.#buffers[i], offset, buffer, data, size);
    }
    let encoder = this.#device.createCommandEncoder();
    if (this.#afterStage) encoder = await this.#endStage(encoder, 0);
    const pass = encoder.beginComputePass();
    pass.setPipeline(this.#pipeline);
    pass.setBindGroup(0, this.#bindings);
    pass.dispatchWorkgroups(workgroups);
    pass.end();
    if (this.#afterStage) encoder = await this.#endStage(encoder, 1);
    encoder.copyBufferToBuffer(this.#buffers[HITS], 0, this.#staging, 0, bytes);
    queue.submit([encoder.finish()]);
    await this.#staging.mapAsync(Usage.MAP_READ, 0, bytes);
    return bytes;
  }

  /**
   * Resolves to the encoder to go on with.
   * @param {GPUCommandEncoder} encoder
   * @param {number} stage
   */
  async #endStage(encoder, stage) {
    this.#device.queue.submit([encoder.finish()]);
    await this.#device.queue.onSubmittedWorkDone();
    this.#afterStage?.(stage);
    return this.#device.createCommandEncoder();
  }
}

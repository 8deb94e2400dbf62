/** Sends a model's calls with fetch. src/agents/model/model.h decides when, and what to make of each reply. */

/** @import { Connection } from "./connection.js" */
/** @import { WasmConsole } from "./wasm_console.js" */

/** As HC_MAX_REPLY_BYTES. */
const MAX_BYTES = 1 << 20;
/** A hidden tab gets no frames, and the time until its next is not the model's. */
const LONGEST_GAP_SECONDS = 1;

/**
 * Seconds, or -1 if the server named none or CORS hides it.
 * @param {Headers} headers
 */
function waitAskedFor(headers) {
  const after = headers.get("retry-after") ?? "";
  const readings = [
    parseFloat(headers.get("retry-after-ms") ?? "") / 1000,
    parseFloat(after),
    Math.max(Date.parse(after) - Date.now(), 0) / 1000,
  ];
  return readings.find((seconds) => seconds >= 0) ?? -1;
}

/**
 * Stops once it is past the limit.
 * @param {Response} response
 */
async function readBody({ body }) {
  const bytes = new Uint8Array(MAX_BYTES + 1);
  const reader = body?.getReader();
  let size = 0;
  while (reader && size < bytes.length) {
    const { value } = await reader.read();
    if (!value) break;
    bytes.set(value.subarray(0, bytes.length - size), size);
    size += value.length;
  }
  return bytes.subarray(0, size);
}

export class ModelTransport {
  #wasm;
  #lastWorked = performance.now();
  /** @type {AbortController | undefined} */
  #call;

  /**
   * For the next run that starts.
   * @param {WasmConsole} wasm
   * @param {Connection} connection
   */
  constructor(wasm, { endpoint, name, key, caps }) {
    const texts = [endpoint, name, key].map((each) => wasm.engine.copy(each));
    try {
      wasm.checked("connect", ...texts, ...caps);
    } finally {
      for (const address of texts) wasm.engine.calls.free(address);
    }
    this.#wasm = wasm;
  }

  static get isAway() {
    return document.hidden || !document.hasFocus();
  }

  /**
   * Once a frame. Returns whether the run may go on.
   * @param {boolean} playing
   */
  work(playing) {
    const { calls } = this.#wasm.engine;
    const model = this.#wasm.call("model");
    const attending = playing && !ModelTransport.isAway;
    const seconds = Math.min((performance.now() - this.#lastWorked) / 1000, LONGEST_GAP_SECONDS);
    this.#lastWorked = performance.now();
    const request = calls.hc_model_poll(model, seconds, attending);
    if (request || !calls.hc_model_is_calling(model)) this.abort();
    if (request) this.#send(model, request);
    return attending;
  }

  abort() {
    this.#call?.abort();
    this.#call = undefined;
  }

  /** @type {(model: number, request: number) => Promise<void>} */
  async #send(model, request) {
    const { engine } = this.#wasm;
    const [url, lines, body] = [...new Uint32Array(engine.buffer, request, 3)].map((address) => engine.text(address));
    const headers = Object.fromEntries(lines.split("\n").map((line) => line.split(": ")));
    const { signal } = (this.#call = new AbortController());
    const isWanted = () => !signal.aborted && model === this.#wasm.call("model");
    let cause = "the server is out of reach, redirects, or does not allow calls from this page";
    try {
      // A redirect would take the key somewhere that its owner did not choose.
      const privacy = /** @type {const} */ ({ redirect: "error", credentials: "omit", referrerPolicy: "no-referrer" });
      const response = await fetch(url, { method: "POST", headers, body, signal, ...privacy });
      cause = "the reply broke off";
      const bytes = await readBody(response);
      const wait = waitAskedFor(response.headers);
      if (isWanted()) engine.withCopy(bytes, (at) => engine.calls.hc_model_receive(model, response.status, wait, at, bytes.length));
    } catch {
      if (isWanted()) engine.withCopy(cause, (at) => engine.calls.hc_model_connection_lost(model, at));
    }
  }
}

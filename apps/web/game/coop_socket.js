/** Carries the game's co-op link over a WebSocket. src/net/client.h is the other side. */

/** @import { Engine } from "../site/engine.js" */

export class CoopSocket {
  #engine;
  #client = 0;
  #line = 0;
  /** @type {WebSocket | undefined} */
  #socket;

  /** @param {Engine} engine */
  constructor(engine) {
    this.#engine = engine;
    // A hidden tab gets no frames, and must still tell the host so, and call it again.
    document.addEventListener("visibilitychange", () => this.#pass(0));
    setInterval(() => document.hidden && this.#pass(1), 1000);
  }

  /** @param {number} seconds */
  #pass(seconds) {
    if (!this.#client) return;
    this.#engine.calls.hc_client_update(this.#client, seconds);
    this.work(this.#client);
  }

  /**
   * Once a frame, and as soon as the game is replaced.
   * @param {number} client
   */
  work(client) {
    this.#engine.calls.hc_client_set_watching(client, !document.hidden);
    const line = this.#engine.calls.hc_client_link_id(client);
    const isSame = client === this.#client;
    if (isSame && (!line || line === this.#line)) this.#send();
    if (isSame && line === this.#line) return;
    this.#socket?.close();
    [this.#client, this.#line] = [client, line];
    this.#socket = line ? this.#dial() : undefined;
  }

  #dial() {
    const { calls } = this.#engine;
    const socket = new WebSocket(new URL(".", location.href).href.replace(/^http/, "ws"));
    /** @type {(name: string, handle: (event: any) => void) => void} */
    const on = (name, handle) =>
      socket.addEventListener(name, (event) => {
        if (socket !== this.#socket) return;
        handle(event);
        this.#pass(0);
      });
    const code = new URLSearchParams(location.search).get("code") ?? undefined;
    socket.binaryType = "arraybuffer";
    on("open", () => this.#engine.withCopy(code, (text) => calls.hc_client_opened(this.#client, text)));
    on("close", () => calls.hc_client_closed(this.#client, 0));
    on("message", ({ data }) => {
      const bytes = new Uint8Array(data);
      this.#engine.withCopy(bytes, (at) => calls.hc_client_receive(this.#client, at, bytes.length));
    });
    return socket;
  }

  #send() {
    const engine = this.#engine;
    for (let message; this.#socket?.readyState === WebSocket.OPEN && (message = engine.calls.web_next_message(this.#client)); ) {
      const [start, size] = new Uint32Array(engine.buffer, message, 2);
      this.#socket.send(engine.buffer.slice(start, start + size));
    }
  }
}

/** The box for orders with its suggestions, and the receipts. */

import { clock, element, input, make } from "./dom.js";
import { receiptColor } from "./goals.js";

/** @import { Receipt, Source } from "./timeline.js" */

const MAX_SUGGESTIONS = 6;
const MAX_RECEIPTS = 500;

/** Shown before anything is typed. */
const FAVOURITES = /^(don't fire|just dodge|hold position|as you were|(shotgun|chain gun) only)$/;

/** @param {string} words */
const letters = (words) => words.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

export class Orders {
  #seek;
  #give;
  /** @type {Source | undefined} */
  #source;
  #listed = -1;
  #reached = -1;
  #awaitsAnswer = false;

  /**
   * @param {(seconds: number) => void} seek
   * @param {(words: string) => Promise<void>} give
   */
  constructor(seek, give) {
    this.#seek = seek;
    this.#give = give;
    element("order").addEventListener("input", () => {
      element("order-fault").textContent = "";
      this.#suggest();
    });
    element("order-form").addEventListener("submit", (event) => {
      event.preventDefault();
      if (input("order").value.trim()) this.#send(input("order").value);
    });
  }

  /** @param {Source} source */
  follow(source) {
    this.#source = source;
    this.#listed = -1;
    this.#awaitsAnswer = false;
    element("order-fault").textContent = "";
    this.#suggest();
  }

  /** @param {string} order */
  async #send(order) {
    const typed = input("order").value;
    try {
      await this.#give(order);
      // Its receipt is listed by the next frame.
      [this.#awaitsAnswer, this.#listed] = [true, -1];
      element("order-fault").textContent = "";
      if (input("order").value === typed) input("order").value = "";
      this.#suggest();
    } catch (error) {
      element("order-fault").textContent = /** @type {Error} */ (error).message;
      element("order-reply").scrollIntoView({ block: "nearest" });
    }
  }

  #suggest() {
    const typed = letters(input("order").value);
    const phrases = (this.#source?.vocabulary ?? []).filter(({ words }) =>
      typed ? letters(words).includes(typed) : FAVOURITES.test(words),
    );
    const chips = phrases.slice(0, typed ? Infinity : MAX_SUGGESTIONS).map(({ words, meaning }) => {
      const chip = make("button", { title: `It ${meaning}` }, words);
      chip.addEventListener("click", ({ detail }) => detail > 1 || this.#send(words));
      return chip;
    });
    element("suggestions").replaceChildren(...chips);
  }

  /** @type {(receipt: Receipt, ...parts: (Node | string)[]) => HTMLButtonElement} */
  #jumpTo(receipt, ...parts) {
    const button = make("button", { style: { "--tint": receiptColor(receipt.status) } }, ...parts);
    button.disabled = !this.#source?.about;
    button.addEventListener("click", () => this.#seek(receipt.t));
    return button;
  }

  /** @param {Receipt[]} receipts */
  #list(receipts) {
    const rows = receipts.map((receipt) => {
      const parts = [make("em", {}, receipt.status), make("time", {}, clock(receipt.t)), ` “${receipt.text}”`];
      return make("li", {}, this.#jumpTo(receipt, ...parts, make("small", {}, receipt.reason)));
    });
    element("receipts").replaceChildren(...rows);
    const markers = (this.#source?.about ? receipts : []).map((receipt) => {
      const marker = this.#jumpTo(receipt);
      marker.title = marker.ariaLabel = `${receipt.text}: ${receipt.status}`;
      marker.tabIndex = -1;
      marker.style.left = `calc(100% * ${receipt.t} / var(--length))`;
      return marker;
    });
    element("markers").replaceChildren(...markers);
    this.#showAnswer(receipts.filter(({ t }) => t === receipts.at(-1)?.t));
  }

  /**
   * Beside the box, since on a small screen the receipts are out of sight.
   * @param {Receipt[]} latest
   */
  #showAnswer(latest) {
    const answers = latest.filter(({ status }) => status !== "withdrawn").map(({ status, text, reason }) => {
      const word = make("em", { style: { "--tint": receiptColor(status) } }, status);
      return make("p", {}, word, ` “${text}”: ${reason}`);
    });
    element("order-answer").replaceChildren(...answers);
    if (this.#awaitsAnswer) element("order-reply").scrollIntoView({ block: "nearest" });
    this.#awaitsAnswer = false;
  }

  /** @param {number} seconds */
  show(seconds) {
    if (!this.#source) return;
    if (this.#source.about) element("markers").style.setProperty("--length", String(this.#source.length));
    const all = this.#source.timeline.receipts;
    const receipts = all.slice(-MAX_RECEIPTS);
    const reached = receipts.filter(({ t }) => t <= seconds + 1e-3).length;
    if (all.length === this.#listed && reached === this.#reached) return;
    if (all.length !== this.#listed) this.#list(receipts);
    [this.#listed, this.#reached] = [all.length, reached];
    const rows = /** @type {HTMLElement[]} */ ([...element("receipts").children]);
    rows.forEach((row, i) => (row.className = i >= reached ? "ahead" : i === reached - 1 ? "latest" : ""));
    element("receipts").scrollTop = rows[reached - 2]?.offsetTop ?? 0;
  }
}

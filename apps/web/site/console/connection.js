/** The form that says which model to call. Nothing in it is stored. */

import { element, input } from "./dom.js";

/** @typedef {{endpoint: string, name: string, key: string, caps: number[]}} Connection its caps are an hc_caps */

const CAPS = ["max-calls", "max-tokens", "max-time", "call-timeout"];
const LOCAL = /^https?:\/\/(localhost|127\.\d+\.\d+\.\d+|\[::1\]|10\.[\d.]+|192\.168\.[\d.]+|[\w-]+\.local)([:/]|$)/i;

/** @type {Connection | undefined} as it was when a run was last asked for */
let confirmed;

export const connection = () => confirmed;

/** @param {() => void} start */
export function watchConnection(start) {
  /** @param {string} id */
  const typed = (id) => input(id).value.trim();
  element("connect-form").addEventListener("input", () => {
    element("mode-model").hidden = element("connect-start").hidden = !typed("key") && !LOCAL.test(typed("endpoint"));
  });
  element("connect-form").addEventListener("invalid", () => element("connect").toggleAttribute("open", true), true);
  element("connect-form").addEventListener("submit", (event) => {
    event.preventDefault();
    if (element("connect-start").hidden) return;
    confirmed = { endpoint: typed("endpoint"), name: typed("model-name"), key: typed("key"), caps: CAPS.map((id) => +typed(id)) };
    element("connect").toggleAttribute("open", false);
    start();
  });
}

/** The form that says which model to call. Nothing in it is stored. */

import { element, input, onClick } from "./dom.js";

/** @typedef {{endpoint: string, name: string, key: string, caps: number[]}} Connection its caps are an hc_model_caps */

const CAPS = ["max-calls", "max-tokens", "max-time", "call-timeout", "reply-tokens"];
const LOCAL = /^https?:\/\/(localhost|127\.\d+\.\d+\.\d+|\[::1\]|10\.[\d.]+|192\.168\.[\d.]+|[\w-]+\.local)([:/]|$)/i;

/** @param {string} id */
const typed = (id) => input(id).value.trim();

/** @returns {Connection} */
export function typedConnection() {
  return { endpoint: typed("endpoint"), name: typed("model-name"), key: typed("key"), caps: CAPS.map((id) => +typed(id)) };
}

/** @param {boolean} isOpen */
export function showConnectionForm(isOpen) {
  element("connect").toggleAttribute("open", isOpen);
}

/** @param {(connection: Connection) => void} start called for a press of Start, and for nothing else */
export function watchConnection(start) {
  const form = /** @type {HTMLFormElement} */ (element("connect-form"));
  form.addEventListener("input", () => {
    element("mode-model").hidden = element("connect-start").hidden = !typed("key") && !LOCAL.test(typed("endpoint"));
  });
  onClick("connect-start", () => form.reportValidity() && start(typedConnection()));
}

/** Building the page from values that may come from anyone's file: each becomes text or a number, never markup. */

/** @typedef {Record<string, unknown>} Fields */

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const input = (id) => /** @type {HTMLInputElement} */ (element(id));

/** @param {string} id of a canvas */
export function contextOf(id) {
  return /** @type {CanvasRenderingContext2D} */ (/** @type {HTMLCanvasElement} */ (element(id)).getContext("2d"));
}

/** @type {(value: unknown) => Fields} */
export const fields = (value) => (value && typeof value === "object" ? /** @type {Fields} */ (value) : {});

/** @type {(value: unknown, most?: number) => unknown[]} */
export const list = (value, most = 256) => (Array.isArray(value) ? value.slice(0, most) : []);

/** @type {(value: unknown) => number} */
export const number = (value) => (typeof value === "number" && Number.isFinite(value) ? value : 0);

/** @type {(value: unknown) => string} */
export const text = (value) => (value === undefined || typeof value === "object" ? "" : String(value).slice(0, 1000));

/** @type {(share: unknown) => string} */
export const percent = (share) => (typeof share === "number" ? `${Math.round(100 * share)}%` : "–");

/** @type {(distance: number, bearing: number) => string} */
export function place(distance, bearing) {
  const degrees = Math.abs(Math.round(bearing));
  return `${distance ? distance.toFixed(distance < 100 ? 1 : 0) : "?"} at ${degrees}°${degrees ? (bearing < 0 ? "L" : "R") : ""}`;
}

/** @type {(seconds: number) => string} */
export function clock(seconds) {
  const tenths = Math.floor(seconds * 10 + 0.01);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
}

/** @type {(base64: unknown) => Uint8Array<ArrayBuffer>} */
export function bytesOf(base64) {
  try {
    return Uint8Array.from(atob(typeof base64 === "string" ? base64 : ""), (letter) => letter.charCodeAt(0));
  } catch {
    return new Uint8Array();
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {{className?: string, title?: string, style?: Record<string, string>}} options
 * @param {(Node | string)[]} children
 */
export function make(tag, { className, title, style = {} }, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  if (title) made.title = title;
  for (const [name, value] of Object.entries(style)) made.style.setProperty(name, value);
  made.append(...children);
  return made;
}

/**
 * Fills a list of large figures.
 * @param {string} id
 * @param {[label: string, figure: string, note: string][]} rows
 */
export function showFigures(id, rows) {
  const figures = rows.map(([label, figure, note]) =>
    make("div", {}, make("dt", {}, label), make("dd", {}, figure), make("small", {}, note)),
  );
  element(id).replaceChildren(...figures);
}

/**
 * A double click counts once.
 * @type {(id: string, action: () => unknown) => void}
 */
export function onClick(id, action) {
  element(id).addEventListener("click", ({ detail }) => detail > 1 || action());
}

/**
 * Throws an error again, with the name of the file that it is in.
 * @type {(file: string) => (error: Error & {line?: number}) => never}
 */
export const rethrowIn = (file) => (error) => {
  throw new Error(`${file}${error.line ? `:${error.line}` : ""}: ${error.message}`);
};

/** @param {string} [message] none closes it */
export function showNotice(message) {
  element("notice-text").textContent = message ?? "";
  element("notice").hidden = !message;
  if (message) element("notice").scrollIntoView({ block: "nearest" });
}

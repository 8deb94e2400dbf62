/** The page's furniture: its title, the level opener, hints and notices. */

import { watchFiles } from "./files.js";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const stage = element("stage");
export const canvas = /** @type {HTMLCanvasElement} */ (element("screen"));

const liveCaption = element("caption");
const spokenNotice = element("spoken-notice");
const mouseHint = element("mouse-hint");
const corner = element("corner");
const fileInput = /** @type {HTMLInputElement} */ (element("level-file"));
const nameInput = /** @type {HTMLInputElement} */ (element("name"));
const notice = element("notice");

element("notice-close").addEventListener("click", closeNotice);

export function endLoading() {
  element("loading").remove();
}

/** @param {string} caption */
export function showCaption(caption) {
  if (liveCaption.textContent === caption) return;
  liveCaption.textContent = caption;
  document.title = `Hullcast: ${caption}`;
  corner.hidden = !/ - (Title|Paused|Lobby)$/.test(caption);
  element("naming").hidden = !caption.endsWith(" - Lobby");
  closeNotice();
}

/** @param {string} text that the game has drawn, for screen readers */
export function readOut(text) {
  if (spokenNotice.textContent !== text) spokenNotice.textContent = text;
}

/** @param {boolean} shown */
export function showMouseHint(shown) {
  if (mouseHint.hidden === shown) mouseHint.hidden = !shown;
}

/** @param {string} text */
export function showNotice(text) {
  element("notice-text").textContent = text;
  notice.hidden = false;
}

export function closeNotice() {
  notice.hidden = true;
  canvas.focus({ preventScroll: true });
}

/** @param {KeyboardEvent} event */
export function pressesControl({ code, target }) {
  const onControl = [HTMLInputElement, HTMLButtonElement, HTMLAnchorElement].some((kind) => target instanceof kind);
  return target === nameInput || (onControl && ["Enter", "NumpadEnter", "Space"].includes(code));
}

/** @param {(files: File[]) => void} open */
export const watchLevelFiles = (open) => watchFiles(fileInput, open);

/** @param {{name: string}} player */
export function watchName(player) {
  nameInput.value = player.name;
  nameInput.addEventListener("input", () => (player.name = nameInput.value));
  nameInput.addEventListener("keydown", ({ key }) => key === "Enter" && canvas.focus());
}

/** The page's furniture: its title, the level opener, hints and notices. */

import { droppedFiles } from "./files.js";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const stage = element("stage");
export const canvas = /** @type {HTMLCanvasElement} */ (element("screen"));

const liveCaption = element("caption");
const spokenNotice = element("spoken-notice");
const mouseHint = element("mouse-hint");
const opener = element("opener");
const fileInput = /** @type {HTMLInputElement} */ (element("level-file"));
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
  opener.hidden = !/ - (Title|Paused)$/.test(caption);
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
  const onControl = target instanceof HTMLInputElement || target instanceof HTMLButtonElement;
  return onControl && ["Enter", "NumpadEnter", "Space"].includes(code);
}

/** @param {(files: File[]) => void} open called with the files that are dropped or picked together */
export function watchLevelFiles(open) {
  /** @param {File[]} files */
  const take = (files) => files.length && open(files);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    event.preventDefault();
    if (event.dataTransfer) take(await droppedFiles(event.dataTransfer));
  });
  fileInput.addEventListener("change", () => {
    take([...(fileInput.files ?? [])]);
    // So that the same file can be picked again after an edit.
    fileInput.value = "";
  });
}

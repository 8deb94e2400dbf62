/** What every page of a game has: the canvas, its words for screen readers, a hint, a notice and a loading bar. */

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const stage = element("stage");
export const canvas = /** @type {HTMLCanvasElement} */ (element("screen"));

const liveCaption = element("caption");
const spokenNotice = element("spoken-notice");
const mouseHint = element("mouse-hint");
const dock = element("dock");
const notice = element("notice");
const progress = /** @type {HTMLProgressElement} */ (element("progress"));

element("notice-close").addEventListener("click", closeNotice);

/** Returns whether it has changed. @param {string} caption */
export function setCaption(caption) {
  if (liveCaption.textContent === caption) return false;
  liveCaption.textContent = caption;
  closeNotice();
  return true;
}

/** In device pixels, of the links and the notice along the foot of the page. */
export const dockHeight = () => Math.ceil(dock.getBoundingClientRect().height * devicePixelRatio);

/** @param {string} text that the game has drawn, for screen readers */
export function readOut(text) {
  if (spokenNotice.textContent !== text) spokenNotice.textContent = text;
}

/** @param {boolean} shown */
export function showMouseHint(shown) {
  if (mouseHint.hidden === shown) mouseHint.hidden = !shown;
}

/** @param {number} [share] from 0 to 1. With none, the bar goes */
export function showProgress(share) {
  progress.hidden = share === undefined;
  progress.value = share ?? 0;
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
  const typing = target instanceof HTMLInputElement && target.type !== "file";
  return typing || (onControl && ["Enter", "NumpadEnter", "Space"].includes(code));
}

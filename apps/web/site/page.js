/** The page around the canvas: its title, the level opener, hints and notices. */

import { watchFiles, watchPicker } from "./files.js";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const stage = element("stage");
export const canvas = /** @type {HTMLCanvasElement} */ (element("screen"));

const liveCaption = element("caption");
const spokenNotice = element("spoken-notice");
const mouseHint = element("mouse-hint");
const dock = element("dock");
const fileInput = /** @type {HTMLInputElement} */ (element("level-file"));
const nameInput = /** @type {HTMLInputElement} */ (element("name"));
const codeInput = /** @type {HTMLInputElement} */ (element("code"));
const careerInput = /** @type {HTMLInputElement} */ (element("career-file"));
const notice = element("notice");

element("notice-close").addEventListener("click", closeNotice);

export function endLoading() {
  element("loading").remove();
}

/** @param {{caption: string, screenName: string}} game */
export function followScreen({ caption, screenName }) {
  if (liveCaption.textContent === caption) return;
  liveCaption.textContent = caption;
  document.title = `Hullcast: ${caption}`;
  for (const part of dock.querySelectorAll("[data-screens]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-screens")?.split(",").includes(screenName));
  }
  closeNotice();
  if (screenName === "Join code") codeInput.select();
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

/** @param {(files: File[]) => void} open */
export const watchLevelFiles = (open) => watchFiles(fileInput, open);

/** @param {{name: string}} player */
export function watchName(player) {
  nameInput.value = player.name;
  nameInput.addEventListener("input", () => (player.name = nameInput.value));
  nameInput.addEventListener("keydown", ({ key }) => key === "Enter" && canvas.focus());
}

/** @param {(code: string) => void} join */
export function watchJoinCode(join) {
  element("join").addEventListener("submit", (event) => {
    event.preventDefault();
    join(codeInput.value.trim());
  });
}

/** @param {(file: File) => void} open */
export const watchCareerFile = (open) => watchPicker(careerInput, ([file]) => open(file));

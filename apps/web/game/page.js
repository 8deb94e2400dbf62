/** The rest of Hullcast's own page: its title, and the links and fields along its foot. */

import { watchFiles, watchPicker } from "../site/files.js";
import { canvas, element, setCaption } from "./stage.js";

/** @param {string} id */
const input = (id) => /** @type {HTMLInputElement} */ (element(id));

const nameInput = input("name");
const codeInput = input("code");

/** @param {{caption: string, screenName: string, isVisiting: boolean}} game */
export function followScreen({ caption, screenName, isVisiting }) {
  if (!setCaption(caption)) return;
  document.title = isVisiting ? caption : `Hullcast: ${caption}`;
  for (const part of document.querySelectorAll("[data-screens]")) {
    const applies = !isVisiting || part.contains(nameInput) || part.contains(codeInput);
    part.toggleAttribute("hidden", !(applies && part.getAttribute("data-screens")?.split(",").includes(screenName)));
  }
  if (screenName === "Join code") codeInput.select();
}

/** For a game that a co-op host has sent. @param {{name: string, icon: Blob | undefined}} game */
export function dressAs({ name, icon }) {
  canvas.ariaLabel = canvas.ariaLabel?.replace(/^.*(?=\. Enter starts)/, () => name) ?? name;
  if (icon) document.querySelector("link[rel=icon]")?.setAttribute("href", URL.createObjectURL(icon));
}

/** @param {(files: File[]) => void} open */
export function watchLevelFiles(open) {
  watchFiles(input("level-file"), open);
  watchPicker(input("game-folder"), open);
}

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
export const watchCareerFile = (open) => watchPicker(input("career-file"), ([file]) => open(file));

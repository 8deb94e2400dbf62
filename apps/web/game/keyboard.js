/** Keys, named by position: KeyboardEvent.code becomes the USB HID usage that the game binds. */

import { KeyboardLayout } from "./keyboard_layout.js";

/** @import { Game } from "./game.js" */

/** @type {(prefix: string, characters: string) => string} */
const series = (prefix, characters) => [...characters].map((character) => prefix + character).join(" ");

/**
 * Each row is a usage and the keys numbered on from it. The function keys stay the browser's.
 * @type {[number, string][]}
 */
const ROWS = [
  [4, series("Key", "ABCDEFGHIJKLMNOPQRSTUVWXYZ")],
  [30, series("Digit", "1234567890")],
  [40, "Enter Escape Backspace Tab"],
  [44, "Space Minus Equal BracketLeft BracketRight Backslash"],
  [51, "Semicolon Quote Backquote Comma Period Slash CapsLock"],
  [72, "Pause Insert Home PageUp Delete End PageDown ArrowRight ArrowLeft ArrowDown ArrowUp"],
  [84, "NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter"],
  [89, `${series("Numpad", "1234567890")} NumpadDecimal IntlBackslash`],
  [225, "ShiftLeft"],
  [229, "ShiftRight"],
];

const USAGES = new Map(ROWS.flatMap(([first, codes]) => codes.split(" ").map((code, i) => [code, first + i])));

/**
 * @param {Game} game
 * @param {(event: KeyboardEvent) => boolean} isTaken whether the page has another use for a press
 */
export function watchKeyboard(game, isTaken) {
  const layout = new KeyboardLayout((characters) =>
    game.nameKeys([...USAGES].map(([code, usage]) => [usage, characters.get(code)?.codePointAt(0) ?? 0])),
  );
  addEventListener("keydown", (event) => {
    const usage = USAGES.get(event.code);
    if (!usage || event.ctrlKey || event.metaKey || event.altKey || isTaken(event)) return;
    if (event.code === "Tab" && !game.takesTab) return;
    layout.learn(event);
    event.preventDefault();
    game.key(usage, true);
  });
  addEventListener("keyup", (event) => {
    const usage = USAGES.get(event.code);
    if (usage) game.key(usage, false);
  });
}

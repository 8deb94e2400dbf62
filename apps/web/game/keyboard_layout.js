/** Finds out what is printed on the user's keys, so that the game can name them. */

/** The keys that differ between layouts, in the order of the strings below. */
const CODES = [
  ...[..."QWERTYUIOP"].map((letter) => `Key${letter}`),
  ...["BracketLeft", "BracketRight"],
  ...[..."ASDFGHJKL"].map((letter) => `Key${letter}`),
  ...["Semicolon", "Quote"],
  ...[..."ZXCVBNM"].map((letter) => `Key${letter}`),
  ...["Comma", "Period", "Slash"],
];

/** @param {string} characters */
const layoutOf = (characters) => new Map(CODES.map((code, i) => [code, characters[i]]));

const QWERTY = layoutOf("qwertyuiop[]asdfghjkl;'zxcvbnm,./");
const AZERTY = layoutOf("azertyuiop^$qsdfghjklmùwxcvbn,;:!");
const QWERTZ = layoutOf("qwertzuiopü+asdfghjklöäyxcvbnm,.-");
const DVORAK = layoutOf("',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz");
const COLEMAK = layoutOf("qwfpgjluy;[]arstdhneio'zxcvbkm,./");

/** @param {string} language */
function usualLayout(language) {
  if (/^(fr(-FR|-BE)?|nl-BE)$/i.test(language)) return AZERTY;
  return /^de\b/i.test(language) ? QWERTZ : QWERTY;
}

/**
 * Only some browsers tell the layout. In any, each press shows one key of it, and the rest is taken from the
 * likeliest layout that agrees.
 */
export class KeyboardLayout {
  /** @type {Map<string, string>} */
  #pressed = new Map();
  /** @type {Map<string, string>[]} the likeliest first */
  #candidates = [usualLayout(navigator.language), QWERTY, AZERTY, QWERTZ, DVORAK, COLEMAK];
  #onChange;

  /** @param {(characters: Map<string, string>) => void} onChange given what each KeyboardEvent.code types */
  constructor(onChange) {
    this.#onChange = onChange;
    this.#report();
    this.#askBrowser();
    addEventListener("focus", () => this.#askBrowser());
  }

  /** @param {KeyboardEvent} event */
  learn({ code, key, shiftKey, ctrlKey, altKey }) {
    const character = key.toLowerCase();
    if (shiftKey || ctrlKey || altKey || character.length !== 1 || this.#pressed.get(code) === character) return;
    // A key that has changed means another layout.
    if (this.#pressed.has(code)) this.#pressed.clear();
    this.#pressed.set(code, character);
    this.#report();
  }

  async #askBrowser() {
    const { keyboard } = /** @type {{keyboard?: {getLayoutMap(): Promise<Iterable<[string, string]>>}}} */ (navigator);
    // A page in a frame is refused.
    const told = new Map((await keyboard?.getLayoutMap().catch(() => [])) ?? []);
    if (!told.size) return;
    this.#candidates = [told, QWERTY, AZERTY, QWERTZ, DVORAK, COLEMAK];
    this.#pressed.clear();
    this.#report();
  }

  #report() {
    const letters = [...this.#pressed].filter(([code]) => code.startsWith("Key"));
    const likeliest = this.#candidates.find((layout) => letters.every(([code, typed]) => layout.get(code) === typed));
    this.#onChange(new Map([...(likeliest ?? QWERTY), ...this.#pressed]));
  }
}

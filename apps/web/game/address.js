/** The page's address is a link to what is being played: ?level=NAME&seed=N&difficulty=N&driver=pilot&style=quiet&handicap=yes. */

import { InputError } from "../site/engine.js";

/** @import { Choice } from "./game.js" */

/**
 * @param {string} key
 * @param {bigint} least
 * @param {bigint} most
 */
function wholeNumber(key, least, most) {
  const text = new URLSearchParams(location.search).get(key)?.trim();
  if (!text) return undefined;
  if (/^\d+$/.test(text) && BigInt(text) >= least && BigInt(text) <= most) return BigInt(text);
  throw new InputError(`${key} must be a whole number from ${least} to ${most}, not "${text}"`);
}

/**
 * @param {string} key
 * @param {string[]} words that it may have
 * @returns {boolean} whether it has the last of them
 */
function asksFor(key, words) {
  const text = new URLSearchParams(location.search).get(key)?.trim();
  if (text && !words.includes(text.toLowerCase())) throw new InputError(`${key} must be ${words.join(" or ")}, not "${text}"`);
  return text?.toLowerCase() === words.at(-1);
}

/** @returns {Choice} */
function readPilot() {
  return {
    piloted: asksFor("driver", ["pilot"]),
    quiet: asksFor("style", ["loud", "quiet"]),
    handicap: asksFor("handicap", ["no", "yes"]),
  };
}

/** @returns {Choice} */
export function readAddress() {
  return {
    level: new URLSearchParams(location.search).get("level")?.trim() || undefined,
    seed: wholeNumber("seed", 0n, 2n ** 64n - 1n),
    difficulty: Number(wholeNumber("difficulty", 1n, 4n) ?? 0n),
    ...readPilot(),
    jobBoard: Number(history.state?.jobBoard ?? 0),
  };
}

/**
 * @param {Choice} choice with no level for one that a link cannot name
 * @param {boolean} needsFiles a run of the player's own files is under way
 */
export function writeAddress({ level, seed, difficulty, piloted, quiet, handicap, jobBoard }, needsFiles) {
  const address = new URL(location.href);
  const pilot = { driver: piloted && "pilot", style: quiet && "quiet", handicap: handicap && "yes" };
  for (const [key, value] of Object.entries({ level, seed, difficulty, ...pilot })) {
    if (value) address.searchParams.set(key, String(value));
    else address.searchParams.delete(key);
  }
  // So that people read ship:123.
  address.search = address.search.replaceAll("%3A", ":");
  // This outlasts a reload, and is no part of a link.
  history.replaceState({ ...history.state, jobBoard, needsFiles }, "", address);
}

/** So that a reload need not ask for it again. @param {string} code */
export function writeJoinCode(code) {
  const address = new URL(location.href);
  address.searchParams.set("code", code);
  history.replaceState(history.state, "", address);
}

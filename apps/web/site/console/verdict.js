/** A run's outcome in words. */

const [GOOD, BAD, NEITHER] = ["#7dffb0", "#ff6b5e", "#ffb53c"];

const VERDICTS = new Map([
  ["won", { words: "won", color: GOOD }],
  ["died", { words: "died", color: BAD }],
  ["failed", { words: "failed", color: BAD }],
  ["timeout", { words: "ran out of time", color: NEITHER }],
]);

/**
 * Any other outcome, such as "unfinished" or "ended", is its own word.
 * @param {string} outcome
 * @param {boolean} [byFollower] the wall follower had taken over from a model
 */
export function verdictOf(outcome, byFollower) {
  const known = VERDICTS.get(outcome);
  if (!byFollower) return known ?? { words: outcome, color: NEITHER };
  return { words: `fallback: ${known ? `the wall follower ${known.words}` : outcome}`, color: NEITHER };
}

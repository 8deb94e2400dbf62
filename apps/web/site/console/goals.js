/** The pilot's goals in order of priority, and the colours that the game gives them and receipts. */

export const GOALS = [
  { name: "HEAL", color: "#7dffb0", about: "reach a medkit" },
  { name: "DODGE", color: "#ffe14a", about: "sidestep a shot" },
  { name: "RETREAT", color: "#ff7de9", about: "fall back to cover" },
  { name: "ATTACK", color: "#ff6b5e", about: "fight what it sees" },
  { name: "SEARCH", color: "#b69cff", about: "find a lost enemy" },
  { name: "RESUPPLY", color: "#ffb53c", about: "fetch supplies" },
  { name: "EXPLORE", color: "#4fe3ff", about: "head on" },
];

const MUTED = "#8aa3b6";

/** @param {unknown} goal */
export const goalColor = (goal) => GOALS.find(({ name }) => name === goal)?.color ?? (goal ? MUTED : "#4fe3ff");

/** @param {string} status */
export const receiptColor = (status) => (status === "taken" ? "#7dffb0" : status === "refused" ? "#ffb53c" : MUTED);

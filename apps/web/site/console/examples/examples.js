/** The recordings that come with the page, and what a visitor should know of each. */

import { element, make } from "../dom.js";

/**
 * @typedef {object} Example
 * @property {string} name in the address, after `example=`
 * @property {string} file
 * @property {string} label
 * @property {string} [player] where the recording does not name them
 * @property {string} [story]
 */

const PLAYER = "a large language model (Claude), through --driver stdio";
const TERMS =
  "It saw only the instructions and the lines, never this view. It had one try at each level, and kept its whole history, " +
  "where --driver model keeps 6 to 12 exchanges. Once in the two runs it sent two plans without reading the line between them. " +
  "Tokens were not counted. The line has since gained more fields.";

/**
 * For each page, with its default first.
 * @type {Record<"pilot" | "model", Example[]>}
 */
export const EXAMPLES = {
  pilot: [{ name: "pilot", file: "../pilot.json", label: "The example" }],
  model: [
    {
      name: "maze",
      file: "model-maze-1.json",
      label: "Claude in a maze",
      player: PLAYER,
      story: `It won in 69 plans and 35.7 s, where the wall follower takes 46.5 s. ${TERMS}`,
    },
    {
      name: "fork",
      file: "model-fork.json",
      label: "Claude at the fork",
      player: PLAYER,
      story: `It won in 2 plans, where the wall follower never finds the exit. ${TERMS}`,
    },
    {
      name: "small",
      file: "small-model-maze-1.json",
      label: "A small model fails",
      story:
        "The same maze, and a model of 360 million parameters. It only turned on the spot, and gave reasons about " +
        "things that were not there. After its 10 calls the wall follower took over, so the win is not the model's.",
    },
  ],
};

/** @param {Example} example */
export async function fetchExample({ file }) {
  const response = await fetch(new URL(file, import.meta.url));
  if (!response.ok) throw new Error(`The example recording could not be loaded: status ${response.status}`);
  return response.blob();
}

/** @type {(examples: Example[], pick: (example: Example) => void) => void} */
export function offerExamples(examples, pick) {
  const buttons = examples.map((example) => {
    const button = Object.assign(make("button", {}, example.label), { type: "button", id: `example-${example.name}` });
    button.addEventListener("click", () => pick(example));
    return button;
  });
  element("examples").replaceChildren(...buttons);
}

/**
 * So that a line does not break after an option's hyphens.
 * @param {string} words
 */
export const withOptionsAsCode = (words) => words.split(/(--driver)/).map((part, i) => (i % 2 ? make("code", {}, part) : part));

/** @param {Example | undefined} example the one that is shown, if any */
export function markExample(example) {
  for (const button of element("examples").children) button.ariaPressed = String(button.id === `example-${example?.name}`);
  element("story").replaceChildren(...withOptionsAsCode(example?.story ?? ""));
}

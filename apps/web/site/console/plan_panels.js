/** What a planner was told, its plans, and what its model has spent. */

import { clock, element, fields, make, number, showFigures, text } from "./dom.js";
import { showRays } from "./rays/fan.js";

/** @import { Fields } from "./dom.js" */
/** @import { Snapshot, Source } from "./timeline.js" */

const MAX_PLANS = 30;
const HELD = "The form has changed, so this run is paused and no call is made. Start a new one, or change the form back and play on.";
const AWAY = "Paused while you are away: no call is made. Click the page to go on.";
const ACTION_COLORS = new Map(
  Object.entries({ advance: "#4fe3ff", turn: "#b69cff", strafe: "#7dffb0", fire: "#ff6b5e", wait: "#8aa3b6" }),
);

/** @param {Fields} plan */
export const planColor = (plan) => ACTION_COLORS.get(text(plan.action)) ?? "#8aa3b6";

/** @param {Snapshot} snapshot */
const isPlanned = ({ plan }) => "amount" in fields(plan);

/** @param {Fields} account */
function showAccount(account) {
  const { model, calls, tokens, invalidReplies, serverErrors, cutReplies, fallback, retrying, lastError, away, held } = account;
  /** @type {(label: string, count: unknown) => [string, string, string]} */
  const figure = (label, count) => [label, number(count).toLocaleString("en"), ""];
  const figures = [figure("Calls", calls), figure("Tokens", tokens), figure("Malformed", invalidReplies)];
  // Only a model's server counts them. A program that hands in plans does not.
  if (!tokens) figures[1] = ["Tokens", "", model ? "none counted" : "not counted"];
  element("vision").hidden = account.vision !== true;
  if (cutReplies) figures.push(figure("Cut short", cutReplies));
  if (serverErrors) figures.push(figure("Server errors", serverErrors));
  showFigures("account", calls === undefined ? [] : figures);
  const pause = held ? HELD : away ? AWAY : "";
  const retry = retrying ? `Trying again: ${text(lastError)}.` : "";
  element("fallback").textContent = fallback ? `The wall follower has taken over: ${text(fallback)}.` : pause || retry;
}

export class PlanPanels {
  #seek;
  /** @type {Snapshot | undefined} */
  #shown;
  #accountShown = "";
  /** @type {number[]} for each step, the first of its row. A stretch of the pilot's steps is one row */
  #rowStarts = [];

  /** @param {(seconds: number) => void} seek */
  constructor(seek) {
    this.#seek = seek;
  }

  reset() {
    this.#shown = undefined;
    this.#rowStarts = [];
  }

  /** @type {(snapshot: Snapshot, next: Snapshot | undefined) => HTMLElement} */
  #row(snapshot, next) {
    const plan = fields(snapshot.plan);
    const ending = text(fields(next?.observation).last) || (next ? text(snapshot.outcome) : "");
    const until = plan.until === "opening" ? " until an opening" : "";
    const standIn = plan.by === "wall-follower" && snapshot.account ? " (wall follower)" : "";
    return this.#item(
      snapshot,
      make("b", {}, `${text(plan.action)} ${text(plan.amount)}${until}`),
      standIn,
      make("span", {}, text(plan.reason)),
      make("em", {}, text(plan.note) && `note: ${text(plan.note)}`),
      make("small", {}, ending && `→ ${ending}`),
    );
  }

  /** @type {(snapshot: Snapshot, ...content: (Node | string)[]) => HTMLElement} */
  #item({ t, plan }, ...content) {
    const button = make("button", { style: { "--tint": planColor(fields(plan)) } }, make("time", {}, clock(t)), ...content);
    button.addEventListener("click", () => this.#seek(t));
    return make("li", {}, button);
  }

  /**
   * The newest first.
   * @type {(snapshots: Snapshot[], index: number) => HTMLElement[]}
   */
  #rowsUpTo(snapshots, index) {
    const starts = this.#rowStarts;
    const last = Math.min(index, snapshots.length - 1);
    for (let i = starts.length; i <= last; i++) {
      starts.push(i && !isPlanned(snapshots[i]) && !isPlanned(snapshots[i - 1]) ? starts[i - 1] : i);
    }
    const rows = [];
    for (let i = last; i >= 0 && rows.length < MAX_PLANS; i = starts[i] - 1) {
      const [first, next] = [snapshots[starts[i]], i < last ? snapshots[i + 1] : undefined];
      const drove = `the pilot drove for ${((next ?? snapshots[i]).t - first.t).toFixed(1)} s`;
      rows.push(isPlanned(first) ? this.#row(first, next) : this.#item(first, make("b", {}, drove)));
    }
    return rows;
  }

  /** @type {(source: Source, seconds: number) => void} */
  show({ timeline, status }, seconds) {
    const snapshot = timeline.at(seconds);
    const account = status ?? fields(snapshot.account);
    if (JSON.stringify(account) !== this.#accountShown) showAccount(account);
    this.#accountShown = JSON.stringify(account);
    if (status?.waiting) element("now-goal").textContent = "THINKING";
    if (snapshot === this.#shown) return;
    this.#shown = snapshot;
    showRays(snapshot);
    element("plans").replaceChildren(...this.#rowsUpTo(timeline.snapshots, timeline.indexAt(seconds)));
  }
}

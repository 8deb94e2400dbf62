/** What a planner was told, its plans, and what its model has spent. */

import { contextOf, clock, element, fields, list, make, number, showFigures, text } from "./dom.js";

/** @import { Fields } from "./dom.js" */
/** @import { Snapshot, Source } from "./timeline.js" */

const FOV = Math.PI / 2;
const MAX_PLANS = 30;
const HELD = "The form has changed, so this run is paused and no call is made. Start a new one, or change the form back and play on.";
const AWAY = "Paused while you are away: no call is made. Click the page to go on.";
const ACTION_COLORS = new Map(
  Object.entries({ advance: "#4fe3ff", turn: "#b69cff", strafe: "#7dffb0", fire: "#ff6b5e", wait: "#8aa3b6" }),
);
const KIND_COLORS = new Map(
  Object.entries({ wall: "#8aa3b6", cover: "#c9b28a", obstacle: "#c9b28a", enemy: "#ff6b5e", exit: "#7dffb0" }),
);

/** @param {Fields} plan */
export const planColor = (plan) => ACTION_COLORS.get(text(plan.action)) ?? "#8aa3b6";

/** @param {unknown[]} rays */
function drawFan(rays) {
  const context = contextOf("fan");
  const { width, height } = context.canvas;
  const reach = height - 120;
  context.resetTransform();
  context.clearRect(0, 0, width, height);
  context.translate(width / 2, height - 14);
  const farthest = Math.max(2, ...rays.map((ray) => Math.ceil(number(fields(ray).distance))));
  Object.assign(context, { strokeStyle: "#1d2f43", lineWidth: 2, font: "19px monospace", textBaseline: "middle" });
  for (let cells = 1; cells <= farthest; cells += Math.ceil(farthest / 12)) {
    context.beginPath();
    context.arc(0, 0, (reach * cells) / farthest, -FOV * 1.5, -FOV / 2);
    context.stroke();
  }
  rays.map(fields).forEach(({ distance, kind }, i) => {
    const length = (reach * number(distance)) / farthest;
    const bearing = FOV * ((i + 0.5) / rays.length - 0.5);
    context.save();
    context.rotate(bearing - Math.PI / 2);
    context.fillStyle = KIND_COLORS.get(text(kind)) ?? "#ffb53c";
    context.fillRect(0, -1, length, 2);
    context.fillRect(length - 4, -6, 8, 12);
    // Turned over on the left, so that no label is upside down.
    context.translate(reach + 10, 0);
    if (bearing < 0) context.rotate(Math.PI);
    context.textAlign = bearing < 0 ? "right" : "left";
    context.fillText(kind === "wall" ? number(distance).toFixed(2) : text(kind), 0, 0);
    context.restore();
  });
}

/** @param {Fields} account */
function showAccount({ calls, tokens, invalidReplies, serverErrors, cutReplies, fallback, retrying, lastError, away, held }) {
  /** @type {(label: string, count: unknown) => [string, string, string]} */
  const figure = (label, count) => [label, number(count).toLocaleString("en"), ""];
  const figures = [figure("Calls", calls), figure("Tokens", tokens), figure("Malformed", invalidReplies)];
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

  /** @param {(seconds: number) => void} seek */
  constructor(seek) {
    this.#seek = seek;
  }

  reset() {
    this.#shown = undefined;
  }

  /** @type {(snapshot: Snapshot, next: Snapshot | undefined) => HTMLElement} */
  #row(snapshot, next) {
    const plan = fields(snapshot.plan);
    const ending = text(fields(next?.observation).last);
    const standIn = plan.by === "wall-follower" && snapshot.account ? " (wall follower)" : "";
    const button = make(
      "button",
      { style: { "--tint": planColor(plan) } },
      make("time", {}, clock(snapshot.t)),
      make("b", {}, `${text(plan.action)} ${text(plan.amount)}`),
      standIn,
      make("span", {}, text(plan.reason)),
      make("small", {}, ending && `→ ${ending}`),
    );
    button.addEventListener("click", () => this.#seek(snapshot.t));
    return make("li", {}, button);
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
    const observation = fields(snapshot.observation);
    drawFan(list(observation.rays));
    element("line").textContent = text(observation.line);
    const recent = timeline.snapshots.slice(0, timeline.indexAt(seconds) + 1).slice(-MAX_PLANS);
    element("plans").replaceChildren(...recent.map((each, i) => this.#row(each, recent[i + 1])).reverse());
  }
}

/** All of the panels, following one source. */

import { element, fields, make, text } from "./dom.js";
import { showEye } from "./eye_panel.js";
import { goalColor } from "./goals.js";
import { Orders } from "./orders.js";
import { PlanPanels, planColor } from "./plan_panels.js";
import { showGoals, showMemory, showOdometer, showReport } from "./pilot_panels.js";
import { showPictures } from "./screens.js";
import { Transport } from "./transport.js";

/** @import { Fields } from "./dom.js" */
/** @import { Snapshot, Source } from "./timeline.js" */

const VERDICTS = new Map([
  ["won", ["Won", "#7dffb0"]],
  ["died", ["Died", "#ff6b5e"]],
  ["failed", ["Failed", "#ff6b5e"]],
]);

/** @param {Fields} about */
function showBilling(about) {
  const who = text(about.driver);
  const facts = [
    text(about.title) && text(about.level).replace(/^wolf3d:.*/i, ""),
    about.difficulty && `difficulty ${text(about.difficulty)}`,
    who && `played by ${text(fields(about.result).model) || who.replace("person", "a person").replace(/pilot|wall-/, "the $&")}`,
    text(about.startedAt).slice(0, 10),
  ];
  const title = make("b", {}, text(about.title) || text(about.level));
  element("billing").replaceChildren(title, ...facts.filter(Boolean).map((fact) => ` · ${fact}`));
}

/** @param {Snapshot} snapshot */
function showSnapshot(snapshot) {
  const plan = fields(snapshot.plan);
  const label = plan.goal === "NONE" ? "WAITING" : text(plan.goal) || text(plan.by).toUpperCase();
  const planned = "amount" in plan;
  element("now-goal").textContent = planned ? `${text(plan.action)} ${text(plan.amount)}`.toUpperCase() : label;
  element("now-goal").style.setProperty("--tint", planned ? planColor(plan) : goalColor(plan.goal));
  element("now-reason").textContent =
    text(plan.reason) || [text(plan.action), text(snapshot.outcome)].filter(Boolean).join(" → ");
  for (const show of [showReport, showGoals, showEye, showMemory, showOdometer]) show(snapshot);
}

/** @param {Source} source */
function mindOf({ driver, about, timeline }) {
  if (!about) return driver === "model" || driver === "wall-follower" ? "plans" : "pilot";
  /** @param {string} member */
  const has = (member) => timeline.snapshots.some(({ plan }) => member in fields(plan));
  return has("goal") ? "pilot" : has("amount") ? "plans" : "presses";
}

export class Board {
  transport = new Transport();
  /** @type {Source | undefined} */
  source;
  #orders = new Orders((seconds) => this.transport.seek(seconds));
  #plans = new PlanPanels((seconds) => this.transport.seek(seconds));
  /** @type {Snapshot | undefined} */
  #shown;

  /** @param {Source} source */
  follow(source) {
    this.source?.close?.();
    this.source = source;
    this.#shown = undefined;
    this.transport.follow(source);
    this.#orders.follow(source);
    Object.assign(document.body.dataset, { mode: source.about ? "replay" : "live", mind: mindOf(source) });
    const mode = source.about ? "replay" : source.status ? "model" : source.driver === "wall-follower" ? "local" : "live";
    for (const button of element("modes").children) button.ariaPressed = String(button.id === `mode-${mode}`);
    document.body.dataset.driver = mode;
    showBilling(source.about ?? {});
    this.frame(0);
  }

  /** @param {number} elapsed seconds of real time */
  frame(elapsed) {
    const { source, transport } = this;
    if (!source) return;
    transport.advance(elapsed);
    const { seconds } = transport;
    const snapshot = source.timeline.at(seconds);
    if (snapshot !== this.#shown) showSnapshot(snapshot);
    this.#shown = snapshot;
    showPictures(source.pictures(seconds), snapshot);
    this.#orders.show(seconds);
    if (document.body.dataset.mind === "plans") this.#plans.show(source, seconds);
    const [word, color] = (seconds >= source.length && VERDICTS.get(source.outcome)) || ["", ""];
    Object.assign(element("verdict"), { hidden: !word, textContent: word && fields(snapshot.account).fallback && word === "Won" ? "The wall follower won" : word }).style.color = color;
  }
}

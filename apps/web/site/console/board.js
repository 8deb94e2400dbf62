/** All of the panels, following one source. */

import { element, fields, make, text } from "./dom.js";
import { showEye } from "./eye_panel.js";
import { goalColor } from "./goals.js";
import { Orders } from "./orders.js";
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
    who && `played by ${who.replace("person", "a person").replace("pilot", "the pilot")}`,
    text(about.startedAt).slice(0, 10),
  ];
  const title = make("b", {}, text(about.title) || text(about.level));
  element("billing").replaceChildren(title, ...facts.filter(Boolean).map((fact) => ` · ${fact}`));
}

/** @param {Snapshot} snapshot */
function showSnapshot(snapshot) {
  const plan = fields(snapshot.plan);
  const label = plan.goal === "NONE" ? "WAITING" : text(plan.goal) || text(plan.by).toUpperCase();
  element("now-goal").textContent = label;
  element("now-goal").style.setProperty("--tint", goalColor(plan.goal));
  element("now-reason").textContent =
    text(plan.reason) || [text(plan.action), text(snapshot.outcome)].filter(Boolean).join(" → ");
  for (const show of [showReport, showGoals, showEye, showMemory, showOdometer]) show(snapshot);
}

export class Board {
  transport = new Transport();
  /** @type {Source | undefined} */
  source;
  #orders = new Orders((seconds) => this.transport.seek(seconds));
  /** @type {Snapshot | undefined} */
  #shown;

  /** @param {Source} source */
  follow(source) {
    this.source?.close?.();
    this.source = source;
    this.#shown = undefined;
    this.transport.follow(source);
    this.#orders.follow(source);
    const piloted = !source.about || source.timeline.snapshots.some(({ plan }) => fields(plan).goal);
    Object.assign(document.body.dataset, { mode: source.about ? "replay" : "live", mind: piloted ? "pilot" : "presses" });
    element("mode-replay").ariaPressed = String(Boolean(source.about));
    element("mode-live").ariaPressed = String(!source.about);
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
    const [word, color] = (seconds >= source.length && VERDICTS.get(source.outcome)) || ["", ""];
    Object.assign(element("verdict"), { hidden: !word, textContent: word }).style.color = color;
  }
}

/** The dashboard: all of the panels, showing one live run or recording. */

import { element, fields, make, text } from "./dom.js";
import { markExample, withOptionsAsCode } from "./examples/examples.js";
import { showEye } from "./eye_panel.js";
import { goalColor } from "./goals.js";
import { Orders } from "./orders.js";
import { PlanPanels, planColor } from "./plan_panels.js";
import { showGoals, showMemory, showOdometer, showReport } from "./pilot_panels.js";
import { showPictures } from "./canvases.js";
import { Playback } from "./playback.js";
import { Ground } from "./rays/ground.js";
import { verdictOf } from "./verdict.js";

/** @import { Snapshot, Source } from "./timeline.js" */

/** @param {Source} source */
export function showRunInfo({ about = {}, byFollower, isEdited, example }) {
  const pilot = `${text(about.style)} pilot${about.handicap === true ? ", with a handicap" : ""}`.trim();
  const driver = text(about.driver).replace("person", "a person").replace("wall-", "the wall-").replace("pilot", () => `the ${pilot}`);
  const model = text(fields(about.result).model);
  const who = example?.player || (model ? driver.replace(/^(stdio|model)\b|^.*/, () => model) : driver);
  const facts = [
    text(about.title) && about.title !== about.level && text(about.level).replace(/^wolf3d:.*/i, ""),
    about.difficulty && `difficulty ${text(about.difficulty)}`,
    who && `played by ${who}${byFollower ? ", then the wall follower" : ""}`,
    fields(about.result).vision === true && "with vision",
    text(about.startedAt).slice(0, 10),
    isEdited && "edited since it was recorded",
  ];
  const title = make("b", {}, text(about.title) || text(about.level));
  element("run-info").replaceChildren(title, ...facts.filter(Boolean).flatMap((fact) => withOptionsAsCode(` · ${fact}`)));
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

/**
 * A run may pass between the pilot and a driver of plans.
 * @param {Snapshot} snapshot
 */
function mindAt({ plan }) {
  return "goal" in fields(plan) ? "pilot" : "amount" in fields(plan) ? "plans" : undefined;
}

/** @param {Source} source */
function mindOf({ about, driver = text(about?.driver), timeline }) {
  if (!about || !timeline.snapshots.length) return ["model", "stdio", "wall-follower"].includes(driver) ? "plans" : "pilot";
  /** @param {string} member */
  const has = (member) => timeline.snapshots.some(({ plan }) => member in fields(plan));
  return has("goal") ? "pilot" : has("amount") ? "plans" : "presses";
}

export class Dashboard {
  playback = new Playback();
  /** @type {Source | undefined} */
  source;
  #orders;
  #plans = new PlanPanels((seconds) => this.playback.seek(seconds));
  /** @type {Snapshot | undefined} */
  #shown;
  #drawnAt = NaN;
  /** @type {Ground | undefined} made when the source first shows a plan */
  #ground;

  /** @param {(words: string) => Promise<void>} giveOrder which rejects with the reason */
  constructor(giveOrder) {
    this.#orders = new Orders((seconds) => this.playback.seek(seconds), giveOrder);
  }

  /** @param {Source} source */
  follow(source) {
    this.source = source;
    this.#shown = undefined;
    this.#drawnAt = NaN;
    this.playback.follow(source);
    this.#orders.follow(source);
    this.#plans.reset();
    this.#ground = undefined;
    markExample(source.example);
    Object.assign(document.body.dataset, { mode: source.about ? "replay" : "live", mind: mindOf(source) });
    const mode = source.about ? "replay" : source.status ? "model" : source.driver === "wall-follower" ? "local" : "live";
    for (const button of element("modes").children) button.ariaPressed = String(button.id === `mode-${mode}`);
    document.body.dataset.driver = mode;
    showRunInfo(source);
    this.frame(0);
  }

  /** @param {number} elapsed seconds of real time */
  frame(elapsed) {
    const { source, playback } = this;
    if (!source) return;
    // So that it does not go on by itself when the form is changed back.
    if (source.status?.held) playback.playing = false;
    playback.advance(elapsed);
    const { seconds } = playback;
    const snapshot = source.timeline.at(seconds);
    if (snapshot !== this.#shown) {
      document.body.dataset.mind = mindAt(snapshot) ?? document.body.dataset.mind;
      showSnapshot(snapshot);
      this.#drawnAt = NaN;
    }
    this.#shown = snapshot;
    const showsPlans = document.body.dataset.mind === "plans";
    if (seconds !== this.#drawnAt) {
      // Before the pictures, which last only until the module's next call.
      const ground = showsPlans ? (this.#ground ??= new Ground(source)) : undefined;
      const pictures = source.pictures(seconds, showsPlans);
      showPictures(ground ? { view: pictures.view } : pictures, snapshot);
      ground?.show(pictures.map, seconds);
      // Those that a snapshot carries are decoded in the background, so they may change in a pause.
      this.#drawnAt = pictures.view instanceof ImageData ? seconds : NaN;
    }
    this.#orders.show(seconds);
    if (showsPlans) this.#plans.show(source, seconds);
    const isOver = seconds >= source.length && source.outcome;
    const verdict = source.isEdited ? verdictOf("edited: result unknown") : verdictOf(source.outcome, source.byFollower);
    const { words, color } = isOver ? verdict : { words: "", color: "" };
    const textContent = words.replace(/^./, (letter) => letter.toUpperCase());
    Object.assign(element("verdict"), { hidden: !words, textContent }).style.color = color;
  }
}

/** The report, the goals, the memory and the odometer. */

import { contextOf, element, fields, list, make, number, percent, place, showFigures, text } from "./dom.js";
import { goalColor, GOALS } from "./goals.js";

/** @import { Fields } from "./dom.js" */
/** @import { Snapshot } from "./timeline.js" */

/** Each with the goal that it admits. */
const LEADS = [
  ["enemy", "Enemy", "ATTACK"],
  ["incoming", "Shot", "DODGE"],
  ["lost", "Lost foe", "SEARCH"],
  ["cover", "Cover", "RETREAT"],
  ["medkit", "Medkit", "HEAL"],
  ["supply", "Supply", "RESUPPLY"],
  ["wayOn", "Way on", "EXPLORE"],
];

const VITALS = [
  { key: "health", label: "Health", isShare: true },
  { key: "ammo", label: "Ammo", isShare: true },
  { key: "rounds", label: "Rounds" },
  { key: "weapon", label: "Weapon" },
  { key: "enemiesInView", label: "In view" },
  { key: "danger", label: "Danger", isShare: true },
  { key: "noticed", label: "Noticed", isShare: true },
];

/** The radar's scale: a lead this many seconds' walk away is half way out. */
const HALF_WAY_SECONDS = 1.2;

/** @type {(report: Fields, pace: number) => void} */
function drawRadar(report, pace) {
  const context = contextOf("radar");
  const middle = context.canvas.width / 2;
  /** @type {(x: number, y: number, radius: number, from?: number, to?: number) => void} */
  const arc = (x, y, radius, from = 0, to = 2 * Math.PI) => {
    context.beginPath();
    context.arc(middle + x, middle + y, radius, from, to);
  };
  context.clearRect(0, 0, 2 * middle, 2 * middle);
  arc(0, 0, middle, -0.75 * Math.PI, -0.25 * Math.PI);
  context.lineTo(middle, middle);
  context.fillStyle = "#4fe3ff1c";
  context.fill();
  Object.assign(context, { strokeStyle: "#1d2f43", lineWidth: 2 });
  for (const share of [0.33, 0.66, 0.99]) {
    arc(0, 0, share * middle);
    context.stroke();
  }
  for (const [key, , goal] of [...LEADS].reverse()) {
    if (!report[key]) continue;
    const distance = Math.max(number(fields(report[key]).distance), 0);
    const bearing = (number(fields(report[key]).bearing) * Math.PI) / 180;
    const reach = (0.95 * middle * distance) / (distance + HALF_WAY_SECONDS * (pace || 1));
    context.strokeStyle = context.fillStyle = goalColor(goal);
    arc(reach * Math.sin(bearing), -reach * Math.cos(bearing), 8);
    context.fill();
    context.lineTo(middle, middle);
    context.stroke();
  }
  context.fillStyle = "white";
  context.fill(new Path2D(`M${middle} ${middle - 11}l8 19-8-4-8 4z`));
}

/** @param {Snapshot} snapshot */
export function showReport(snapshot) {
  const observation = fields(snapshot.observation);
  /** @type {Fields} */
  const report = snapshot.odometer ? { danger: 0, ...observation } : observation;
  const vitals = VITALS.filter(({ key }) => key in report).flatMap(({ key, label, isShare }) => {
    const shown = isShare ? percent(report[key]) : text(report[key]);
    return [make("dt", {}, label), make("dd", { style: { "--share": isShare ? shown : "0%" } }, shown)];
  });
  element("vitals").replaceChildren(...vitals);
  const leads = LEADS.map(([key, label, goal]) => {
    const { distance, bearing } = fields(report[key]);
    const where = number(distance) ? place(number(distance), number(bearing)) : "at hand";
    const options = { className: report[key] ? "known" : "", style: { "--tint": goalColor(goal) } };
    return make("li", options, label, make("span", {}, report[key] ? where : "–"));
  });
  element("leads").replaceChildren(...leads);
  drawRadar(report, number(fields(snapshot.odometer).pace));
}

/** @param {Snapshot} snapshot */
export function showGoals(snapshot) {
  const plan = fields(snapshot.plan);
  const rows = GOALS.map(({ name, color, about }) => {
    const among = /** @param {unknown} goals */ (goals) => list(goals).includes(name);
    const state =
      plan.goal === name ? "chosen" : among(plan.struck) ? "struck" : among(plan.admissible) ? "admissible" : "";
    const word = state === "chosen" && plan.overruled ? "by memory" : state;
    const parts = [make("b", {}, name), make("small", {}, about), make("span", {}, word)];
    return make("li", { className: state, style: { "--tint": color } }, ...parts);
  });
  element("goals").replaceChildren(...rows);
}

/** @param {Fields} lesson */
function lessonRow(lesson) {
  const [usual, other, t] = [fields(lesson.usual), fields(lesson.other), number(lesson.t)];
  const trials = [usual, other].map((each) => `${text(each.goal)} ×${number(each.trials)}`).join(" against ");
  const reach = 50 + 50 * Math.tanh(t / 4);
  const style = {
    "--from": `${Math.min(reach, 50)}%`,
    "--to": `${Math.max(reach, 50)}%`,
    "--tint": `${goalColor(t > 0 ? other.goal : usual.goal)}66`,
  };
  const words = make("div", {}, text(lesson.lesson), make("small", {}, `${text(lesson.situation)} · ${trials}`));
  const needle = make("div", { className: "needle", style, title: "Welch's t. Over 3 overrules." }, `t ${t}`);
  return make("li", { className: lesson.overrules ? "overrules" : "" }, words, needle);
}

/** @param {Snapshot} snapshot */
export function showMemory(snapshot) {
  element("lessons").replaceChildren(...list(snapshot.memory, 4).map(fields).map(lessonRow));
}

/** @param {Snapshot} snapshot */
export function showOdometer(snapshot) {
  const { pace, turnRate, samples, stuck, escaping } = fields(snapshot.odometer);
  showFigures("odometer", [
    ["Pace", String(number(pace)), `a second, from ${number(samples)} samples`],
    ["Turn rate", `${number(turnRate)}°`, "a second"],
    ["Times stuck", String(number(stuck)), escaping ? "escaping now" : "moving freely"],
  ]);
}

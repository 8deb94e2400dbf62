/** Connects the page's controls to the controller. */

import { watchFiles } from "../files.js";
import { watchConnection } from "./connection.js";
import { Controller } from "./controller.js";
import { DoomBackend } from "./doom_backend.js";
import { element, input, onClick, showNotice } from "./dom.js";
import { EXAMPLES, offerExamples } from "./examples/examples.js";
import { LocalBackend } from "./local_backend.js";
import { fetchRecording } from "./outside/linked_recording.js";
import { Watcher } from "./outside/watcher.js";

const LONGEST_FRAME = 0.25;

const query = new URLSearchParams(location.search);
const isDoom = query.get("game") === "doom";
const page = !isDoom && query.get("mind") === "model" ? "model" : "pilot";
const isWatching = query.has("watch");
const linked = query.get("recording");

/** @param {Controller} controller */
async function showNamedExample(controller) {
  const names = EXAMPLES[page].map(({ name }) => name);
  const name = query.get("example") ?? names[0];
  await controller.showExample(EXAMPLES[page][Math.max(names.indexOf(name), 0)]);
  if (!names.includes(name)) showNotice(`There is no example "${name}". This page has: ${names.join(", ")}.`);
}

function connectControls() {
  const controller = new Controller(isDoom ? new DoomBackend() : new LocalBackend(page === "model"));
  watchConnection((connection) => controller.startModel(connection));
  onClick("mode-replay", () => controller.showReplay());
  onClick("mode-live", () => controller.showFreeRun());
  onClick("mode-local", () => controller.showFreeRun());
  onClick("mode-model", () => controller.showModelRun());
  onClick("take-command", () => controller.showFreeRun().then(() => element("order").focus()));
  onClick("restart", () => controller.restart());
  onClick("export", () => controller.exportSelected());
  watchFiles(input("files"), (files) => controller.openFiles(files));
  offerExamples(EXAMPLES[page], (example) => controller.showExample(example));

  if (linked !== null) controller.showLinked(() => fetchRecording(linked));
  else if (isDoom || query.has("live")) controller.showFreeRun();
  else showNamedExample(controller);
  return controller;
}

/** @param {number} last milliseconds */
function runFrames(last) {
  requestAnimationFrame((now) => {
    runFrames(now);
    controller.frame(Math.min(Math.max(now - last, 0) / 1000, LONGEST_FRAME));
  });
}

document.body.dataset.page = page;
element("site-links").hidden ||= isDoom;
if (isWatching || linked !== null) document.body.dataset.source = isWatching ? "watched" : "linked";
element(`page-${page}`).ariaCurrent = "page";
onClick("notice-close", () => showNotice());
const controller = isWatching ? new Watcher() : connectControls();
runFrames(performance.now());
document.body.dataset.started = "true";

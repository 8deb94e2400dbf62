/** A recording as a source. */

import { SnapshotImages } from "./snapshot_images.js";
import { fields, list, number, text } from "./dom.js";
import { Timeline } from "./timeline.js";

/** @import { Fields } from "./dom.js" */
/** @import { WasmConsole } from "./wasm_console.js" */
/** @import { Source } from "./timeline.js" */

/** As HC_MAX_RECORDING_BYTES and HC_RECORDING_VERSION. The library has the last word on both. */
const [MAX_BYTES, VERSION] = [256 << 20, 1];

/** @param {Uint8Array} bytes */
function parse(bytes) {
  try {
    return fields(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return {};
  }
}

/** @param {Fields} about */
function timelineOf(about) {
  const timeline = new Timeline();
  const [steps, panels, pictures] = [about.steps, about.panels, about.pictures].map((items) => list(items, Infinity));
  steps.forEach((step, i) => timeline.add({ ...fields(panels[i]), ...fields(pictures[i]), ...fields(step) }));
  return timeline;
}

/**
 * Whatever their names. A game's folder may hold other JSON, but a JSON file by itself is meant as one.
 * @param {File[]} files
 */
export async function recordingsAmong(files) {
  if (files.length === 1 && /\.json$/i.test(files[0].name)) return [...files];
  const starts = await Promise.all(files.map((file) => file.slice(0, 1 << 16).text()));
  return files.filter((_, i) => /"format"\s*:\s*"hullcast recording"/.test(starts[i]));
}

/**
 * Earlier versions gave the wall follower's outcome as the run's, beside the seconds that it drove.
 * @param {Fields} result
 */
function outcomeOf(result) {
  if (result.outcome === "fallback") return { outcome: text(result.fallbackOutcome), byFollower: true };
  return { outcome: text(result.outcome), byFollower: number(result.fallbackSeconds) > 0 };
}

/**
 * Rejects with an error that says what is wrong with the file.
 * @param {Blob} file
 * @param {(about: Fields) => Promise<WasmConsole>} loadWasmConsole for one that carries no pictures
 * @returns {Promise<Source>}
 */
export async function openReplay(file, loadWasmConsole) {
  if (file.size > MAX_BYTES) {
    const { engine } = await loadWasmConsole({});
    engine.checked(engine.calls.hc_recording_check_size, MAX_BYTES + 1);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const about = parse(bytes);
  const timeline = timelineOf(about);
  const result = fields(about.result);
  const source = { about, timeline, ...outcomeOf(result), save: async () => bytes };
  if (about.version === VERSION && Array.isArray(about.pictures) && timeline.snapshots.length) {
    const images = new SnapshotImages();
    const length = Math.max(number(result.seconds), timeline.at(Infinity).t);
    return { ...source, length, pictures: (seconds) => images.pictures(timeline.at(seconds)) };
  }
  const wasm = await loadWasmConsole(about);
  wasm.give("replay", bytes);
  /** @type {{t: number, picture?: ImageData}} */
  let eye = { t: NaN };
  return {
    ...source,
    length: wasm.call("replay_seconds"),
    isEdited: Boolean(wasm.call("replay_is_edited")),
    walls: () => wasm.walls(false),
    pictures(seconds, isOverview) {
      const { t } = timeline.at(seconds);
      if (t !== eye.t) eye = { t, picture: wasm.eye(t) };
      return { ...wasm.pictures(seconds, isOverview), eye: eye.picture };
    },
  };
}

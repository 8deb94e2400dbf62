/** A recording as a source. */

import { Album } from "./album.js";
import { fields, list, number, text } from "./dom.js";
import { loadStudio } from "./studio.js";
import { Timeline } from "./timeline.js";

/** @import { Fields } from "./dom.js" */
/** @import { Source } from "./timeline.js" */

/** As HC_MAX_RECORDING_BYTES and HC_RECORDING_VERSION. The library has the last word on both. */
const [MOST_BYTES, VERSION] = [256 << 20, 1];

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
 * Rejects with an InputError that says what is wrong with the file.
 * @param {Blob} file
 * @returns {Promise<Source>}
 */
export async function openReplay(file) {
  if (file.size > MOST_BYTES) {
    const { engine } = await loadStudio();
    engine.checked(engine.calls.hc_recording_check_size, MOST_BYTES + 1);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const about = parse(bytes);
  const timeline = timelineOf(about);
  const result = fields(about.result);
  const source = { about, timeline, outcome: text(result.outcome), save: async () => bytes };
  if (about.version === VERSION && Array.isArray(about.pictures) && timeline.snapshots.length) {
    const album = new Album();
    const length = Math.max(number(result.seconds), timeline.at(Infinity).t);
    return { ...source, length, pictures: (seconds) => album.pictures(timeline.at(seconds)) };
  }
  const studio = await loadStudio();
  studio.give("replay", bytes);
  /** @type {{t: number, picture?: ImageData}} */
  let eye = { t: NaN };
  return {
    ...source,
    length: studio.call("seconds"),
    pictures(seconds) {
      const { t } = timeline.at(seconds);
      if (t !== eye.t) eye = { t, picture: studio.eye(t) };
      return { ...studio.pictures(seconds), eye: eye.picture };
    },
  };
}

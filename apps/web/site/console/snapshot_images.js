/** The pictures that snapshots carry, as base64 JPEG or PNG, for a game that the page cannot draw. */

import { bytesOf, fields, list, number } from "./dom.js";

/** @import { Pictures, Snapshot } from "./timeline.js" */

/** One picture that is decoded in the background, and is shown until the next is ready. */
class AsyncImage {
  /** @type {ImageBitmap | undefined} */
  bitmap;
  /** @type {unknown} */
  #shown;
  #busy = false;

  /** @param {unknown} base64 */
  show(base64) {
    if (base64 === this.#shown || this.#busy) return this.bitmap;
    this.#shown = base64;
    this.#busy = true;
    createImageBitmap(new Blob([bytesOf(base64)]))
      .catch(() => undefined)
      .then((bitmap) => {
        this.bitmap?.close();
        this.bitmap = bitmap;
        this.#busy = false;
      });
    return this.bitmap;
  }
}

export class SnapshotImages {
  #view = new AsyncImage();
  #eye = new AsyncImage();
  #map = new AsyncImage();

  /**
   * @param {Snapshot} snapshot
   * @returns {Pictures}
   */
  pictures(snapshot) {
    const map = fields(snapshot.map);
    const picture = this.#map.show(map.picture);
    return {
      view: this.#view.show(snapshot.viewPicture),
      eye: this.#eye.show(snapshot.eyePicture),
      map: picture && { picture, origin: list(map.origin).map(number), zoom: number(map.zoom) },
    };
  }
}

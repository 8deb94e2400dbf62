/** Saving a file from the page. */

/**
 * Offers the user a file.
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Not at once: some browsers read it only when the user has chosen a folder.
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
}

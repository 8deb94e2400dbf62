/** The recording that console.html?recording=PATH names. */

/**
 * Rejects with the reason.
 * @param {string} path relative to the page
 */
export async function fetchRecording(path) {
  if (!path) throw new Error("The address names no recording after recording=");
  // It is a file's name, in which these mean nothing.
  const address = path.replace(/[?#%]/g, encodeURIComponent);
  if (!URL.canParse(address, location.href) || new URL(address, location.href).origin !== location.origin) {
    throw new Error(`${path}: only a recording on this page's own site opens from its address. Download it, and use Import.`);
  }
  const response = await fetch(address, { mode: "same-origin", cache: "no-cache" }).catch(() => undefined);
  const content = response?.ok && (await response.blob().catch(() => undefined));
  if (content) return new File([content], path);
  if (response?.status === 404) throw new Error(`${path}: there is no such recording on this site.`);
  throw new Error(`${path}: it could not be loaded${response && !response.ok ? `: status ${response.status}` : ". Is its server still running?"}`);
}

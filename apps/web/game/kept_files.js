/** Keeps the files that were last played in the browser's own storage, so that a reload can resume a run of them. */

import { pathOf, setPath } from "../site/files.js";

/** Bytes. More is not copied, and the player opens those files again. */
const MOST_KEPT = 64 << 20;

/**
 * @param {(store: IDBObjectStore) => IDBRequest} ask
 * @returns {Promise<any>} undefined where storage is blocked or full
 */
function request(ask) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("hullcast");
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("files", "readwrite");
      const asked = ask(transaction.objectStore("files"));
      transaction.oncomplete = () => resolve(asked.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  }).catch(() => undefined);
}

/** Names them in this tab's history, which outlasts a reload. @param {File[]} files */
export async function keepFiles(files) {
  const id = Math.random();
  history.replaceState({ ...history.state, files: id }, "");
  if (files.reduce((sum, { size }) => sum + size, 0) > MOST_KEPT) return;
  const copies = await Promise.all(files.map(async (file) => [pathOf(file), file.name, await file.arrayBuffer()])).catch(() => []);
  await request((store) => store.put({ id, copies }, "last"));
}

/** @returns {Promise<File[]>} those that this tab last played; none if another tab has played others since */
export async function keptFiles() {
  const id = history.state?.files;
  /** @type {{id: number, copies: [string, string, ArrayBuffer][]} | undefined} */
  const kept = id && (await request((store) => store.get("last")));
  return kept && kept.id === id ? kept.copies.map(([path, name, bytes]) => setPath(new File([bytes], name), path)) : [];
}

/** Each deal's seal as this device first saw it. A seal that came only afterwards proves nothing. */

/** @import { View } from "../types.js" */
/** @typedef {{deal: string, seal: string, moves: number}} SealSeen */

const KEY = "mexican-train/seals";
const MOST_KEPT = 30;

/** @type {SealSeen[]} For a browser that stores nothing. */
let seen = [];

/** @param {View} view */
export function sealSeen({ id, round }) {
  /** @param {SealSeen} entry */
  const matches = (entry) => entry?.deal === `${id} ${round}`;
  return seen.find(matches) ?? stored().find(matches);
}

/** @param {View} view */
export function noteSeal(view) {
  if (!view.seal || view.result || sealSeen(view)) return;
  const entry = { deal: `${view.id} ${view.round}`, seal: view.seal, moves: view.moves.length };
  seen = [entry, ...stored()].slice(0, MOST_KEPT);
  try {
    localStorage.setItem(KEY, JSON.stringify(seen));
  } catch {}
}

/** @returns {SealSeen[]} */
function stored() {
  try {
    return [...JSON.parse(localStorage.getItem(KEY) ?? "[]")];
  } catch {
    return [];
  }
}

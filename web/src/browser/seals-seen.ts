/** Each deal's seal as this device first saw it. A seal that came only afterwards proves nothing. */

import type { View } from "@/model/view";

export type SealSeen = { deal: string; seal: string; moves: number };

const KEY = "mexican-train/seals";
const MOST_KEPT = 30;

/** For a browser that stores nothing. */
let seen: SealSeen[] = [];

export function sealSeen({ id, round }: View) {
  const matches = (entry: SealSeen) => entry?.deal === `${id} ${round}`;
  return seen.find(matches) ?? stored().find(matches);
}

export function noteSeal(view: View) {
  if (!view.seal || view.result || sealSeen(view)) return;
  const entry = { deal: `${view.id} ${view.round}`, seal: view.seal, moves: view.moves.length };
  seen = [entry, ...stored()].slice(0, MOST_KEPT);
  try {
    localStorage.setItem(KEY, JSON.stringify(seen));
  } catch {}
}

function stored(): SealSeen[] {
  try {
    return [...JSON.parse(localStorage.getItem(KEY) ?? "[]")];
  } catch {
    return [];
  }
}

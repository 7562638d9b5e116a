/** Each deal's seal as this device first saw it. A seal that came only afterward proves nothing. */

import type { LiveView } from "@/api/types";

type SealSeen = {
  /** The table and the round. */
  deal: string;
  seal: string;
  /** How many moves had been made by then. */
  moves: number;
};

const KEY = "mexican-train/seals";
const MOST_KEPT = 30;

/** A copy in memory, for a browser that stores nothing. */
let seen: SealSeen[] = [];

type Round = Pick<LiveView, "id" | "round">;

const dealOf = ({ id, round }: Round) => `${id} ${round}`;

export function sealSeen(view: Round): SealSeen | undefined {
  const matches = (entry: SealSeen) => entry?.deal === dealOf(view);
  return seen.find(matches) ?? stored().find(matches);
}

export function noteSeal(view: Round & Pick<LiveView, "seal" | "result" | "moves">) {
  if (!view.seal || view.result || sealSeen(view)) return;
  const entry = { deal: dealOf(view), seal: view.seal, moves: view.moves.length };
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

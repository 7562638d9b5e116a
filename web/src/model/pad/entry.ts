/** A score as it is being entered: typed as a number, or counted from the dominoes in a hand. */

import * as text from "#text/pad-sheets";
import type { PadView, Score } from "@/api/types";
import { isWord, pipsIn } from "@/model/notation/dominoes";

export type Method = "points" | "dominoes";

type Draft = { method: Method; digits: string; tiles: string[] };

// The server takes no score of more than four digits.
const SCORE_DIGITS = /^-?\d{0,4}$/;

/** A score is corrected by the method that it was entered with. */
export function openingDraft(score: Score | null, lastMethod: Method): Draft {
  if (!score || score.sat_out || score.went_out)
    return { method: lastMethod, digits: "", tiles: [] };
  const { points, dominoes } = score;
  return {
    method: dominoes ? "dominoes" : "points",
    digits: String(points),
    tiles: dominoes ?? [],
  };
}

/** What the points field holds after an edit. An edit that leaves no score in it is ignored. */
export const editedDigits = (before: string, edited: string) =>
  SCORE_DIGITS.test(edited) ? edited.replace(/^(-?)0+(?=\d)/, "$1") : before;

export const negated = (digits: string) =>
  digits.startsWith("-") ? digits.slice(1) : `-${digits}`;

export const pointsIn = ({ values }: PadView, tiles: string[]) =>
  tiles.reduce((sum, tile) => sum + (values[tile] ?? pipsIn(tile)), 0);

/**
 * Notes on the dominoes that may surprise whoever is counting. One that can't be in this hand is
 * still accepted, since the mistake may be in someone else's.
 */
export function remarks(pad: PadView, playerId: number, round: number, tiles: string[]): string[] {
  const { station, scores } = pad.rounds[round];
  return tiles.flatMap((domino) => {
    if (isWord(domino)) return [];
    const holder = pad.players.find(
      ({ id }, column) => id !== playerId && scores[column]?.dominoes?.includes(domino),
    );
    if (holder) return text.countedTwice({ domino, name: holder.name });
    if (domino === `${station}-${station}`) return text.startedRound({ domino });
    return domino in pad.values ? text.dominoCosts({ domino, points: pad.values[domino] }) : [];
  });
}

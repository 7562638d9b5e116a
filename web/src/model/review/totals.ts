/** Adds up a review's luck and choices, in whole pips. Above zero is in the player's favor. */

import type { Review, Swing, Totals } from "@/api/types";

const CAUSES: Swing["cause"][] = ["deal", "draws", "others"];

export const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

/**
 * Rounds halves away from zero, as the server's summary does. The server sends hundredths, so
 * rounding to those first removes the error of adding floats.
 */
export const roundPips = (pips: number) =>
  Math.sign(pips) * Math.round(Number(Math.abs(pips).toFixed(2)));

/** Cumulative rounding: the rounded parts add up to the rounded total. */
export function roundParts(parts: number[]): number[] {
  let total = 0;
  return parts.map((part) => {
    const before = total;
    total += part;
    return roundPips(total) - roundPips(before);
  });
}

export function luckByCause({ luck_from }: Totals) {
  const parts = roundParts(CAUSES.map((cause) => luck_from[cause]));
  return CAUSES.map((cause, index) => ({ cause, pips: parts[index] }));
}

/** A round that hasn't been reviewed yet has null. */
export function totalsByRound(rounds: Review["rounds"]) {
  const luck = roundParts(rounds.map((round) => sum(round?.swings.map(({ luck }) => luck) ?? [])));
  const choices = roundParts(
    rounds.map((round) => sum(round?.decisions.map(({ loss }) => -loss) ?? [])),
  );
  return rounds.map((round, index) => round && { luck: luck[index], choices: choices[index] });
}

/** Whether some round's choices cost more than its `points`, which would look like a wrong sum. */
export const costMoreThanScored = (rounds: Review["rounds"], points: number[]) =>
  totalsByRound(rounds).some(
    (totals, round) => totals && -totals.choices > Math.max(0, points[round]),
  );

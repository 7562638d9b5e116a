/** What other rules would do to the rounds that a pad already has. */

import * as text from "#text/pad-sheets";
import type { PadView, Score } from "@/api/types";
import { priceOf } from "@/model/rules/prices";
import { wholeOrder } from "@/model/rules/stations";
import { sentences } from "@/text/lists";
import { hasScores, type Scoring } from "./pad";

function isRecounted({ points, dominoes, went_out, sat_out }: Score, pad: PadView, next: Scoring) {
  if (went_out) return next.options.out_bonus !== pad.options.out_bonus;
  if (sat_out) return points !== null && next.missed !== pad.missed;
  // A score that was typed stays as it is.
  if (!dominoes) return false;
  return points !== dominoes.reduce((sum, domino) => sum + priceOf(domino, next.options), 0);
}

function stationAfter(pad: PadView, round: number, { options }: Scoring): number | null {
  if (options.station !== "highest") return wholeOrder(options)[round];
  const tapped = pad.options.station === "highest" ? pad.rounds[round].station : null;
  return tapped !== null && tapped <= options.set ? tapped : null;
}

/** It is empty if the rounds that have scores would stay as they are. */
export function rescoringWarning(pad: PadView, next: Scoring): string {
  const played = pad.rounds.flatMap((round, index) =>
    hasScores(round) ? { ...round, index } : [],
  );
  const recounted = played.filter(({ scores }) =>
    scores.some((score) => score && isRecounted(score, pad, next)),
  );
  const moved = played.filter(({ station, index }) => station !== stationAfter(pad, index, next));
  return sentences(
    recounted.length > 0 && text.wouldRecount({ count: recounted.length }),
    moved.length > 0 && text.wouldChangeDoubles({ count: moved.length }),
  );
}

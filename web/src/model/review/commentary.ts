/** What a replay says of the moment on show: the move, its grade, and any swing of luck. */

import * as text from "#text/replay";
import type { Decision, RoundReview } from "@/api/types";
import { outcomeSentence } from "@/model/wording/names";
import { whatHappened } from "@/model/wording/news";
import { derailSentence, tradeSentence } from "./exchanges";
import type { PastView } from "./past-view";
import {
  aboutPips,
  moveValues,
  reasonAtBetterMove,
  reasonOf,
  swingSentence,
  unitAt,
} from "./wording";

/** The `details` are whole sentences. */
export type Comment = { headline: string; details: string[] };

// Smaller swings are mostly the noise of the estimate. The limit was chosen by judgment.
const NOTABLE_LUCK_PIPS = 4;

/** The latest of so many moves, if it was one of the player's choices. */
export const decisionAt = (review: RoundReview | null, moves: number) =>
  review?.decisions.find(({ index }) => index === moves - 1);

/** @param review Null until the round has been reviewed. */
export function commentOnMove(view: PastView, review: RoundReview | null): Comment {
  const details = review ? findings(view, review) : [];
  details.push(derailSentence(view));
  if (view.result) {
    const points = view.scores[view.round][view.seat];
    details.push(outcomeSentence(view), text.youScored({ points }));
  }
  if (!review) details.push(text.gradesComing());
  return { headline: tradeSentence(view) || whatHappened(view), details: details.filter(Boolean) };
}

export const commentOnBetterMove = (view: PastView, decision: Decision): Comment => ({
  headline: text.betterWas(moveValues(view, decision.best)),
  details: [text.saves(lossValues(view, decision)), reasonAtBetterMove(decision)].filter(Boolean),
});

const lossValues = (view: PastView, { loss }: { loss: number }) => ({
  pips: aboutPips(loss),
  unit: unitAt(view),
});

function findings(view: PastView, review: RoundReview): string[] {
  const decision = decisionAt(review, view.moves.length);
  if (decision) return explainGrade(view, decision);
  const swing = review.swings.find(({ end }) => end === view.moves.length);
  return swing && Math.abs(swing.luck) >= NOTABLE_LUCK_PIPS
    ? [swingSentence(swing, unitAt(view))]
    : [];
}

function explainGrade(view: PastView, decision: Decision): string[] {
  if (decision.verdict === "best") return [text.wasBest()];
  if (decision.excuse)
    return [text.excused({ excuse: decision.excuse, ...lossValues(view, decision) })];
  if (decision.verdict === "fine") return [text.wasFine(moveValues(view, decision.best))];
  return [text.gaveAway(lossValues(view, decision)), reasonOf(decision)];
}

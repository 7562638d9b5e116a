/** A reviewed game's choices and swings of luck, as points on its chart. */

import type { Decision, Review, RoundReview, Swing } from "@/api/types";
import { isBlamed } from "./grades";

type Plotted = {
  round: number;
  /** How many of the round's moves had been made by then. */
  moves: number;
  /** Its place on the chart's horizontal axis, where each round is one unit wide. */
  along: number;
  /** In pips, and above zero if it was in the player's favor. */
  change: number;
  /** The running total of the changes of its kind. */
  total: number;
};

export type ChoiceMoment = Plotted & { kind: "choices"; decision: Decision };
export type LuckMoment = Plotted & { kind: "luck"; swing: Swing };
export type Moment = ChoiceMoment | LuckMoment;
export type Moments = { choices: ChoiceMoment[]; luck: LuckMoment[] };

// These were chosen by judgment: six pins fit on a phone, and choices teach more than luck does.
const MOST_BAD_CHOICES = 4;
const MOST_BAD_LUCK = 2;
const BAD_LUCK_PIPS = 5;

const lengthOf = ({ swings, decisions }: RoundReview) =>
  Math.max(...swings.map(({ end }) => end), ...decisions.map(({ index }) => index + 1));

export function momentsOf(rounds: Review["rounds"]): Moments {
  const { choices, luck }: Moments = { choices: [], luck: [] };
  rounds.forEach((review, round) => {
    if (!review) return;
    const length = lengthOf(review);
    const plotAfter = (earlier: Plotted[], moves: number, change: number): Plotted => ({
      round,
      moves,
      // The deal counts as a step, so that it doesn't lie on the end of the round before.
      along: round + (moves + 1) / (length + 1),
      change,
      total: (earlier.at(-1)?.total ?? 0) + change,
    });
    for (const decision of review.decisions) {
      const point = plotAfter(choices, decision.index + 1, -decision.loss);
      choices.push({ ...point, kind: "choices", decision });
    }
    for (const swing of review.swings)
      luck.push({ ...plotAfter(luck, swing.end, swing.luck), kind: "luck", swing });
  });
  return { choices, luck };
}

const byWorst = (a: Moment, b: Moment) => a.change - b.change;

/** The slips, mistakes and blunders, the worst first. */
export const blamedChoices = ({ choices }: Moments) =>
  choices.filter(({ decision }) => isBlamed(decision)).sort(byWorst);

/** The worst choices and the worst luck, in the order in which they came. */
export function worstMoments(moments: Moments): Moment[] {
  const badLuck = moments.luck.filter(({ change }) => change <= -BAD_LUCK_PIPS).sort(byWorst);
  return [
    ...blamedChoices(moments).slice(0, MOST_BAD_CHOICES),
    ...badLuck.slice(0, MOST_BAD_LUCK),
  ].sort((a, b) => a.along - b.along);
}

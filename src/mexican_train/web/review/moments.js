/** The moments of a reviewed game, placed along it. Each round is one long. */

import { isBlamed } from "./wording.js";

/** @import { Decision, RoundReview, Swing } from "./review-api.js" */

/**
 * @typedef {object} Moment
 * @property {number} round
 * @property {number} moment How many of the round's moves had then been made.
 * @property {number} along
 * @property {number} change In pips, and above zero if it was in the seat's favour.
 * @property {number} total Of the changes of its kind, so far.
 * @property {Decision} [decision]
 * @property {Swing} [swing]
 */

const WORST_CHOICES = 4;
const WORST_LUCK = 2;
const LEAST_BAD_LUCK = 5;

/** @param {(RoundReview | null)[]} rounds */
export function momentsOf(rounds) {
  const [choices, luck] = /** @type {Moment[][]} */ ([[], []]);
  rounds.forEach((review, round) => {
    if (!review) return;
    const moves = Math.max(
      ...review.swings.map(({ end }) => end),
      ...review.decisions.map(({ index }) => index + 1),
    );
    /** @type {(line: Moment[], moment: number, change: number, cause: Partial<Moment>) => void} */
    const add = (line, moment, change, cause) => {
      const along = round + (moment + 1) / (moves + 1);
      line.push({
        round,
        moment,
        along,
        change,
        total: (line.at(-1)?.total ?? 0) + change,
        ...cause,
      });
    };
    for (const decision of review.decisions)
      add(choices, decision.index + 1, -decision.loss, { decision });
    for (const swing of review.swings) add(luck, swing.end, swing.luck, { swing });
  });
  return { choices, luck };
}

/** @param {Moment[]} moments */
const worstFirst = (moments) => [...moments].sort((a, b) => a.change - b.change);

/** @param {Moment[]} choices */
export const blamedAmong = (choices) =>
  worstFirst(choices.filter(({ decision }) => decision && isBlamed(decision)));

/**
 * The worst choices and the worst luck, in the order in which they came.
 * @param {ReturnType<typeof momentsOf>} moments
 */
export function worstOf({ choices, luck }) {
  const unlucky = worstFirst(luck.filter(({ change }) => change <= -LEAST_BAD_LUCK));
  const worst = [...blamedAmong(choices).slice(0, WORST_CHOICES), ...unlucky.slice(0, WORST_LUCK)];
  return worst.sort((a, b) => a.along - b.along);
}

/** The moments of a reviewed game, placed along it. Each round is one long. */

import type { Decision, RoundReview, Swing } from "@/api/reviews";
import { isBlamed } from "@/screens/review/parts/wording";

export type Moment = {
  round: number;
  /** How many of the round's moves had then been made. */
  moment: number;
  along: number;
  /** In pips, and above zero if it was in the seat's favor. */
  change: number;
  /** Of the changes of its kind, so far. */
  total: number;
  decision?: Decision;
  swing?: Swing;
};

const WORST_CHOICES = 4;
const WORST_LUCK = 2;
const LEAST_BAD_LUCK = 5;

export function momentsOf(rounds: (RoundReview | null)[]) {
  const [choices, luck] = [[], []] as Moment[][];
  rounds.forEach((review, round) => {
    if (!review) return;
    const moves = Math.max(
      ...review.swings.map(({ end }) => end),
      ...review.decisions.map(({ index }) => index + 1),
    );
    const add = (line: Moment[], moment: number, change: number, cause: Partial<Moment>): void => {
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

const worstFirst = (moments: Moment[]) => [...moments].sort((a, b) => a.change - b.change);

export const blamedAmong = (choices: Moment[]) =>
  worstFirst(choices.filter(({ decision }) => decision && isBlamed(decision)));

/** The worst choices and the worst luck, in the order in which they came. */
export function worstOf({ choices, luck }: ReturnType<typeof momentsOf>) {
  const unlucky = worstFirst(luck.filter(({ change }) => change <= -LEAST_BAD_LUCK));
  const worst = [...blamedAmong(choices).slice(0, WORST_CHOICES), ...unlucky.slice(0, WORST_LUCK)];
  return worst.sort((a, b) => a.along - b.along);
}

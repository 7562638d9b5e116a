/** Which of a player's mistakes are dealt back to them, and how they have done so far. */

import type { GameSeat } from "@/api/reviews";
import type { Decision, GradedMove, HistoryEntry, Review } from "@/api/types";
import { isBlamed } from "./grades";
import { blamedChoices, momentsOf } from "./moments";

export type Mistake = GameSeat & { round: number; decision: Decision; oracle?: number };

// These were chosen by judgment, so that a batch takes a few minutes and no one game fills it.
export const BATCH_SIZE = 5;
const LATEST_GAMES = 5;
const MOST_FROM_A_GAME = 4;

/** The worst first. Given a kind of fault, it takes only those. */
export const mistakesIn = ({ id, seat }: GameSeat, { rounds }: Review, kind?: string): Mistake[] =>
  blamedChoices(momentsOf(rounds))
    .filter(({ decision }) => !kind || decision.fault === kind)
    .map(({ round, decision }) => ({ id, seat, round, decision, oracle: rounds[round]?.oracle }));

/** The worst few mistakes of each of the latest games in which pips were given away, or that fault was made. */
export async function recentMistakes(
  games: HistoryEntry[],
  reviewOf: (game: GameSeat) => Promise<Review>,
  kind?: string,
): Promise<Mistake[]> {
  const latest = games
    .filter(({ loss, faults }) => (kind ? kind in (faults ?? {}) : loss))
    .slice(0, LATEST_GAMES);
  const found = await Promise.all(
    latest.map(async (game) => mistakesIn(game, await reviewOf(game), kind)),
  );
  return found.flatMap((mistakes) => mistakes.slice(0, MOST_FROM_A_GAME));
}

/** A move that escapes blame only because its loss is unsure may be as bad as the one played. */
export const isSolvedBy = (answer: GradedMove) => !isBlamed(answer) && answer.excuse !== "unsure";

/** The first batch of so many puzzles, for the button that leads to it. */
export const firstBatch = (available: number) => ({
  count: Math.min(BATCH_SIZE, available),
  isAll: available <= BATCH_SIZE,
});

/** @param firstTries For each puzzle that is done, whether its first answer solved it. */
export const scoreOf = (firstTries: boolean[], available: number) => ({
  solved: firstTries.filter(Boolean).length,
  nextBatch: Math.min(BATCH_SIZE, available - firstTries.length),
});

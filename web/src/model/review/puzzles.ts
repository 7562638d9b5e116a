/** Which of a player's mistakes are dealt back to them, and how they have done so far. */

import type { GameSeat } from "@/api/reviews";
import type { Decision, HistoryEntry, Review } from "@/api/types";
import { isBlamed, type Verdict } from "./grades";
import { blamedChoices, momentsOf } from "./moments";

export type Mistake = GameSeat & { round: number; decision: Decision };

// These were chosen by judgment, so that a batch takes a few minutes and no one game fills it.
export const BATCH_SIZE = 5;
const LATEST_GAMES = 5;
const MOST_FROM_A_GAME = 4;

/** The worst first. */
export const mistakesIn = ({ id, seat }: GameSeat, { rounds }: Review): Mistake[] =>
  blamedChoices(momentsOf(rounds)).map(({ round, decision }) => ({ id, seat, round, decision }));

/** The worst few mistakes of each of the latest games in which pips were given away. */
export async function recentMistakes(
  games: HistoryEntry[],
  reviewOf: (game: GameSeat) => Promise<Review>,
): Promise<Mistake[]> {
  const latest = games.filter(({ loss }) => loss).slice(0, LATEST_GAMES);
  const found = await Promise.all(
    latest.map(async (game) => mistakesIn(game, await reviewOf(game))),
  );
  return found.flatMap((mistakes) => mistakes.slice(0, MOST_FROM_A_GAME));
}

/** @param firstTries The grade of the first answer to each puzzle that is done. */
export const scoreOf = (firstTries: Verdict[], available: number) => ({
  solved: firstTries.filter((verdict) => !isBlamed({ verdict })).length,
  nextBatch: Math.min(BATCH_SIZE, available - firstTries.length),
});

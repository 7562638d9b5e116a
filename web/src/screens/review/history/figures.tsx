/** A player's wins, points and pips given away, over some games. */

import * as text from "#text/history";
import type { HistoryEntry } from "@/api/types";
import { isWon } from "@/model/history/games";
import {
  averageOf,
  byNewestOracle,
  fixed,
  type Measure,
  unitAmong,
} from "@/model/history/measures";
import { TAGS } from "@/screens/review/parts/tags";
import { Tally } from "@/screens/review/parts/tally";

export function Figures({ games }: { games: HistoryEntry[] }) {
  const unreviewed = games.filter(({ loss }) => loss === null).length;
  const counted = byNewestOracle(games).length;
  function figure(measure: Measure) {
    const average = averageOf(measure, games);
    return average === null ? text.unknown() : fixed(average, 1);
  }
  return (
    <>
      <dl class="tallied">
        <Tally title={text.measure({ measure: "wins" })}>
          {text.wins({ wins: games.filter(isWon).length, games: games.length, ...TAGS })}
        </Tally>
        <Tally title={text.measure({ measure: "points" })}>
          {text.pointsPerRound({ points: figure("points"), ...TAGS })}
        </Tally>
        <Tally title={text.measure({ measure: "loss" })} kind="of-choices">
          {text.lossPerRound({ pips: figure("loss"), unit: unitAmong(games), ...TAGS })}
        </Tally>
      </dl>
      {counted > 0 && counted + unreviewed < games.length && (
        <p class="note">{text.newestOracleOnly({ count: counted })}</p>
      )}
      {unreviewed > 0 && (
        <p class="note" role="status">
          {text.stillToReview({ count: unreviewed })}
        </p>
      )}
    </>
  );
}

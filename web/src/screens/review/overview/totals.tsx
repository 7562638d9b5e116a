/** What luck and choices came to, over the game and in each round. */

import * as text from "#text/review";
import type { FinishedPart, Review } from "@/api/types";
import { decisionsOf, gradeCounts } from "@/model/review/grades";
import { replayPath } from "@/model/review/paths";
import { costMoreThanScored, luckByCause, roundPips, totalsByRound } from "@/model/review/totals";
import { effectValues, type Unit, unitOf } from "@/model/review/wording";
import { LinkRow } from "@/screens/review/parts/link-row";
import { Tally } from "@/screens/review/parts/tally";
import { withCommas } from "@/text/lists";

export function Totals({ review, unit }: { review: Review; unit: Unit }) {
  const { rounds, totals, oracle, newest_oracle } = review;
  const figure = (pips: number) => <b>{text.total(effectValues(roundPips(pips)))}</b>;
  const grades = gradeCounts(decisionsOf(rounds)).map(text.gradeCount);
  return (
    <>
      <dl class="tallied in-words">
        <Tally title={text.luckInPips({ unit })} kind="of-luck">
          {figure(totals.luck)}{" "}
          <span>
            {luckByCause(totals).map(({ cause, pips }) => (
              <span>{text.luckFrom({ cause, ...effectValues(pips) })} </span>
            ))}
          </span>
        </Tally>
        <Tally title={text.yourChoices()} kind="of-choices">
          {figure(-totals.loss)}{" "}
          <span>{grades.length ? withCommas(grades) : text.allForced()}</span>
        </Tally>
      </dl>
      <p class="note">{text.notASum()}</p>
      {oracle !== newest_oracle && (
        <p class="note">{text.byEarlierOracle({ whole: oracle !== null })}</p>
      )}
    </>
  );
}

type RoundsProps = { game: FinishedPart; seat: number; rounds: Review["rounds"] };

export function Rounds({ game, seat, rounds }: RoundsProps) {
  const totals = totalsByRound(rounds);
  const scored = game.scores.map((points) => points[seat]);
  return (
    <section class="card">
      <h2>{text.roundsTitle()}</h2>
      <ol>
        {scored.map((points, round) => (
          <LinkRow
            to={replayPath({ id: game.id, seat }, round)}
            title={text.round({ round: round + 1 })}
            detail={totals[round] ? roundTotals(totals[round]) : text.notReviewed()}
            points={points}
          />
        ))}
      </ol>
      {costMoreThanScored(rounds, scored) && (
        <p class="note">{text.moreThanScored({ unit: unitOf(game) })}</p>
      )}
    </section>
  );
}

function roundTotals(totals: { luck: number; choices: number }) {
  const [luck, choices] = [effectValues(totals.luck), effectValues(totals.choices)];
  return text.roundTotals({
    luckEffect: luck.effect,
    luck: luck.pips,
    choicesEffect: choices.effect,
    choices: choices.pips,
    ofLuck: (words) => <bdi class="of-luck">{words}</bdi>,
    ofChoices: (words) => <bdi class="of-choices">{words}</bdi>,
  });
}

/** The habit that cost most in one game, with two of its moments and its puzzles. */

import * as text from "#text/weaknesses";
import type { GameSeat } from "@/api/reviews";
import type { Review } from "@/api/types";
import { Link } from "@/browser/navigation";
import { puzzlesPath, replayPath } from "@/model/review/paths";
import { firstBatch } from "@/model/review/puzzles";
import { examplesOf, weaknessTitle } from "@/model/review/weaknesses";
import { aboutPips, reasonOf, type Unit } from "@/model/review/wording";
import { LinkRow } from "@/screens/review/parts/link-row";

type Props = { whose: GameSeat; review: Review; unit: Unit };

export function WeaknessCard({ whose, review: { weakness, rounds }, unit }: Props) {
  if (!weakness)
    return (
      <section class="card">
        <h2>{text.title()}</h2>
        <p class="note">{text.noneInGame()}</p>
      </section>
    );
  const { kind, times, loss } = weakness;
  return (
    <section class="card">
      <h2>{text.title()}</h2>
      <h3 class="weakness of-choices">{weaknessTitle(kind)}</h3>
      <p>{text.inGame({ times, pips: aboutPips(loss), unit })}</p>
      <p class="advice">{text.advice({ kind })}</p>
      <ol>
        {examplesOf(kind, rounds).map((moment) => (
          <LinkRow
            to={replayPath(whose, moment.round, moment.moves)}
            title={text.example({ round: moment.round + 1, move: moment.moves })}
            detail={reasonOf(moment.decision)}
          />
        ))}
      </ol>
      <Link class="button strong" to={puzzlesPath(whose, kind)}>
        {text.practice(firstBatch(times))}
      </Link>
    </section>
  );
}

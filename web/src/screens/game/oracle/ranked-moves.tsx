/** The rows of the Oracle's ranking. A tap on one previews its move on the table. */

import type { AdviceReport, ReportedMove } from "@/api/types";
import { DominoPicture } from "@/components/dominoes/domino";
import {
  chancesLabel,
  goesOnTrain,
  marginLabel,
  meritLabel,
  meters,
  moveDetail,
  movesToShow,
  pictureLabel,
  pipsLabel,
} from "@/model/aids/advice";
import { trainColor } from "@/model/notation/colors";
import { readMove } from "@/model/notation/moves";
import type { Turn } from "@/model/turn/turn";
import type { View } from "@/model/view";
import { word } from "@/text/server";

type Props = { view: View; turn: Turn; advice: AdviceReport };

export function RankedMoves(props: Props) {
  const moves = movesToShow(props.advice);
  const filled = meters(props.view, moves);
  return moves.map((ranked, rank) => (
    <Row key={ranked.move} {...props} ranked={ranked} rank={rank} filled={filled[rank]} />
  ));
}

type RowProps = Props & {
  ranked: ReportedMove;
  rank: number;
  /** The share of its meter, from 0 to 1. */
  filled: number;
};

function Row({ view, turn, advice, ranked, rank, filled }: RowProps) {
  const move = readMove(ranked.move);
  const { domino, laid, train } = move;
  // The merit and the reason wait for the final report, so that they don't flicker.
  const final = advice.status === "final";
  const merit = final && meritLabel(advice, ranked);
  return (
    <li class={rank < (advice.too_close || 1) ? "best" : ""}>
      <button
        type="button"
        class="ranked"
        aria-pressed={turn.previewed === ranked.move}
        onClick={() => turn.preview(ranked.move)}
      >
        {domino && (
          <DominoPicture
            name={domino === "wild" && laid ? laid : domino}
            label={pictureLabel(view, move)}
            faces="numerals"
          />
        )}
        <span class="where">
          <strong aria-hidden={goesOnTrain(move)} style={{ color: trainColor(train || "mexican") }}>
            {moveDetail(view, move)}
          </strong>
          <span>{marginLabel(ranked)}</span>
          <span>{chancesLabel(ranked)}</span>
        </span>
        <span class="figure">{pipsLabel(ranked)}</span>
        <span class="meter">
          <i style={{ width: `${100 * filled}%` }} />
        </span>
        {merit && <span class="favored">{merit}</span>}
        {final && rank === 0 && view.legal.length > 1 && (
          <span class="why">{word(advice.why_wording, advice.why)}</span>
        )}
      </button>
    </li>
  );
}

/** What takes the dock's place once a puzzle is answered: the answer among the other moves. */

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Decision, GradedMove } from "@/api/types";
import { useWindowSize } from "@/browser/hooks";
import type { PastView } from "@/model/review/past-view";
import { judgment, rankedRows, rankSentence } from "@/model/review/ranking";
import { isSmall, shapeOf } from "@/model/table/shape";
import { RankedMove } from "@/screens/review/parts/ranked-move";
import { OwnHand } from "@/screens/review/replay/open-hands";

// A Wild or a Trade gives dozens of moves, so only the best few are listed.
const TOP_MOVES = 4;
const TOP_MOVES_ON_A_PHONE = 1;

type Props = {
  view: PastView;
  decision: Decision;
  chosen: GradedMove;
  /** The move that is tried on the table. */
  shown: string;
  onShow: (move: string) => void;
  /** The buttons that lead on. */
  children: ComponentChildren;
};

export function Ranking({ view, decision, chosen, shown, onShow, children }: Props) {
  const heading = useRef<HTMLParagraphElement>(null);
  const small = isSmall(shapeOf(useWindowSize()));
  useEffect(() => heading.current?.focus(), []);
  return (
    <div class="dock answered">
      <p ref={heading} tabindex={-1}>
        <strong>{judgment(decision, chosen)}</strong> <span>{rankSentence(decision, chosen)}</span>
      </p>
      <ol class="graded-moves">
        {rankedRows(decision, chosen, small ? TOP_MOVES_ON_A_PHONE : TOP_MOVES).map((row) => (
          <li>
            <button
              type="button"
              aria-pressed={row.move === shown}
              onClick={() => onShow(row.move)}
            >
              <RankedMove view={view} row={row} />
            </button>
          </li>
        ))}
      </ol>
      {!small && <OwnHand view={view} tried={shown} />}
      <div class="side-by-side">{children}</div>
    </div>
  );
}

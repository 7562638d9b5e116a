/** "Why not this one?": any move that the player had, beside the best, with the plan that each leaves. */

import { useEffect, useRef, useState } from "preact/hooks";
import * as puzzles from "#text/puzzles";
import * as text from "#text/why-not";
import { type GameSeat, readChoice } from "@/api/reviews";
import type { Decision, ExplainedMove } from "@/api/types";
import { Problem } from "@/components/controls/page";
import { Sheet } from "@/components/controls/sheet";
import { unbroken } from "@/components/dock/unbroken";
import { TwoPlans } from "@/components/plans/two-plans";
import type { PastView } from "@/model/review/past-view";
import { wasPlayed } from "@/model/review/ranking";
import { answerFor } from "@/model/review/why-not";
import { moveValues, unitAt } from "@/model/review/wording";
import { Grade } from "@/screens/review/parts/grade";
import { RankedMove } from "@/screens/review/parts/ranked-move";
import { usePolled } from "@/screens/review/parts/use-polled";

type Props = {
  game: GameSeat;
  view: PastView;
  decision: Decision;
  /** The version of the Oracle that made the decision's review. The first stored none. */
  oracle?: number;
  /** The move to begin with. Without one, it lists them all. */
  first?: string;
  onClose: () => void;
};

export function WhyNot({ game, view, decision, oracle, first = "", onClose }: Props) {
  const { reply: choice, error } = usePolled("choice", () =>
    readChoice(game, view.round, decision.index),
  );
  const [picked, setPicked] = useState(first);
  const asked = choice?.moves.find(({ move }) => move === picked);
  return (
    <Sheet
      title={text.title()}
      class="why-not"
      onClose={onClose}
      actions={
        <>
          {asked && (
            <button type="button" class="button strong" onClick={() => setPicked("")}>
              {text.otherMoves()}
            </button>
          )}
          <button type="button" class={asked ? "button" : "button strong"} onClick={onClose}>
            {text.close()}
          </button>
        </>
      }
    >
      {!choice && !error && (
        <p class="lead" role="status">
          {text.asking()}
        </p>
      )}
      <Problem text={error} />
      {choice && choice.oracle !== oracle && <p class="lead">{text.byNewerOracle()}</p>}
      {choice &&
        (asked ? (
          <Answer view={view} asked={asked} moves={choice.moves} />
        ) : (
          <Moves view={view} decision={decision} moves={choice.moves} onPick={setPicked} />
        ))}
    </Sheet>
  );
}

/** What takes the place of a tapped button gets the focus, which also scrolls the sheet to its top. */
function useFocus() {
  const ref = useRef<HTMLParagraphElement>(null);
  useEffect(() => ref.current?.focus(), []);
  return ref;
}

type Listed = { view: PastView; moves: ExplainedMove[] };

function Moves({
  view,
  decision,
  moves,
  onPick,
}: Listed & { decision: Decision; onPick: (move: string) => void }) {
  return (
    <>
      <p ref={useFocus()} class="lead" tabindex={-1}>
        {text.hint()}
      </p>
      <ol class="graded-moves">
        {moves.map((graded) => {
          const note = wasPlayed(decision, graded.move) ? puzzles.played() : "";
          return (
            <li>
              <button type="button" onClick={() => onPick(graded.move)}>
                <RankedMove view={view} row={{ ...graded, note, reason: "" }} />
              </button>
            </li>
          );
        })}
      </ol>
    </>
  );
}

function Answer({ view, asked, moves }: Listed & { asked: ExplainedMove }) {
  const { sentences, best, other } = answerFor(asked, moves, unitAt(view));
  const nameOf = ({ move }: ExplainedMove) => unbroken(puzzles.move(moveValues(view, move)));
  const titled = (graded: ExplainedMove) => ({
    ...graded,
    title: (
      <>
        <Grade verdict={graded.verdict} /> {nameOf(graded)}
      </>
    ),
  });
  return (
    <>
      <p ref={useFocus()} class="asked" tabindex={-1}>
        <strong>{nameOf(asked)}</strong> <span>{unbroken(sentences.join(" "))}</span>
      </p>
      <TwoPlans best={titled(best)} other={titled(other)} />
    </>
  );
}

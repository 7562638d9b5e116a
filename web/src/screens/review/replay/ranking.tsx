/** How a puzzle's new choice ranks among all the moves that there were. */

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Decision, GradedMove, PastView } from "@/api/reviews";
import { useWindowSize } from "@/browser/hooks";
import { unbroken } from "@/components/dock/unbroken";
import { isSmall, shapeOf } from "@/model/table/shape";
import { capital } from "@/model/wording/terms";
import { Grade, isBlamed, movePhrase, THE_BETTER_MOVE } from "@/screens/review/parts/wording";
import { OwnHand } from "./open-hands";

// Wild and Trade bring dozens of moves.
const MOST_SHOWN = 4;

export function Ranking({
  view,
  decision: { moves, played, reason },
  chosen,
  shown,
  onShow,
  children,
}: {
  view: PastView;
  decision: Decision;
  chosen: GradedMove;
  shown: string;
  onShow: (move: string) => void;
  children: ComponentChildren;
}) {
  const heading = useRef<HTMLElement | null>(null);
  const roomy = !isSmall(shapeOf(useWindowSize()));
  useEffect(() => heading.current?.focus(), []);
  const then = moves.find(({ move }) => played === move || played.startsWith(`${move} taking `));
  const rank = 1 + moves.filter(({ loss }) => loss < chosen.loss).length;
  const tied =
    moves.some((each) => each !== chosen && each.loss === chosen.loss) && chosen.verdict !== "best";
  const listed = moves.filter(
    (each, place) => place < (roomy ? MOST_SHOWN : 1) || each === chosen || each === then,
  );
  const whose = (each: GradedMove) =>
    [each === chosen && "Your new choice", each === then && "Played in the game"]
      .filter(Boolean)
      .join(" · ");
  const explained = reason?.startsWith(THE_BETTER_MOVE) ? moves[0] : then;
  return (
    <div class="dock answered">
      <p ref={heading} tabindex={-1}>
        <strong>{judged(chosen, then)}</strong>{" "}
        <span>
          It ranks {tied && "equal "}
          {ordinal(rank)} of your {moves.length} moves.
        </span>
      </p>
      <ol>
        {listed.map((each) => (
          <li>
            <button aria-pressed={each.move === shown} onClick={() => onShow(each.move)}>
              <Grade verdict={each.verdict} />
              <span>
                {unbroken(capital(movePhrase(view, each.move)))}
                {whose(each) && (
                  <>
                    {" "}
                    <em>{whose(each)}</em>
                  </>
                )}
                {each === explained && reason && (
                  <>
                    {" "}
                    <small>{unbroken(reason)}</small>
                  </>
                )}
              </span>
              <b>
                {each.loss >= 1 && (
                  <>
                    <small>costs</small> {Math.floor(each.loss)}
                  </>
                )}
              </b>
            </button>
          </li>
        ))}
      </ol>
      {roomy && <OwnHand view={view} tried={shown} />}
      <div class="side-by-side">{children}</div>
    </div>
  );
}

function judged(chosen: GradedMove, then?: GradedMove): string {
  if (chosen.verdict === "best") return "Yes! That is the best move.";
  if (!isBlamed(chosen)) return "Yes! That is a good move.";
  if (chosen === then) return "That is what you played in the game.";
  const gain = (then?.loss ?? 0) - chosen.loss;
  if (Math.abs(gain) < 1) return "That is much the same as what you played.";
  return gain > 0 ? "Better, but there is better still." : "That is worse than what you played.";
}

function ordinal(rank: number) {
  const endings = { one: "st", two: "nd", few: "rd" } as Record<string, string>;
  return rank + (endings[new Intl.PluralRules("en", { type: "ordinal" }).select(rank)] ?? "th");
}

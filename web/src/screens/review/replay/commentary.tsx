/** What a replay says of the moment on show: the move, its grade, and any swing of luck. */

import type { Decision, RoundReview } from "@/api/reviews";
import { classes } from "@/browser/hooks";
import { unbroken } from "@/components/dock/unbroken";
import { counted } from "@/model/rules/options";
import type { View } from "@/model/view";
import { outcome } from "@/model/wording/names";
import { whatHappened } from "@/model/wording/news";
import {
  aboutPips,
  Grade,
  isBlamed,
  luckPhrase,
  movePhrase,
  THE_BETTER_MOVE,
} from "@/screens/review/parts/wording";

// Smaller swings are mostly the measure's own noise.
const NOTABLE_LUCK = 4;

export function Commentary({
  view,
  moment,
  reviewed,
  decision,
  better,
  onBetter,
}: {
  view: View;
  moment: number;
  reviewed?: RoundReview | null;
  /** If the move on show was one. */
  decision?: Decision;
  /** Whether the better move is on show in its place. */
  better: boolean;
  onBetter: () => void;
}) {
  const line =
    decision && better ? `Better was ${movePhrase(view, decision.best)}.` : whatHappened(view);
  const swing = reviewed?.swings.find(({ end }) => end === moment);
  const asides = [
    decision && gradeOf(view, decision),
    !decision && swing && Math.abs(swing.luck) >= NOTABLE_LUCK && `${luckPhrase(swing)}.`,
    view.result &&
      `${outcome(view)}. You scored ${counted(view.scores[view.round][view.seat], "point")}.`,
    !reviewed && "The grades are on their way.",
  ];
  const blamed = decision && isBlamed(decision);
  return (
    <div class={classes({ remarks: true, "with-button": blamed })}>
      <p role="status">
        <strong>{unbroken(line)}</strong>{" "}
        <span>
          {decision && !better && (
            <>
              <Grade verdict={decision.verdict} />{" "}
            </>
          )}
          {unbroken(better ? saving(decision) : asides.filter(Boolean).join(" "))}
        </span>
      </p>
      {blamed && (
        <button class="button strong" onClick={onBetter}>
          {better ? "Show my move" : "Show a better move"}
        </button>
      )}
    </div>
  );
}

function gradeOf(view: View, { verdict, loss, reason, best }: Decision): string {
  if (verdict === "best") return "The Oracle would have done the same.";
  if (verdict === "fine") return `About as good as ${movePhrase(view, best)}.`;
  return `It gave away ${aboutPips(loss)}. ${reason ?? ""}`.trim();
}

const saving = (decision?: Decision) =>
  `It saves ${aboutPips(decision?.loss ?? 0)}. ${decision?.reason?.replace(THE_BETTER_MOVE, "It") ?? ""}`;

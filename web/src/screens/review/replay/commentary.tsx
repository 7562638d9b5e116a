/** The words above a replay's hand, and the buttons that show the other moves. */

import * as text from "#text/replay";
import * as whyNot from "#text/why-not";
import type { Decision, RoundReview } from "@/api/types";
import { classes } from "@/browser/hooks";
import { unbroken } from "@/components/dock/unbroken";
import { commentOnBetterMove, commentOnMove } from "@/model/review/commentary";
import { isBlamed } from "@/model/review/grades";
import type { PastView } from "@/model/review/past-view";
import { Grade } from "@/screens/review/parts/grade";

type Props = {
  view: PastView;
  review: RoundReview | null;
  /** The move on show, if it was one of the player's choices. */
  decision?: Decision;
  /** Whether the better move is on show in its place. */
  showsBetter: boolean;
  onToggleBetter: () => void;
  onWhyNot: () => void;
};

export function Commentary(props: Props) {
  const { view, review, decision, showsBetter, onToggleBetter, onWhyNot } = props;
  const { headline, details } =
    decision && showsBetter ? commentOnBetterMove(view, decision) : commentOnMove(view, review);
  const blamed = decision && isBlamed(decision);
  return (
    <div class={classes({ remarks: true, "with-button": decision })}>
      <p role="status">
        <strong>{unbroken(headline)}</strong>{" "}
        <span>
          {decision && !showsBetter && (
            <>
              <Grade verdict={decision.verdict} />{" "}
            </>
          )}
          {unbroken(details.join(" "))}
        </span>
      </p>
      {decision && (
        <div class="remark-buttons">
          {blamed && (
            <button type="button" class="button strong" onClick={onToggleBetter}>
              {showsBetter ? text.showMine() : text.showBetter()}
            </button>
          )}
          <button type="button" class="button" onClick={onWhyNot}>
            {whyNot.open()}
          </button>
        </div>
      )}
    </div>
  );
}

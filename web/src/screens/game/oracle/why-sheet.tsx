/** Answers "Why not this one?" with the reason, and with the move's plan beside the best move's. */

import * as text from "#text/oracle";
import type { AdviceReport, ReportedMove } from "@/api/types";
import { Sheet } from "@/components/controls/sheet";
import { unbroken } from "@/components/dock/unbroken";
import { OnePlan, TwoPlans } from "@/components/plans/two-plans";
import { answerTo, chancesLabel, marginLabel, moveName, pipsLabel } from "@/model/aids/advice";
import { planAfter } from "@/model/aids/plans";
import type { View } from "@/model/view";

type Props = { view: View; advice: AdviceReport; asked: ReportedMove; onClose: () => void };

export function WhySheet({ view, advice, asked, onClose }: Props) {
  const [best] = advice.moves;
  const planOf = (ranked: ReportedMove) => ({
    ...planAfter(view.hand, ranked),
    title: (
      <>
        <b class={ranked === best ? "best-badge" : "asked-badge"}>
          {ranked === best ? text.best() : text.thisOne()}
        </b>
        <span>{unbroken(moveName(view, ranked))}</span>
        <span class="figures">
          <span>{pipsLabel(view, ranked)}</span>
          <span>{chancesLabel(ranked)}</span>
          <span>{marginLabel(ranked)}</span>
        </span>
      </>
    ),
  });
  return (
    <Sheet
      title={asked === best ? text.why() : text.whyNot()}
      class="oracle-why"
      onClose={onClose}
      actions={
        <button type="button" class="button strong" onClick={onClose}>
          {text.backToMoves()}
        </button>
      }
    >
      <p class="lead">{unbroken(answerTo(view, advice, asked))}</p>
      {asked === best ? (
        <OnePlan {...planOf(best)} />
      ) : (
        <TwoPlans best={planOf(best)} other={planOf(asked)} />
      )}
    </Sheet>
  );
}

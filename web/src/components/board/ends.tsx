/** The sign at a train's end, which shows the number that it needs. */

import type { TrainView } from "@/api/types";
import { Emblem } from "@/components/dominoes/word-faces";
import { isWord } from "@/model/notation/dominoes";
import { endKind } from "@/model/table/ends";
import { endLabel, numberOffered, offerLabel } from "@/model/table/wording";
import type { Turn } from "@/model/turn/turn";
import type { View } from "@/model/view";

/** These are aimed at a player, so the train's number doesn't matter and their emblem shows. */
const aimsAtPlayer = (domino: string) => isWord(domino) && domino !== "wild" && domino !== "twist";

/** A gold button if the chosen domino may go there, and otherwise only a sign. */
export function End({ view, train, turn }: { view: View; train: TrainView; turn: Turn }) {
  const offer = turn.offers.find((move) => move.train === train.train);
  if (offer) {
    const { domino } = offer;
    return (
      <button
        type="button"
        class="end gold"
        aria-label={offerLabel(view, offer, train)}
        onClick={() => turn.accept(offer)}
      >
        <b>{aimsAtPlayer(domino) ? <Emblem word={domino} /> : numberOffered(offer, train)}</b>
      </button>
    );
  }
  return (
    <span
      class={`end ${endKind(view, train)}`}
      role="img"
      onClick={() => turn.nudge(train.train)}
      aria-label={endLabel(view, train)}
    >
      <b>{train.end}</b>
    </span>
  );
}

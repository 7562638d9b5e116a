/** The socket at a train's end, which shows the number that it needs. */

import type { TrainView } from "@/api/types";
import { Emblem } from "@/components/dominoes/word-faces";
import { isWord, numbersOf } from "@/model/notation/dominoes";
import type { Move } from "@/model/notation/moves";
import type { Turn } from "@/model/turn/turn";
import type { View } from "@/model/view";
import { offerName, trainPhrase } from "@/model/wording/names";
import { untilWhen } from "@/model/wording/reasons";

export function endKind(view: View, train: TrainView): "double" | "pending" | "open" | "closed" {
  if (view.open_double === train.train) return "double";
  if ([...view.open_doubles, ...view.pending_doubles].includes(train.train)) return "pending";
  // No train is closed to somebody who only watches.
  return train.open_to_you || view.seat === null ? "open" : "closed";
}

const MEANINGS = {
  double: "to cover its double",
  pending: "for a double that must be covered later",
  open: "and is open to you",
  closed: "and is closed to you",
};

/**
 * A tag shows a number only where the number matters. For Twist, that is the one it would leave.
 */
function tagFor({ domino }: Move, { tiles, end }: TrainView): [unknown, string] {
  if (domino === "twist") {
    const [near] = numbersOf(tiles[tiles.length - 1]);
    return [near, `to leave it needing ${near}`];
  }
  const aimedAtPlayer = isWord(domino) && domino !== "wild";
  return [aimedAtPlayer ? <Emblem word={domino} /> : end, `at its ${end}`];
}

/** A gold button if the chosen domino may go there, and otherwise only a sign. */
export function End({ view, train, turn }: { view: View; train: TrainView; turn: Turn }) {
  const offer = turn.offers.find((move) => move.train === train.train);
  const phrase = trainPhrase(view, train.train);
  if (offer) {
    const [face, meaning] = tagFor(offer, train);
    return (
      <button
        class="end gold"
        aria-label={`${offerName(view, offer)}, ${meaning}`}
        onClick={() => turn.accept(offer)}
      >
        <b>{face}</b>
      </button>
    );
  }
  const kind = endKind(view, train);
  let meaning = MEANINGS[kind];
  if (kind === "closed") meaning += ` ${untilWhen(view, train)}`;
  if (kind === "open" && view.seat === null) meaning = "next";
  return (
    <span
      class={`end ${kind}`}
      role="img"
      onClick={() => turn.nudge(train.train)}
      aria-label={`${phrase} needs ${train.end} ${meaning}`}
    >
      <b>{train.end}</b>
    </span>
  );
}

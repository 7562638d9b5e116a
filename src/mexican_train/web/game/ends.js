/** The socket at a train's end, which shows the number that it needs. */

import { html } from "../ui.js";
import { untilWhen } from "./reasons.js";
import { offerName, trainPhrase } from "./words.js";

/** @import { Train, View } from "../types.js" */
/** @import { Turn } from "./turn.js" */

/** @type {(view: View, train: Train) => "double" | "pending" | "open" | "closed"} */
export function endKind(view, train) {
  if (view.open_double === train.train) return "double";
  if ([...view.open_doubles, ...view.pending_doubles].includes(train.train)) return "pending";
  return train.open_to_you ? "open" : "closed";
}

const MEANINGS = {
  double: "to cover its double",
  pending: "for a double that must be covered later",
  open: "and is open to you",
  closed: "and is closed to you",
};

/**
 * A gold button if the chosen domino may go there, and otherwise only a sign.
 * @param {{view: View, train: Train, turn: Turn}} props
 */
export function End({ view, train, turn }) {
  const offer = turn.offers.find((move) => move.train === train.train);
  const phrase = trainPhrase(view, train.train);
  if (offer) {
    return html`<button class="end gold" aria-label="${offerName(view, offer)}, at its ${train.end}" onClick=${() => turn.accept(offer)}>
      ${train.end}
    </button>`;
  }
  const kind = endKind(view, train);
  const meaning =
    kind === "closed" ? `${MEANINGS.closed} ${untilWhen(view, train)}` : MEANINGS[kind];
  return html`<span class="end ${kind}" role="img" onClick=${() => turn.nudge(train.train)} aria-label="${phrase} needs ${train.end} ${meaning}">
    ${train.end}
  </span>`;
}

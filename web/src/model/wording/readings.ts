/** The table in words, for someone who can't see it. */

import { isWord } from "@/model/notation/dominoes";
import { drawOrPass, readMove, seatsFromYou, trainOf } from "@/model/notation/moves";
import type { View } from "@/model/view";
import { dominoLabel, dominoPhrase, listOf, nameOf, termsAt, trainPhrase } from "./names";
import { capital } from "./terms";

/** The ends that are open to you come first, and the closed ones last. */
export function endsAndFits(view: View) {
  const [yours, ...others] = seatsFromYou(view).map(String);
  const trains = [yours, "mexican", ...others].map((name) => trainOf(view, name));
  const ends = (open: boolean) =>
    listOf(
      trains
        .filter((train) => train.open_to_you === open)
        .map(({ train, end }) => `${trainPhrase(view, train)} needs ${end}`),
    );
  return [
    view.open_double && `The double on ${trainPhrase(view, view.open_double)} must be covered.`,
    ends(true) && `${capital(ends(true))}.`,
    whatFits(view),
    ends(false) && `Closed to you: ${ends(false)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function whatFits(view: View) {
  if (view.to_move === null) return "";
  if (view.to_move !== view.seat) return `It is ${nameOf(view, view.to_move)}'s turn.`;
  const forced = drawOrPass(view);
  if (forced) return `You must ${forced.verb === "draws" ? "draw" : "pass"}.`;
  const plays = view.legal.map(readMove).filter(({ domino }) => domino);
  const sentences = [...new Set(plays.map(({ domino }) => domino))].map((domino) => {
    if (isWord(domino)) return `${dominoLabel(domino)} can be played.`;
    const trains = plays
      .filter((move) => move.domino === domino)
      .map(({ train }) => trainPhrase(view, train));
    return `${capital(dominoPhrase(domino))} fits ${listOf(trains)}.`;
  });
  return sentences.join(" ") || "Nothing more fits.";
}

export function holdings(view: View) {
  const counts = seatsFromYou(view).map(
    (seat) => `${nameOf(view, seat)}: ${view.hand_sizes[seat]} left, ${view.totals[seat]} points.`,
  );
  return `${counts.join(" ")} ${capital(termsAt(view).boneyard)}: ${view.boneyard}.`;
}

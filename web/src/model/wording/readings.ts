/** The table in words, for someone who can't see it. */

import * as text from "#text/readings";
import type { TrainView } from "@/api/types";
import { isWord } from "@/model/notation/dominoes";
import { drawOrPass, readMove, seatsFromYou, trainOf } from "@/model/notation/moves";
import type { View } from "@/model/view";
import { allOf, sentences } from "@/text/lists";
import { dominoLabel, nameOf } from "./names";
import { termsValues, trainValues } from "./values";

/** The ends that are open to you come first, then what fits them, and the closed ends last. */
export function endsAndFits(view: View): string {
  const [yours, ...others] = seatsFromYou(view).map(String);
  const trains = [yours, "mexican", ...others].map((name) => trainOf(view, name));
  const open = trains.filter((train) => train.open_to_you);
  const closed = trains.filter((train) => !train.open_to_you);
  return sentences(
    view.open_double && text.mustCover(trainValues(view, view.open_double)),
    open.length > 0 && openEnds(view, open),
    whatFits(view),
    closed.length > 0 && text.closedEnds({ ends: listOfEnds(view, closed) }),
  );
}

/** Each player's dominoes and points, and the size of the boneyard. */
export function holdings(view: View): string {
  const players = seatsFromYou(view).map((seat) =>
    text.holding({
      name: nameOf(view, seat),
      left: view.hand_sizes[seat],
      points: view.totals[seat],
    }),
  );
  const boneyard = text.boneyard({ ...termsValues(view.rules.preset), left: view.boneyard });
  return sentences(...players, boneyard);
}

const endValues = (view: View, { train, end }: TrainView) => ({ ...trainValues(view, train), end });

const listOfEnds = (view: View, trains: TrainView[]) =>
  allOf(trains.map((train) => text.endInList(endValues(view, train))));

const openEnds = (view: View, [first, ...others]: TrainView[]) =>
  text.openEnds({
    ...endValues(view, first),
    more: others.length,
    others: listOfEnds(view, others),
  });

function whatFits(view: View): string {
  if (view.to_move === null) return "";
  if (view.to_move !== view.seat) return text.theirTurn({ name: view.players[view.to_move] });
  const forced = drawOrPass(view);
  if (forced) return forced.verb === "draws" ? text.mustDraw() : text.mustPass();
  const plays = view.legal.map(readMove).filter(({ domino }) => domino);
  const fits = [...new Set(plays.map(({ domino }) => domino))].map((domino) => {
    if (isWord(domino)) return text.wordFits({ word: dominoLabel(domino) });
    const trains = plays
      .filter((move) => move.domino === domino)
      .map(({ train }) => text.trainInList(trainValues(view, train)));
    return text.dominoFits({ domino, trains: allOf(trains) });
  });
  return sentences(...fits) || text.nothingFits();
}

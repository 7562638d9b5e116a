/** Which dominoes in the hand stand out, and why. */

import { lastMove, readMove } from "@/model/notation/moves";
import type { Turn } from "@/model/turn/turn";
import type { View } from "@/model/view";
import type { Place } from "./places";
import { held } from "./places";

/** Each is also a class in `hand.css`. */
export type Highlight = {
  /** A tap on it would do something in the game. */
  fits: boolean;
  /** It is lifted, to be played or given away. */
  chosen: boolean;
  /** It is the Trade for which a gift is being picked. */
  spent: boolean;
  /** You have just drawn it. */
  drawn: boolean;
};

/** The keys of the places last tapped, which tell two of the same word apart. */
export type Tapped = { toPlay: string; toGive: string };

/** Whether the next tap picks the domino that a Trade gives away. */
export const isGiving = ({ chosen, details }: Turn) => chosen === "trade" && details.length > 0;

/** Of two places with the same domino, this is the one that was tapped, or else the later. */
function keyOf(places: Place[], domino: string | undefined, tapped = ""): string | undefined {
  const matching = places.filter((place) => place.domino === domino);
  return (matching.find(({ key }) => key === tapped) ?? matching.at(-1))?.key;
}

/** @param arranging While the player arranges the hand, nothing in it can be played. */
export function highlightsOf(
  { view, turn, arranging }: { view: View; turn: Turn; arranging: boolean },
  places: Place[],
  tapped: Tapped,
): (place: Place) => Highlight {
  const hand = held(places);
  const giving = isGiving(turn);
  const played = keyOf(hand, turn.chosen || readMove(turn.sent).domino, tapped.toPlay);
  const others = hand.filter(({ key }) => key !== played);
  const given = keyOf(others, readMove(turn.previewed).giving, tapped.toGive);
  const drew = view.to_move === view.seat && lastMove(view)?.text === `${view.seat} draws`;
  const drawn = drew ? keyOf(hand, view.hand.at(-1)) : undefined;
  const playable = new Set(arranging ? [] : view.legal.map((move) => readMove(move).domino));
  return ({ key, domino }) => ({
    fits: key === played || giving || playable.has(domino),
    chosen: key === (giving ? given : played),
    spent: giving && key === played,
    drawn: key === drawn,
  });
}

/** What a tap on each domino would do, and how that shows. */

import { useRef } from "preact/hooks";
import type { Place } from "@/model/hand/places";
import { lastMove, readMove } from "@/model/notation/moves";
import type { Turn } from "@/model/turn/turn";
import type { View } from "@/model/view";
import type { Arrangement } from "./arrangement";

export function useTouches(
  view: View,
  turn: Turn,
  { places, grip, turnRound }: Arrangement,
  arranging: boolean,
) {
  const tappedGift = useRef("");
  const keyOf = (
    domino: string | undefined,
    tapped?: string,
    other?: string,
  ): string | undefined => {
    const held = places.filter(
      (place) => !place.gone && place.domino === domino && place.key !== other,
    );
    return (held.find(({ key }) => key === tapped) ?? held.at(-1))?.key;
  };
  const giving = turn.chosen === "trade" && turn.details.length > 0;
  const chosenKey = keyOf(turn.chosen || (turn.sent && readMove(turn.sent).domino), grip.key);
  const giftKey =
    turn.previewed && keyOf(readMove(turn.previewed).giving, tappedGift.current, chosenKey);
  const drew = view.to_move === view.seat && lastMove(view)?.text === `${view.seat} draws`;
  const drawnKey = drew && keyOf(view.hand.at(-1));
  const playable = new Set(arranging ? [] : view.legal.map((text) => readMove(text).domino));
  return {
    choosing: giving ? giftKey : turn.chosen,
    states: ({ key, domino }: Place) => ({
      fits: key === chosenKey || giving || playable.has(domino),
      chosen: key === (giving ? giftKey : chosenKey),
      spent: giving && key === chosenKey,
      drawn: key === drawnKey,
    }),
    tap({ key, domino }: Place) {
      if (arranging) return turnRound(key);
      if (giving && key === chosenKey) return turn.putBack();
      if (giving) tappedGift.current = key;
      else grip.key = key;
      turn.tap(domino);
    },
  };
}

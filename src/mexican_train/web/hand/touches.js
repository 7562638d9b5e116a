/** What a tap on each domino would do, and how that shows. */

import { lastMove, readMove } from "../game/moves.js";
import { useRef } from "../ui.js";

/** @import { Turn } from "../game/turn.js" */
/** @import { View } from "../types.js" */
/** @import { Arrangement } from "./arrangement.js" */
/** @import { Place } from "./places.js" */

/**
 * @param {View} view
 * @param {Turn} turn
 * @param {Arrangement} arrangement
 * @param {boolean} arranging
 */
export function useTouches(view, turn, { places, grip, turnRound }, arranging) {
  const tappedGift = useRef("");
  /** @type {(domino: string | undefined, tapped?: string, other?: string) => string | undefined} */
  const keyOf = (domino, tapped, other) => {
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
    /** @param {Place} place */
    states: ({ key, domino }) => ({
      fits: key === chosenKey || giving || playable.has(domino),
      chosen: key === (giving ? giftKey : chosenKey),
      spent: giving && key === chosenKey,
      drawn: key === drawnKey,
    }),
    /** @param {Place} place */
    tap({ key, domino }) {
      if (arranging) return turnRound(key);
      if (giving && key === chosenKey) return turn.putBack();
      if (giving) tappedGift.current = key;
      else grip.key = key;
      turn.tap(domino);
    },
  };
}

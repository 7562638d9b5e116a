/** What a tap on each domino does, and how that shows. */

import { useRef } from "preact/hooks";
import { highlightsOf, isGiving } from "@/model/hand/highlights";
import type { Place } from "@/model/hand/places";
import type { Turn } from "@/model/turn/turn";
import type { View } from "@/model/view";
import type { Arrangement } from "./arrangement";

export function useTouches(view: View, turn: Turn, arrangement: Arrangement, arranging: boolean) {
  const { places, grip } = arrangement;
  const tappedGift = useRef("");
  const tapped = { toPlay: grip.key, toGive: tappedGift.current };
  const highlightOf = highlightsOf({ view, turn, arranging }, places, tapped);
  const giving = isGiving(turn);

  function tap(place: Place) {
    if (arranging) return arrangement.flip(place.key);
    if (highlightOf(place).spent) return turn.putBack();
    if (giving) tappedGift.current = place.key;
    else grip.key = place.key;
    turn.tap(place.domino);
  }

  const choosing = giving ? places.some((place) => highlightOf(place).chosen) : turn.chosen !== "";
  return { highlightOf, choosing, tap };
}

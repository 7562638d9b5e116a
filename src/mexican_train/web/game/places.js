/** Where each domino stands in the hand. */

import { useRef } from "../ui.js";
import { lastMove } from "./moves.js";

/** @import { View } from "../types.js" */
/** @typedef {{key: string, domino: string, gone: boolean}} Place */

/**
 * A played domino leaves a gap until someone else moves, so nothing slides under a finger.
 * @param {View} view
 * @param {string} lifted The key of the place that was last tapped.
 */
export function usePlaces(view, lifted) {
  const memory = useRef({ round: -1, places: /** @type {Place[]} */ ([]), peak: 0 });
  const before = memory.current.round === view.round ? memory.current : { places: [], peak: 0 };
  const places = arrange(
    lastMove(view)?.seat === view.seat ? before.places : [],
    view.hand,
    lifted,
  );
  memory.current = { round: view.round, places, peak: Math.max(before.peak, places.length) };
  return memory.current;
}

/** @type {(kept: Place[], hand: string[], lifted: string) => Place[]} */
function arrange(kept, hand, lifted) {
  const unplaced = [...hand];
  /** @param {Place} place Of two with the same word, the lower keeps its domino. */
  const rank = ({ key, gone }) => (gone ? 2 : Number(key === lifted));
  const filled = [...kept]
    .sort((a, b) => rank(a) - rank(b))
    .filter(
      ({ domino }) => unplaced.includes(domino) && unplaced.splice(unplaced.indexOf(domino), 1),
    );
  const places = kept.map((place) => ({ ...place, gone: !filled.includes(place) }));
  for (const domino of unplaced) {
    let key = domino;
    while (places.some((place) => place.key === key)) key += "+";
    // One that comes by Trade or Derail takes the place of one that has just left.
    const vacated = places.findIndex(({ gone }, index) => gone && !kept[index].gone);
    places[vacated < 0 ? places.length : vacated] = { key, domino, gone: false };
  }
  return places;
}

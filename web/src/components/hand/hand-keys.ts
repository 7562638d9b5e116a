/** The keys that work on the domino in focus. */

import { settings } from "@/browser/settings";
import type { Place } from "@/model/hand/places";
import type { Arrangement } from "./arrangement";

/**
 * Does what the key asks, and returns the place that should have the focus, if the key was ours.
 */
export function answerKey(
  event: KeyboardEvent,
  place: Place,
  {
    cells,
    columns,
    arrangement,
  }: { cells: (Place | null)[]; columns: number; arrangement: Arrangement },
) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key.toLowerCase() === "t" && settings.letterKeys) {
    arrangement.turnRound(place.key);
    return place;
  }
  const far = cells.length;
  const step = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -columns,
    ArrowDown: columns,
    Home: -far,
    End: far,
  }[event.key];
  if (!step) return;
  const from = cells.indexOf(place);
  const [behind, ahead] = [cells.slice(0, from).reverse(), cells.slice(from + 1)];
  const path = step < 0 ? behind : ahead;
  const held = (cell: Place | null) => cell && !cell.gone;
  const target = path.slice(Math.abs(step) - 1).find(held) ?? path.findLast(held) ?? place;
  if (!event.shiftKey) return target;
  arrangement.move(place.key, target.key);
  return place;
}

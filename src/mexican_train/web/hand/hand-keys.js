/** The keys that work on the domino in focus. */

import { settings } from "../settings.js";

/** @import { Arrangement } from "./arrangement.js" */
/** @import { Place } from "./places.js" */

/**
 * Does what the key asks, and returns the place that should have the focus, if the key was ours.
 * @param {KeyboardEvent} event
 * @param {Place} place
 * @param {{cells: (Place | null)[], columns: number, arrangement: Arrangement}} hand
 */
export function answerKey(event, place, { cells, columns, arrangement }) {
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
  /** @param {Place | null} cell */
  const held = (cell) => cell && !cell.gone;
  const target = path.slice(Math.abs(step) - 1).find(held) ?? path.findLast(held) ?? place;
  if (!event.shiftKey) return target;
  arrangement.move(place.key, target.key);
  return place;
}

/** The keys that work on the domino in focus. */

import { settings } from "@/browser/settings";
import type { Cell } from "@/model/hand/cells";
import { placeAfterKey } from "@/model/hand/cells";
import type { Fit } from "@/model/hand/fit";
import type { Place } from "@/model/hand/places";
import type { Arrangement } from "./arrangement";

/** Does what a key asks. Returns the place that should have the focus, or none for any other key. */
export function answerKey(
  event: KeyboardEvent,
  place: Place,
  { cells, fit, arrangement }: { cells: Cell[]; fit: Fit; arrangement: Arrangement },
): Place | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  if (event.key.toLowerCase() === "t" && settings.letterKeys) {
    arrangement.flip(place.key);
    return place;
  }
  const target = placeAfterKey(event.key, place, cells, fit);
  if (!target || !event.shiftKey) return target;
  arrangement.move(place.key, target.key);
  return place;
}

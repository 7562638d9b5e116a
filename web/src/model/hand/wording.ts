/** What the page says about the order of the hand. */

import * as text from "#text/hand";
import { pipsIn } from "@/model/notation/dominoes";
import { countsPips } from "@/model/rules/options";
import { priceOf } from "@/model/rules/prices";
import type { View } from "@/model/view";
import { dominoLabel } from "@/model/wording/names";
import { yourEnd } from "./order";
import type { Place, SortBy } from "./places";
import { faceOf, held, linked } from "./places";

/** @param line What is lined up, once that is known. */
export function lineUpCaption(view: View, line: Place[] | undefined): string {
  if (!line) return text.liningUp();
  if (!line.length) return text.nothingFollows({ end: yourEnd(view) });
  const pips = line.reduce((sum, { domino }) => sum + pipsIn(domino), 0);
  const points = line.reduce((sum, { domino }) => sum + priceOf(domino, view.options), 0);
  const counts = { length: line.length, spares: view.hand.length - line.length };
  // Even where scores are pips, the 0-0 may have a price.
  return countsPips(view.options) && points === pips
    ? text.linedUp({ ...counts, pips })
    : text.linedUpForPoints({ ...counts, points });
}

export function howItIsSorted({ options }: View, by: SortBy): string {
  if (by === "number") return text.sortedByNumber();
  return countsPips(options) ? text.sortedByPips() : text.sortedByPoints();
}

/** Tells a screen reader where a domino now lies. */
export function whereItLies(places: Place[], key: string): string {
  const row = held(places);
  const at = row.findIndex((place) => place.key === key);
  const links = [at - 1, at].filter((left) => linked(row[left], row[left + 1])).length;
  const sentence = [text.position, text.positionLinked, text.positionLinkedTwice][links];
  return sentence({ domino: dominoLabel(faceOf(row[at])), place: at + 1, count: row.length });
}

/** Lays out a hand that lies face up. */

import type { Size } from "@/model/geometry";
import { numbersOf } from "@/model/notation/dominoes";
import { readMove } from "@/model/notation/moves";

const WIDEST_PX = 84;
const NARROWEST_PX = 46;
/** The gap of `.open-hand` in past-table.css. */
const GAP_PX = 5;
const FEWEST_IN_A_ROW = 5;

/** A word domino has no numbers, so it ranks below the 0-0. */
const rankOf = (domino: string) =>
  numbersOf(domino).reduce((rank, number) => 100 * rank + number + 1, 0);

/** The highest first. Those that the `tried` move would play or give away are marked. */
export function openHand(hand: string[], tried = "") {
  const sorted = [...hand].sort((a, b) => rankOf(b) - rankOf(a));
  const { domino, giving } = readMove(tried);
  // A hand may hold two of a word domino, and only one of them is played.
  const marked = [sorted.indexOf(domino), sorted.indexOf(giving)];
  return sorted.map((name, index) => ({ name, marked: marked.includes(index) }));
}

/** The widest domino at which the whole hand fits its box. If even the narrowest won't, it scrolls. */
export function dominoWidth(count: number, box: Size, enlargement: number): number {
  const capacity = (width: number) =>
    Math.floor((box.width - 2) / (width + GAP_PX)) *
    Math.floor((box.height - 2) / (width / 2 + GAP_PX));
  let width = Math.min(WIDEST_PX * enlargement, box.width / FEWEST_IN_A_ROW - GAP_PX - 1);
  while (width > NARROWEST_PX && capacity(width) < count) width -= 1;
  return width;
}

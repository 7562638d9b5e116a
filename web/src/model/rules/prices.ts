/** What a domino costs when it is left in hand, as `Rules.points` has it on the server. */

import type { Options } from "@/api/types";
import { isDouble, isWord, numbersOf, pipsIn, WORDS } from "@/model/notation/dominoes";

export type Prices = Pick<Options, "double_blank" | "blank" | "doubles_count">;

export function priceOf(domino: string, { double_blank, blank, doubles_count }: Prices): number {
  if (isWord(domino)) return WORDS[domino].points;
  const pips = pipsIn(domino);
  if (!pips) return double_blank;
  if (isDouble(domino)) return doubles_count === "twice" ? 2 * pips : pips;
  return numbersOf(domino).includes(0) ? pips + blank : pips;
}

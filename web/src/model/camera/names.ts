/** How a train's name is shortened where it has no room. */

import type { TrainView } from "@/api/types";

/** From the longest to the briefest, as in Grandma Josephine, Josephine and Jos. */
export const WHOLE = 0;
export const SHORT = 1;
export const LETTERS = 2;

export type Brevity = typeof WHOLE | typeof SHORT | typeof LETTERS;

/** The width of a train's name, in ems. */
export type MeasureName = (train: TrainView, brevity: Brevity) => number;

/** The first three letters of a name, or as many more as tell it from the others. */
export function firstLetters(name: string, others: string[]): string {
  // A letter keeps its accents, and the last letter of a name is never left off alone.
  const letters = name.match(/.\p{M}*/gu) ?? [];
  for (let count = 3; count < letters.length - 1; count++) {
    const start = letters.slice(0, count).join("");
    if (!others.some((other) => other.startsWith(start))) return start;
  }
  return name;
}

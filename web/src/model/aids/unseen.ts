/** Sorts the dominoes that a player has not seen into the rows of the Unseen sheet. */

import { isWord, numbersOf } from "@/model/notation/dominoes";

export type UnseenNumber = { number: number; otherHalves: number[] };

/** Every number of the set, with the other half of each unseen domino that has it. Highest first. */
export function unseenByNumber(unseen: string[], set: number): UnseenNumber[] {
  const pairs = unseen.filter((domino) => !isWord(domino)).map(numbersOf);
  return Array.from({ length: set + 1 }, (_, index) => {
    const number = set - index;
    const otherHalves = pairs
      .filter((pair) => pair.includes(number))
      .map(([high, low]) => (high === number ? low : high))
      .sort((a, b) => b - a);
    return { number, otherHalves };
  });
}

export function unseenWords(unseen: string[]): { word: string; count: number }[] {
  return [...new Set(unseen.filter(isWord))].map((word) => ({
    word,
    count: unseen.filter((domino) => domino === word).length,
  }));
}

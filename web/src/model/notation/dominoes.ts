/** Dominoes as the server writes them: "12-5", "skip" or "wild as 12-5". */

import * as text from "#text/word-dominoes";

/** The width of half a domino, in the units of every drawing. */
export const HALF = 100;

export type WordDomino = {
  readonly title: string;
  /** What it costs if it is left in a hand. */
  readonly points: number;
  /** What it does, in a sentence or two. */
  readonly about: string;
};

/** The getters look the text up when it is shown, and not when this module loads. */
const wordDomino = (points: number, title: () => string, about: () => string): WordDomino => ({
  points,
  get title() {
    return title();
  },
  get about() {
    return about();
  },
});

/** The word dominoes, in the order in which they are listed and sorted. */
export const WORDS: Record<string, WordDomino> = {
  wild: wordDomino(50, text.wild, text.wildAbout),
  draw: wordDomino(30, text.draw, text.drawAbout),
  skip: wordDomino(30, text.skip, text.skipAbout),
  reverse: wordDomino(30, text.reverse, text.reverseAbout),
  trade: wordDomino(30, text.trade, text.tradeAbout),
  twist: wordDomino(30, text.twist, text.twistAbout),
  derail: wordDomino(40, text.derail, text.derailAbout),
};

/** Wild is a word until it is laid as two numbers. */
export const isWord = (name: string) => name in WORDS;

/** The two numbers of "12-5" or of "wild as 12-5". A bare word has none. */
export const numbersOf = (name: string) => name.match(/\d+/g)?.map(Number) ?? [];

export const pipsIn = (domino: string) => numbersOf(domino).reduce((sum, pips) => sum + pips, 0);

export function isDouble(name: string): boolean {
  const [near, far] = numbersOf(name);
  return !isWord(name) && near === far;
}

/** Dominoes as the server writes them: "12-5", "skip" or "wild as 12-5". */

/** Half of a domino is this far across in every drawing. */
export const HALF = 100;
export const WORDS: Record<string, { title: string; points: number; about: string }> = {
  wild: { title: "Wild", points: 50, about: "Fits any number. You pick the next." },
  draw: { title: "Draw", points: 30, about: "Another player must draw a domino." },
  skip: { title: "Skip", points: 30, about: "Another player loses a turn." },
  reverse: { title: "Reverse", points: 30, about: "Play goes the other way round." },
  trade: { title: "Trade", points: 30, about: "Give a domino, and take one unseen." },
  twist: { title: "Twist", points: 30, about: "Turns a train's last domino round." },
  derail: { title: "Derail", points: 40, about: "All take a domino from their right." },
};

export const isWord = (name: string) => name in WORDS;

/** @param name Such as "12-5" or "wild as 12-5". A bare word has none. */
export const numbersOf = (name: string) => name.match(/\d+/g)?.map(Number) ?? [];

export const pipsIn = (domino: string) => numbersOf(domino).reduce((sum, pips) => sum + pips, 0);

export const isDouble = (name: string) =>
  !isWord(name) && numbersOf(name)[0] === numbersOf(name)[1];

/** The order of the hand. Each function returns a new list of places. */

import { isWord, numbersOf, WORDS } from "@/model/notation/dominoes";

export type Place = {
  /** A hand may hold a word twice, so this is not always its domino's name. */
  key: string;
  domino: string;
  /** Whether its low number is on the left. */
  turned?: boolean;
  /** Its place is remembered, in case the move is taken back. */
  gone?: boolean;
  /** Gone, but still taking up room, so that nothing slides under a finger. */
  gap?: boolean;
  /** Part of the chain that was lined up. */
  lined?: boolean;
};

const reversed = (name: string) => name.split("-").reverse().join("-");

/** @param place Its name, from left to right. */
export const faceOf = ({ domino, turned }: Place) => (turned ? reversed(domino) : domino);

/** Those that take up room. */
export const showing = (places: Place[]) => places.filter(({ gone, gap }) => gap || !gone);

export function linked(left?: Place | null, right?: Place | null): boolean {
  if (!left || !right || left.gone || right.gone || isWord(left.domino)) return false;
  return numbersOf(faceOf(left))[1] === numbersOf(faceOf(right))[0];
}

/** One that none of `places` has. */
function newPlace(places: Place[], face: string): Place {
  const [left, right] = numbersOf(face);
  const domino = left < right ? reversed(face) : face;
  let key = domino;
  while (places.some((place) => place.key === key)) key += "+";
  return { key, domino, turned: left < right };
}

/** An order that was kept. `withHand` then says which are still held. */
export function recalled(faces: string[]) {
  const places: Place[] = [];
  for (const face of faces) places.push({ ...newPlace(places, face), gone: true });
  return places;
}

/**
 * @param lifted The key of the place that was last tapped.
 * @param gaps Whether those that have just gone still take up room.
 */
export function withHand(kept: Place[], hand: string[], lifted: string, gaps: boolean) {
  const unplaced = [...hand];
  /** Of two with the same word, the lower keeps its domino. */
  const rank = ({ key, gone }: Place) => (gone ? 2 : Number(key === lifted));
  const filled = [...kept]
    .sort((a, b) => rank(a) - rank(b))
    .filter(
      ({ domino }) => unplaced.includes(domino) && unplaced.splice(unplaced.indexOf(domino), 1),
    );
  const places: Place[] = kept.map((place) => {
    const gone = !filled.includes(place);
    return { ...place, gone, gap: gone && gaps && (place.gap || !place.gone) };
  });
  for (const domino of unplaced) {
    // One that comes by Trade or Derail takes the place of one that has just left.
    const vacated = places.findIndex(({ gap }, index) => gap && !kept[index].gone);
    places[vacated < 0 ? places.length : vacated] = newPlace(places, domino);
  }
  return places;
}

export function shifted<Item>(items: Item[], from: number, to: number): Item[] {
  const rest = items.filter((_, index) => index !== from);
  return [...rest.slice(0, to), items[from], ...rest.slice(to)];
}

export function moved(places: Place[], key: string, target: string): Place[] {
  const keys = places.map((place) => place.key);
  return shifted(places, keys.indexOf(key), keys.indexOf(target));
}

export const turnedRound = (places: Place[], ...keys: (string | undefined)[]): Place[] =>
  places.map((place) => (keys.includes(place.key) ? { ...place, turned: !place.turned } : place));

/** Turns it or a neighbor, if that makes a link. */
export function coupled(places: Place[], key: string): Place[] {
  const links = (order: Place[]) =>
    showing(order).filter((place, index, row) => linked(place, row[index + 1])).length;
  const keys = showing(places).map((place) => place.key);
  const [left, right] = [-1, 1].map((step) => keys[keys.indexOf(key) + step]);
  return [[key], [left], [right], [key, left], [key, right]]
    .map((turning) => turnedRound(places, ...turning))
    .reduce((best, order) => (links(order) > links(best) ? order : best), places);
}

/** Highest first, and words last. */
export function sorted(places: Place[], by: "number" | "pips"): Place[] {
  const rank = ({ domino }: Place) => {
    if (isWord(domino)) return -1 - Object.keys(WORDS).indexOf(domino);
    const [high, low] = numbersOf(domino);
    return by === "number" ? 100 * high + low : 100 * (high + low) + high;
  };
  return places.map((place) => ({ ...place, turned: false })).sort((a, b) => rank(b) - rank(a));
}

/** The spares keep their order. */
export function chainFirst(places: Place[], chain: string[]): Place[] {
  const lined = recalled(chain).map((place) => ({ ...place, gone: false, lined: true }));
  const spares = places.filter(({ key }) => !lined.some((place) => place.key === key));
  return [...lined, ...spares.map((place) => ({ ...place, gap: false, lined: false }))];
}

/** As much of the line-up as still follows `end`. */
export function lineFrom(places: Place[], end: number): Place[] {
  const line = places.filter(({ lined, gone }) => lined && !gone);
  const broken = line.findIndex((place, index) =>
    index ? !linked(line[index - 1], place) : numbersOf(faceOf(place))[0] !== end,
  );
  return broken < 0 ? line : line.slice(0, broken);
}

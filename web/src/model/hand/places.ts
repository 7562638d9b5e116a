/**
 * The hand as a list of places, in the player's own order. No function changes the list it is given.
 *
 * A place outlives its domino: once that is played, the place is marked as gone and kept. So the
 * others keep their order, and a domino that is taken back returns to where it was.
 */

import { isWord, numbersOf, WORDS } from "@/model/notation/dominoes";
import { type Prices, priceOf } from "@/model/rules/prices";

export type Place = {
  /** Its domino's name, with a "+" if that is taken, since a hand may hold a word twice. */
  key: string;
  domino: string;
  /** Whether its low number is on the left. */
  turned?: boolean;
  /** Whether its domino has left the hand. */
  gone?: boolean;
  /** Gone, but still taking up room, so that nothing slides under a finger. */
  gap?: boolean;
  /** Part of the chain that was lined up. */
  lined?: boolean;
};

export type SortBy = "number" | "weight";

const reversed = (name: string) => name.split("-").reverse().join("-");

/** Its domino as it lies, from left to right. */
export const faceOf = ({ domino, turned }: Place) => (turned ? reversed(domino) : domino);

/** The places that still have their dominoes. */
export const held = (places: Place[]) => places.filter(({ gone }) => !gone);

/** The places that take up room. */
export const showing = (places: Place[]) => places.filter(({ gone, gap }) => gap || !gone);

/** Whether the halves that face each other have the same number. */
export function linked(left?: Place | null, right?: Place | null): boolean {
  if (!left || !right || left.gone || right.gone || isWord(left.domino)) return false;
  return numbersOf(faceOf(left))[1] === numbersOf(faceOf(right))[0];
}

/** A place for a domino, with a key that none of `places` has. */
function newPlace(places: Place[], face: string): Place {
  const [left, right] = numbersOf(face);
  const domino = left < right ? reversed(face) : face;
  let key = domino;
  while (places.some((place) => place.key === key)) key += "+";
  return { key, domino, turned: left < right };
}

/** Empty places for these dominoes. `withHand` then fills those that are still held. */
export function placesFor(faces: string[]): Place[] {
  const places: Place[] = [];
  for (const face of faces) places.push({ ...newPlace(places, face), gone: true });
  return places;
}

/**
 * Brings the places up to date with the hand. Each domino keeps its place, and new ones go last.
 * @param touched The key of the place that was last tapped or dragged.
 * @param gaps Whether those that have just gone still take up room.
 */
export function withHand(kept: Place[], hand: string[], touched: string, gaps: boolean): Place[] {
  const unplaced = [...hand];
  const filled = new Set<Place>();
  // If one of two like words has been played, it is the one that was touched, so that is filled
  // after its twin. Places that were already empty are filled last.
  const rank = ({ key, gone }: Place) => (gone ? 2 : Number(key === touched));
  for (const place of [...kept].sort((a, b) => rank(a) - rank(b))) {
    if (!unplaced.includes(place.domino)) continue;
    unplaced.splice(unplaced.indexOf(place.domino), 1);
    filled.add(place);
  }
  const places: Place[] = kept.map((place) => {
    const gone = !filled.has(place);
    return { ...place, gone, gap: gone && gaps && (place.gap || !place.gone) };
  });
  for (const domino of unplaced) {
    // One that comes by Trade or Derail takes the place of one that has just left.
    const vacated = places.findIndex(({ gap }, index) => gap && !kept[index].gone);
    places[vacated < 0 ? places.length : vacated] = newPlace(places, domino);
  }
  return places;
}

/** The list with one item taken out and put back at another index. */
export function shifted<Item>(items: Item[], from: number, to: number): Item[] {
  const rest = items.filter((_, index) => index !== from);
  return [...rest.slice(0, to), items[from], ...rest.slice(to)];
}

/** Moves the place with one key to where the place with another is. */
export function moved(places: Place[], key: string, target: string): Place[] {
  const keys = places.map((place) => place.key);
  return shifted(places, keys.indexOf(key), keys.indexOf(target));
}

/** Turns the dominoes with these keys end for end. */
export const flipped = (places: Place[], ...keys: (string | undefined)[]): Place[] =>
  places.map((place) => (keys.includes(place.key) ? { ...place, turned: !place.turned } : place));

/** Turns a domino, a neighbor or both, if that makes more links. A tie turns the fewest. */
export function coupled(places: Place[], key: string): Place[] {
  const links = (order: Place[]) =>
    showing(order).filter((place, index, row) => linked(place, row[index + 1])).length;
  const keys = showing(places).map((place) => place.key);
  const [left, right] = [-1, 1].map((step) => keys[keys.indexOf(key) + step]);
  return [[key], [left], [right], [key, left], [key, right]]
    .map((turning) => flipped(places, ...turning))
    .reduce((best, order) => (links(order) > links(best) ? order : best), places);
}

/** Highest or costliest first, and words last. */
export function sorted(places: Place[], by: SortBy, prices: Prices): Place[] {
  const rank = ({ domino }: Place) => {
    if (isWord(domino)) return -1 - Object.keys(WORDS).indexOf(domino);
    const [high, low] = numbersOf(domino);
    return by === "number" ? 100 * high + low : 100 * priceOf(domino, prices) + high;
  };
  return places.map((place) => ({ ...place, turned: false })).sort((a, b) => rank(b) - rank(a));
}

/** Lines a chain up at the front. The spares follow, in the order that they had. */
export function chainFirst(places: Place[], chain: string[]): Place[] {
  const lined = placesFor(chain).map((place) => ({ ...place, gone: false, lined: true }));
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

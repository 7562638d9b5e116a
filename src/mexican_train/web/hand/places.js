/** The order of the hand. Each function returns a new list of places. */

import { numbersOf } from "../parts/domino.js";
import { isWord, WORDS } from "../parts/word-dominoes.js";

/**
 * @typedef {object} Place
 * @property {string} key A hand may hold a word twice, so this is not always its domino's name.
 * @property {string} domino
 * @property {boolean} [turned] Whether its low number is on the left.
 * @property {boolean} [gone] Its place is remembered, in case the move is taken back.
 * @property {boolean} [gap] Gone, but still taking up room, so that nothing slides under a finger.
 * @property {boolean} [lined] Part of the chain that was lined up.
 */

/** @param {string} name */
const reversed = (name) => name.split("-").reverse().join("-");

/** @param {Place} place Its name, from left to right. */
export const faceOf = ({ domino, turned }) => (turned ? reversed(domino) : domino);

/** @param {Place[]} places Those that take up room. */
export const showing = (places) => places.filter(({ gone, gap }) => gap || !gone);

/** @type {(left?: Place | null, right?: Place | null) => boolean} */
export function linked(left, right) {
  if (!left || !right || left.gone || right.gone || isWord(left.domino)) return false;
  return numbersOf(faceOf(left))[1] === numbersOf(faceOf(right))[0];
}

/** @type {(places: Place[], face: string) => Place} One that none of `places` has. */
function newPlace(places, face) {
  const [left, right] = numbersOf(face);
  const domino = left < right ? reversed(face) : face;
  let key = domino;
  while (places.some((place) => place.key === key)) key += "+";
  return { key, domino, turned: left < right };
}

/** @param {string[]} faces An order that was kept. `withHand` then says which are still held. */
export function recalled(faces) {
  /** @type {Place[]} */
  const places = [];
  for (const face of faces) places.push({ ...newPlace(places, face), gone: true });
  return places;
}

/**
 * @param {Place[]} kept
 * @param {string[]} hand
 * @param {string} lifted The key of the place that was last tapped.
 * @param {boolean} gaps Whether those that have just gone still take up room.
 */
export function withHand(kept, hand, lifted, gaps) {
  const unplaced = [...hand];
  /** @param {Place} place Of two with the same word, the lower keeps its domino. */
  const rank = ({ key, gone }) => (gone ? 2 : Number(key === lifted));
  const filled = [...kept]
    .sort((a, b) => rank(a) - rank(b))
    .filter(
      ({ domino }) => unplaced.includes(domino) && unplaced.splice(unplaced.indexOf(domino), 1),
    );
  /** @type {Place[]} */
  const places = kept.map((place) => {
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

/**
 * @type {<Item>(items: Item[], from: number, to: number) => Item[]}
 */
export function shifted(items, from, to) {
  const rest = items.filter((_, index) => index !== from);
  return [...rest.slice(0, to), items[from], ...rest.slice(to)];
}

/** @type {(places: Place[], key: string, target: string) => Place[]} */
export function moved(places, key, target) {
  const keys = places.map((place) => place.key);
  return shifted(places, keys.indexOf(key), keys.indexOf(target));
}

/** @type {(places: Place[], ...keys: (string | undefined)[]) => Place[]} */
export const turnedRound = (places, ...keys) =>
  places.map((place) => (keys.includes(place.key) ? { ...place, turned: !place.turned } : place));

/** @type {(places: Place[], key: string) => Place[]} Turns it or a neighbour, if that makes a link. */
export function coupled(places, key) {
  /** @param {Place[]} order */
  const links = (order) =>
    showing(order).filter((place, index, row) => linked(place, row[index + 1])).length;
  const keys = showing(places).map((place) => place.key);
  const [left, right] = [-1, 1].map((step) => keys[keys.indexOf(key) + step]);
  return [[key], [left], [right], [key, left], [key, right]]
    .map((turning) => turnedRound(places, ...turning))
    .reduce((best, order) => (links(order) > links(best) ? order : best), places);
}

/** @type {(places: Place[], by: "number" | "pips") => Place[]} Highest first, and words last. */
export function sorted(places, by) {
  /** @param {Place} place */
  const rank = ({ domino }) => {
    if (isWord(domino)) return -1 - Object.keys(WORDS).indexOf(domino);
    const [high, low] = numbersOf(domino);
    return by === "number" ? 100 * high + low : 100 * (high + low) + high;
  };
  return places.map((place) => ({ ...place, turned: false })).sort((a, b) => rank(b) - rank(a));
}

/** @type {(places: Place[], chain: string[]) => Place[]} The spares keep their order. */
export function chainFirst(places, chain) {
  const lined = recalled(chain).map((place) => ({ ...place, gone: false, lined: true }));
  const spares = places.filter(({ key }) => !lined.some((place) => place.key === key));
  return [...lined, ...spares.map((place) => ({ ...place, gap: false, lined: false }))];
}

/** @type {(places: Place[], end: number) => Place[]} As much of the line-up as still follows `end`. */
export function lineFrom(places, end) {
  const line = places.filter(({ lined, gone }) => lined && !gone);
  const broken = line.findIndex((place, index) =>
    index ? !linked(line[index - 1], place) : numbersOf(faceOf(place))[0] !== end,
  );
  return broken < 0 ? line : line.slice(0, broken);
}

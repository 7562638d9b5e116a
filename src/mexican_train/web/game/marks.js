/** What is outlined on the table: the latest plays, and a move that is only being tried. */

import { GHOST, numbersOf } from "../parts/domino.js";
import { seatColour } from "./colours.js";
import { readMove } from "./moves.js";

/** @import { Train, View } from "../types.js" */
/** @import { Move } from "./moves.js" */

/**
 * The table with a domino laid where it would go.
 * @type {(view: View, text: string) => View}
 */
export function withGhost(view, text) {
  const move = text ? readMove(text) : null;
  if (!move?.train || move.giving) return view;
  const trains = view.trains.map((train) =>
    train.train === move.train ? after(train, move) : train,
  );
  return { ...view, trains, moves: [...view.moves, text], ghost: move.train };
}

/** @type {(train: Train, move: Move) => Train} */
function after(train, { domino, laid }) {
  if (laid) return { ...train, tiles: [...train.tiles, laid], end: numbersOf(laid)[1] };
  if (domino !== "twist") return { ...train, waiting: [...train.waiting, domino] };
  const turned = train.tiles[train.tiles.length - 1].replace(/(\d+)-(\d+)/, "$2-$1");
  return {
    ...train,
    tiles: [...train.tiles.slice(0, -1), domino, turned],
    end: numbersOf(turned)[1],
  };
}

/**
 * For each move, the index of the domino that it put on its train, or null if it put none there.
 * @param {View} view
 */
function indexesOf(view) {
  const links = new Map(
    view.trains.map(({ train, tiles }) => [
      train,
      tiles.flatMap((name, index) => (name === "twist" ? [] : [index])),
    ]),
  );
  /** @param {Move} move Moves must be given latest first. */
  const indexOf = ({ domino, laid, train }) => {
    const left = links.get(train) ?? [];
    if (laid) return left.pop() ?? null;
    return domino === "twist" && train ? left[left.length - 1] - 1 : null;
  };
  return view.moves.map(readMove).reverse().map(indexOf).reverse();
}

/**
 * The table with one of the round's moves pointed out. One that laid nothing points at a player.
 * @type {(view: View, at: number) => View}
 */
export function withSpotlight(view, at) {
  if (!view.moves[at]) return view;
  const { seat, train } = readMove(view.moves[at]);
  return { ...view, spotlight: { train: train || String(seat), index: indexesOf(view)[at] } };
}

/**
 * The dominoes to outline, as "train:index", with their colours: those that others have played
 * since your last turn, and the ghost. Or else the one in the spotlight, alone.
 * @param {View} view
 */
export function marksOf(view) {
  const indexes = indexesOf(view);
  const moves = view.moves
    .map(readMove)
    .map(({ seat, train }, at) => ({ seat, place: `${train}:${indexes[at]}` }))
    .reverse();
  if (view.spotlight) {
    const lit = `${view.spotlight.train}:${view.spotlight.index}`;
    return new Map(
      moves.filter(({ place }) => place === lit).map(({ seat }) => [lit, seatColour(seat)]),
    );
  }
  const marks = new Map(view.ghost ? [[moves.splice(0, 1)[0].place, GHOST]] : []);
  let yourTurnGoesOn = view.to_move === view.seat;
  for (const { seat, place } of moves) {
    const yours = seat === view.seat;
    yourTurnGoesOn &&= yours;
    if (yours && !yourTurnGoesOn) break;
    if (!yours && !place.endsWith(":null") && !marks.has(place)) marks.set(place, seatColour(seat));
  }
  return marks;
}

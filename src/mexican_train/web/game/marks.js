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
 * The dominoes to outline, as "train:index", with their colours: those that others have played
 * since your last turn, and the ghost.
 * @param {View} view
 */
export function marksOf(view) {
  const links = new Map(
    view.trains.map(({ train, tiles }) => [
      train,
      tiles.flatMap((name, index) => (name === "twist" ? [] : [index])),
    ]),
  );
  /** @param {Move} move Moves must be given latest first. */
  const placeOf = ({ domino, laid, train }) => {
    const left = links.get(train) ?? [];
    if (laid) return `${train}:${left.pop()}`;
    return domino === "twist" && train ? `${train}:${left[left.length - 1] - 1}` : "";
  };
  const moves = view.moves.map(readMove).reverse();
  const marks = new Map(view.ghost ? [[placeOf(moves.splice(0, 1)[0]), GHOST]] : []);
  let yourTurnGoesOn = view.to_move === view.seat;
  for (const move of moves) {
    const yours = move.seat === view.seat;
    yourTurnGoesOn &&= yours;
    if (yours && !yourTurnGoesOn) break;
    const place = placeOf(move);
    if (place && !yours && !marks.has(place)) marks.set(place, seatColour(move.seat));
  }
  return marks;
}

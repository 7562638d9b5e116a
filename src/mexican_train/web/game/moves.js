/** Reads the moves in a view. The page has no rules: what may be done is in `legal`. */

import { GHOST, numbersOf } from "../parts/domino.js";
import { seatColour } from "./colours.js";

/** @import { Train, View } from "../types.js" */

/**
 * @typedef {object} Move
 * @property {string} text
 * @property {number} seat
 * @property {string} verb "plays", "draws" or "passes".
 * @property {string} domino As it is written in a hand, or "" if none is played.
 * @property {string} train
 */

/**
 * @param {string} text
 * @returns {Move}
 */
export function readMove(text) {
  const [seat, verb, laid, , train = ""] = text.split(" ");
  const domino = laid
    ? numbersOf(laid)
        .sort((a, b) => b - a)
        .join("-")
    : "";
  return { text, seat: Number(seat), verb, domino, train };
}

/** @param {View} view */
export const lastMove = (view) =>
  view.moves.length ? readMove(view.moves[view.moves.length - 1]) : null;

/** @type {(view: View, domino: string) => Move[]} */
export const playsOf = (view, domino) =>
  view.legal.map(readMove).filter((move) => move.domino === domino);

/** @param {View} view The one legal move, if it is to draw or to pass. */
export const drawOrPass = (view) => view.legal.map(readMove).find((move) => !move.domino);

/** @type {(view: View, name: string) => Train} */
export const trainOf = (view, name) =>
  /** @type {Train} */ (view.trains.find(({ train }) => train === name));

/** @param {View} view The seats in playing order, yours first. */
export const seatsFromYou = ({ seat, players }) =>
  players.map((_, step) => (seat + step) % players.length);

/**
 * The table with a domino laid where it would go.
 * @type {(view: View, move: string) => View}
 */
export function withGhost(view, move) {
  const [, , laid, , name] = move.split(" ");
  if (!laid) return view;
  const trains = view.trains.map((train) =>
    train.train === name
      ? { ...train, tiles: [...train.tiles, laid], end: numbersOf(laid)[1] }
      : train,
  );
  return { ...view, trains, ghost: name };
}

/**
 * The dominoes to outline, as "train:index", with their colours: those that others have played
 * since your last turn, and the ghost.
 * @param {View} view
 */
export function marksOf(view) {
  const moves = view.moves.map(readMove);
  const left = new Map(view.trains.map(({ train, tiles }) => [train, tiles.length]));
  /** @param {string} train */
  const takeLast = (train) => {
    left.set(train, (left.get(train) ?? 0) - 1);
    return `${train}:${left.get(train)}`;
  };
  const marks = new Map(view.ghost ? [[takeLast(view.ghost), GHOST]] : []);
  let yourTurnGoesOn = view.to_move === view.seat;
  for (const { seat, domino, train } of moves.reverse()) {
    yourTurnGoesOn &&= seat === view.seat;
    if (seat === view.seat && !yourTurnGoesOn) break;
    const place = domino && takeLast(train);
    if (place && seat !== view.seat) marks.set(place, seatColour(seat));
  }
  return marks;
}

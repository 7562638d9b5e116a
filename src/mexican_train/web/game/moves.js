/** Reads the moves in a view. The page has no rules: what may be done is in `legal`. */

import { numbersOf } from "../parts/domino.js";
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
 * The dominoes that others have played since your last turn, as "train:index", with their colours.
 * @param {View} view
 */
export function recentPlays(view) {
  const moves = view.moves.map(readMove);
  const left = new Map(view.trains.map(({ train, tiles }) => [train, tiles.length]));
  const marks = /** @type {Map<string, string>} */ (new Map());
  let yourTurnGoesOn = view.to_move === view.seat;
  for (const { seat, domino, train } of moves.reverse()) {
    yourTurnGoesOn &&= seat === view.seat;
    if (seat === view.seat && !yourTurnGoesOn) break;
    if (!domino) continue;
    left.set(train, (left.get(train) ?? 0) - 1);
    if (seat !== view.seat) marks.set(`${train}:${left.get(train)}`, seatColour(seat));
  }
  return marks;
}

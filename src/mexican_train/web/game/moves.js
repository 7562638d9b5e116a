/** Reads the moves in a view. The page has no rules: what may be done is in `legal`. */

import { numbersOf } from "../parts/domino.js";

/** @import { Train, View } from "../types.js" */

/**
 * @typedef {object} Move
 * @property {string} text
 * @property {number} seat
 * @property {string} verb "plays", "draws", "passes" or "stops".
 * @property {string} domino As it is written in a hand, or "" if none is played.
 * @property {string} laid As it is written at the end of a train, or "" if it doesn't go there.
 * @property {string} train Where it is played, or the other player in a Trade, or "".
 * @property {string} giving
 * @property {string[]} taking
 */

const MOVE =
  /^(\d+) (\w+)(?: ((?:wild as )?\d+-\d+)| (\w+))?(?: (?:on|with) (\w+))?(?: giving (\S+))?(?: taking (.+))?$/;

/**
 * @param {string} text
 * @returns {Move}
 */
export function readMove(text) {
  const [, seat, verb, laid = "", word, train = "", giving = "", taking] = text.match(MOVE) ?? [];
  const highFirst = numbersOf(laid).sort((a, b) => b - a);
  const domino = word ?? (laid.startsWith("wild") ? "wild" : highFirst.join("-"));
  return {
    text,
    seat: Number(seat),
    verb,
    domino,
    laid,
    train,
    giving,
    taking: taking?.split(" ") ?? [],
  };
}

/** @param {View} view */
export const lastMove = (view) =>
  view.moves.length ? readMove(view.moves[view.moves.length - 1]) : null;

/** @param {View} view Changes with the play, unlike `seq`, which a change of host also moves. */
export const momentOf = ({ round, seat, to_move, moves }) =>
  `${round} ${seat} ${to_move} ${moves.length}`;

/** @type {(view: View, domino: string) => Move[]} */
export const playsOf = (view, domino) =>
  view.legal.map(readMove).filter((move) => move.domino === domino);

/** @param {View} view The one legal move, if it is to draw or to pass. */
export const drawOrPass = (view) =>
  view.legal.map(readMove).find(({ verb }) => verb === "draws" || verb === "passes");

/** @type {(view: View, name: string) => Train} */
export const trainOf = (view, name) =>
  /** @type {Train} */ (view.trains.find(({ train }) => train === name));

/** @param {View} view The seats clockwise, yours first. */
export const seatsFromYou = ({ seat, players }) =>
  players.map((_, step) => (seat + step) % players.length);

/** @param {View} view */
export const isDeluxe = (view) => view.rules.preset === "deluxe";

/** @type {(view: View, train: Train) => boolean} Deluxe's ninth stands on the Mexican Train. */
export const showsLocomotive = (view, { train, locomotive }) =>
  locomotive || (train === "mexican" && isDeluxe(view));

/** @param {View} view At Deluxe, the seat that has had to leave its own double open, if one has. */
export function whoCannotCover(view) {
  if (!view.open_double || !isDeluxe(view)) return null;
  const moves = view.moves.map(readMove);
  const played = moves.findLastIndex(({ domino }) => domino);
  const pass = moves.slice(played).find(({ verb }) => verb === "passes");
  return pass?.seat === moves[played].seat ? pass.seat : null;
}

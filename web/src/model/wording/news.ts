/** Tells what has just happened. */

import * as text from "#text/news";
import { isDouble, numbersOf } from "@/model/notation/dominoes";
import {
  isDeluxe,
  lastMove,
  type Move,
  readMove,
  trainOf,
  whoCannotCover,
} from "@/model/notation/moves";
import type { View } from "@/model/view";
import { allOf, sentences } from "@/text/lists";
import { nameOf } from "./names";
import { dominoValues, playedValues, playerValues, termsValues, trainValues } from "./values";

/** What a player says at Deluxe on leaving their own double open. */
export const cannotCover = () => text.cannotCover();

/** The latest move, and any turns that were lost after it. */
export function whatHappened(view: View): string {
  const move = lastMove(view);
  if (!move) return howItBegan(view);
  const latest = deadDouble(view, move) || tellMove(view, move, true);
  return sentences(latest, view.lost_turns.length > 0 && lostTurns(view));
}

/** A sentence for each move of the round. */
export const logEntries = (view: View) =>
  view.moves.map((move, index) => tellMove(view, readMove(move), index === view.moves.length - 1));

/** What a screen reader announces when the table goes from `before` to `view`. */
export function newsSince(before: View | null, view: View): string[] {
  if (before?.round !== view.round) return [whatHappened(view)];
  if (view.moves.length <= before.moves.length) return [];
  const downToOne = view.hand_sizes.flatMap((size, seat) =>
    size === 1 && before.hand_sizes[seat] > 1 ? [text.oneDominoLeft(playerValues(view, seat))] : [],
  );
  return [...logEntries(view).slice(before.moves.length, -1), whatHappened(view), ...downToOne];
}

export function howItBegan(view: View): string {
  const station = { double: `${view.station}-${view.station}`, ...termsValues(view.rules.preset) };
  if (view.options.station === "placed") return text.stationSetOut(station);
  const values = { ...station, ...playerValues(view, view.station_placer ?? 0) };
  if (view.station_draws.length) return text.stationDrawn(values);
  return view.options.station === "highest"
    ? text.stationHighest({ ...values, round: view.round })
    : text.stationDealt(values);
}

function lostTurns(view: View): string {
  const isYou = (seat: number) => Number(seat === view.seat);
  const seats = [...new Set(view.lost_turns)].sort((a, b) => isYou(b) - isYou(a));
  if (seats.length === 1) return text.losesTurn(playerValues(view, seats[0]));
  return text.severalLoseTurn({ names: allOf(seats.map((seat) => nameOf(view, seat))) });
}

/** Empty unless the move laid a double that nothing is left to cover. */
function deadDouble(view: View, { laid, train }: Move): string {
  const dead = laid && isDouble(laid) && trainOf(view, train).dead_double;
  if (!dead || view.result || view.options.doubles === "free") return "";
  const [number] = numbersOf(laid);
  return view.options.dead_double === "blocks"
    ? text.doubleCannotBeCovered({ number })
    : text.doubleNeedsNoCover({ number });
}

/** The latest move is told in more detail, since the view still shows what it did. */
function tellMove(view: View, move: Move, latest: boolean): string {
  const player = playerValues(view, move.seat);
  switch (move.verb) {
    case "draws":
      return latest ? tellLatestDraw(view, move) : text.drew(player);
    case "stops":
      return text.finishedChain(player);
    case "passes":
      return latest ? tellLatestPass(view, move.seat) : text.passed(player);
    default:
      return tellPlay(view, move, latest);
  }
}

function tellLatestDraw(view: View, draw: Move): string {
  if (draw.seat === view.seat) return text.youDrew(dominoValues(view.hand.at(-1) ?? ""));
  const player = playerValues(view, draw.seat);
  const count =
    view.moves.length - 1 - view.moves.map((move) => move === draw.text).lastIndexOf(false);
  return count > 1 ? text.drewSeveral({ ...player, count }) : text.drew(player);
}

function tellLatestPass(view: View, seat: number): string {
  const player = playerValues(view, seat);
  if (whoCannotCover(view) === seat) return text.saidCannotCover(player);
  return isDeluxe(view) ? text.passedSoMarkerIsOn(player) : text.passedSoTrainIsOpen(player);
}

function tellPlay(view: View, move: Move, latest: boolean): string {
  const player = playerValues(view, move.seat);
  if (move.giving) return text.traded({ ...player, ...trainValues(view, move.train) });
  if (move.taking.length) return text.derailed(player);
  // As a last domino, Reverse ends the round and turns nothing.
  if (move.domino === "reverse" && !(latest && view.result)) return text.reversed(player);
  if (!move.train) return text.played({ ...player, ...playedValues(move) });

  const values = { ...player, ...playedValues(move), ...trainValues(view, move.train) };
  if (move.seat !== view.seat && move.train === String(move.seat)) values.train = "theirs";
  if (move.domino !== "twist") return text.playedOn(values);
  return latest
    ? text.twistedToEnd({ ...values, end: trainOf(view, move.train).end })
    : text.twisted(values);
}

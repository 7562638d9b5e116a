/** Tells what has just happened. */

import { isDouble, numbersOf } from "@/model/notation/dominoes";
import type { Move } from "@/model/notation/moves";
import { lastMove, readMove, trainOf, whoCannotCover } from "@/model/notation/moves";
import type { View } from "@/model/view";
import {
  dominoPhrase,
  listOf,
  nameOf,
  objectOf,
  playedPhrase,
  termsAt,
  trainPhrase,
} from "./names";

export const CANNOT_COVER = "“I can't cover it.”";

export function whatHappened(view: View) {
  const move = lastMove(view);
  if (!move) return howItBegan(view);
  const lost = [...new Set(view.lost_turns)].sort(
    (a, b) => +(b === view.seat) - +(a === view.seat),
  );
  const lose = lost.length > 1 || lost[0] === view.seat ? "lose" : "loses";
  const skipped = lost.length
    ? ` ${listOf(lost.map((seat) => nameOf(view, seat)))} ${lose} a turn.`
    : "";
  return (deadDouble(view, move) || told(view, move, true)) + skipped;
}

/** A sentence for each move of the round. */
export const story = (view: View) =>
  view.moves.map((text, index) => told(view, readMove(text), index === view.moves.length - 1));

/** All that a listener has yet to hear. */
export function newsSince(before: View | null, view: View): string[] {
  if (before?.round !== view.round) return [whatHappened(view)];
  if (view.moves.length <= before.moves.length) return [];
  const knocks = view.hand_sizes.flatMap((size, seat) =>
    size === 1 && before.hand_sizes[seat] > 1
      ? [`${nameOf(view, seat)} ${seat === view.seat ? "have" : "has"} one domino left.`]
      : [],
  );
  return [...story(view).slice(before.moves.length, -1), whatHappened(view), ...knocks];
}

export function howItBegan(view: View) {
  const double = `${view.station}-${view.station}`;
  if (view.options.station === "placed")
    return `The ${double} is set out as the ${termsAt(view).station}.`;
  const found = view.station_draws.length ? "drew" : "had";
  const name = view.rules.preset === "deluxe" ? `${double} ${termsAt(view).station}` : double;
  return `${nameOf(view, view.station_placer ?? 0)} ${found} the ${name} and placed it.`;
}

function deadDouble(view: View, { laid, train }: Move): string {
  const dead = laid && isDouble(laid) && trainOf(view, train).dead_double;
  if (!dead || view.result || view.options.doubles === "free") return "";
  const [number] = numbersOf(laid);
  const fate = view.options.dead_double === "blocks" ? "can't be covered" : "needs no cover";
  return `The double ${number} ${fate}: every other ${number} is on the table.`;
}

/** Only the latest can be read off the table. */
function told(view: View, move: Move, latest: boolean): string {
  const { seat, verb, domino, train } = move;
  const who = nameOf(view, seat);
  const yours = seat === view.seat;
  if (verb === "draws")
    return yours && latest
      ? `You drew ${dominoPhrase(view.hand.at(-1) ?? "")}.`
      : `${who} drew a domino.`;
  if (verb === "stops") return `${who} finished ${yours ? "your" : "their"} chain.`;
  if (verb === "passes") return passed(view, seat, latest);
  if (move.giving) return `${who} traded a domino with ${objectOf(view, Number(train))}.`;
  if (move.taking.length) return `${who} played Derail. Everyone took a domino.`;
  if (domino === "reverse" && !(latest && view.result))
    return `${who} played Reverse. Play turns round.`;
  if (!train) return `${who} played ${playedPhrase(move)}.`;
  const where = !yours && train === String(seat) ? "their own train" : trainPhrase(view, train);
  if (domino === "twist")
    return `${who} twisted ${where}.${latest ? ` It now needs ${trainOf(view, train).end}.` : ""}`;
  return `${who} played ${playedPhrase(move)} on ${where}.`;
}

function passed(view: View, seat: number, latest: boolean): string {
  const [who, their] = [nameOf(view, seat), seat === view.seat ? "your" : "their"];
  if (!latest) return `${who} passed.`;
  if (whoCannotCover(view) === seat) return `${who} said, ${CANNOT_COVER}`;
  return view.rules.preset === "deluxe"
    ? `${who} passed, so ${their} ${termsAt(view).locomotive} is on.`
    : `${who} passed, so ${their} train is open.`;
}

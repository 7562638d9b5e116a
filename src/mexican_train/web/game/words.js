/** Everything that the table says. */

import { numbersOf } from "../parts/domino.js";
import { drawOrPass, lastMove, trainOf } from "./moves.js";

/** @import { View } from "../types.js" */
/** @import { Move } from "./moves.js" */

/** @type {(items: unknown[], last?: string) => string} */
export const listOf = (items, last = "and") =>
  items.length > 1 ? `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}` : items.join("");

/** @type {(view: View, seat: number) => string} */
export const nameOf = (view, seat) => (seat === view.seat ? "You" : view.players[seat]);

/** @type {(view: View, train: string) => string} A train's name on its own, as on a label. */
export function trainLabel(view, train) {
  if (train === "mexican") return "Mexican Train";
  return Number(train) === view.seat ? "Your train" : view.players[Number(train)];
}

/** @type {(view: View, train: string) => string} A train's name within a sentence. */
export function trainPhrase(view, train) {
  if (train === "mexican") return "the Mexican Train";
  return Number(train) === view.seat ? "your train" : `${view.players[Number(train)]}'s train`;
}

/** @type {(view: View, move: Move) => string} */
function told(view, { seat, verb, domino, train }) {
  const who = nameOf(view, seat);
  const yours = seat === view.seat;
  if (verb === "draws")
    return yours ? `You drew the ${view.hand.at(-1)}.` : `${who} drew a domino.`;
  if (verb === "passes") return `${who} passed, so ${yours ? "your" : "their"} train is open.`;
  const where = !yours && train === String(seat) ? "their own train" : trainPhrase(view, train);
  return `${who} played the ${domino} on ${where}.`;
}

/** @param {View} view */
function whatHappened(view) {
  const move = lastMove(view);
  if (move?.domino && trainOf(view, move.train).dead_double && !view.result) {
    const [number] = numbersOf(move.domino);
    return `The double ${number} needs no cover: every other ${number} is on the table.`;
  }
  if (move) return told(view, move);
  const found = view.station_draws.length ? "drew" : "had";
  return `${nameOf(view, view.station_placer ?? 0)} ${found} the ${view.station}-${view.station} and placed it.`;
}

/** @param {View} view */
function whatYouMustDo(view) {
  const forced = drawOrPass(view);
  const double = view.open_double && `the double ${trainOf(view, view.open_double).end}`;
  const last = lastMove(view);
  const drew = last?.seat === view.seat && last.verb === "draws";
  if (forced) {
    const stuck = drew
      ? `The ${view.hand.at(-1)} doesn't fit.`
      : double
        ? `You can't cover ${double}.`
        : "Nothing fits.";
    if (forced.verb === "draws") return `${stuck} Draw a domino.`;
    return drew ? `${stuck} You must pass.` : `${stuck} The boneyard is empty.`;
  }
  if (drew) return `The ${view.hand.at(-1)} fits! Tap it.`;
  if (double) return `Cover ${double}.`;
  return last?.seat === view.seat ? "Play again." : "Your turn. Tap a gold domino.";
}

/** @param {View} view */
export function outcome(view) {
  const out = view.result?.went_out ?? null;
  return out === null ? "Nobody can play" : `${nameOf(view, out)} went out`;
}

/** @param {View} view */
export function verdict(view) {
  const names = view.winners.map((seat) => nameOf(view, seat));
  if (names.length > 1) return `${listOf(names)} share the win!`;
  return view.winners[0] === view.seat ? "You win!" : `${names[0]} wins!`;
}

/**
 * @param {View} view
 * @returns {{line: string, aside: string}} What matters now, and what goes with it.
 */
export function caption(view) {
  if (view.drawn_for_station !== undefined) {
    const line = `Nobody was dealt the ${view.station}-${view.station}.`;
    return { line, aside: "Everyone draws until it turns up." };
  }
  if (view.finished) return { line: verdict(view), aside: `${outcome(view)}.` };
  if (view.to_move === null) return { line: `${outcome(view)}.`, aside: whatHappened(view) };
  if (view.to_move === view.seat) return { line: whatYouMustDo(view), aside: whatHappened(view) };
  const who = nameOf(view, view.to_move);
  const task = view.open_double && `must cover the double ${trainOf(view, view.open_double).end}`;
  return { line: task ? `${who} ${task}.` : `${who}'s turn.`, aside: whatHappened(view) };
}

/** @type {(view: View, chosen: string) => string} */
export function nudgeFor(view, chosen) {
  if (chosen) return `The ${chosen} goes on a gold end.`;
  if (view.to_move !== view.seat) return whyNot(view, "");
  return drawOrPass(view) ? "" : "First tap a gold domino in your hand.";
}

/** @type {(view: View, domino: string) => string} */
export function whyNot(view, domino) {
  if (view.to_move === null) return view.result ? "This round is over." : "Just a moment.";
  if (view.to_move !== view.seat) return `It's ${nameOf(view, view.to_move)}'s turn just now.`;
  if (view.open_double) {
    return `The ${domino} can't cover the double ${trainOf(view, view.open_double).end}.`;
  }
  const closed = view.trains.find(({ end }) => numbersOf(domino).includes(end));
  if (closed)
    return `The ${domino} matches ${trainPhrase(view, closed.train)}, but that is closed.`;
  const ends = new Set(view.trains.filter((train) => train.open_to_you).map(({ end }) => end));
  return `The ${domino} has no ${listOf(
    [...ends].sort((a, b) => a - b),
    "or",
  )}.`;
}

/** What the table calls its players, trains and dominoes. */

import { isWord, WORDS } from "../parts/word-dominoes.js";
import { termsOf } from "./terms.js";

/** @import { View } from "../types.js" */
/** @import { Move } from "./moves.js" */

/** @type {(items: unknown[], last?: string) => string} */
export const listOf = (items, last = "and") =>
  items.length > 1 ? `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}` : items.join("");

/** @param {View} view */
export const termsAt = (view) => termsOf(view.rules.preset);

/** @type {(view: View, seat: number) => string} */
export const nameOf = (view, seat) => (seat === view.seat ? "You" : view.players[seat]);

/** @type {(view: View, seat: number) => string} A player's name after a verb. */
export const objectOf = (view, seat) => (seat === view.seat ? "you" : view.players[seat]);

/** @param {string} domino Its name on its own, as on a label. */
export const dominoLabel = (domino) => (isWord(domino) ? WORDS[domino].title : domino);

/** @param {string} domino Its name within a sentence. */
export const dominoPhrase = (domino) => (isWord(domino) ? WORDS[domino].title : `the ${domino}`);

/** @param {Move} move */
export const playedPhrase = ({ domino, laid }) =>
  domino === "wild" && laid ? laid.replace("wild", "Wild") : dominoPhrase(domino);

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

/** @type {(view: View, offer: Move) => string} The name of a button that picks a train. */
export const offerName = (view, { train, giving }) =>
  giving ? `Trade with ${trainLabel(view, train)}` : `Play on ${trainPhrase(view, train)}`;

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

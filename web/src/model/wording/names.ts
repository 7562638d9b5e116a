/** What the table calls its players, trains and dominoes. */

import { isWord, WORDS } from "@/model/notation/dominoes";
import type { Move } from "@/model/notation/moves";
import type { View } from "@/model/view";
import { termsOf } from "./terms";

export const listOf = (items: unknown[], last = "and"): string =>
  items.length > 1 ? `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}` : items.join("");

export const termsAt = (view: View) => termsOf(view.rules.preset);

export const nameOf = (view: View, seat: number): string =>
  seat === view.seat ? "You" : view.players[seat];

/** A player's name after a verb. */
export const objectOf = (view: View, seat: number): string =>
  seat === view.seat ? "you" : view.players[seat];

/** @param domino Its name on its own, as on a label. */
export const dominoLabel = (domino: string) => (isWord(domino) ? WORDS[domino].title : domino);

/** @param domino Its name within a sentence. */
export const dominoPhrase = (domino: string) =>
  isWord(domino) ? WORDS[domino].title : `the ${domino}`;

export const playedPhrase = ({ domino, laid }: Move) =>
  domino === "wild" && laid ? laid.replace("wild", "Wild") : dominoPhrase(domino);

/** A train's name on its own, as on a label. */
export function trainLabel(view: View, train: string): string {
  if (train === "mexican") return "Mexican Train";
  return Number(train) === view.seat ? "Your train" : view.players[Number(train)];
}

/** A train's name within a sentence. */
export function trainPhrase(view: View, train: string): string {
  if (train === "mexican") return "the Mexican Train";
  return Number(train) === view.seat ? "your train" : `${view.players[Number(train)]}'s train`;
}

/** The name of a button that picks a train. */
export const offerName = (view: View, { train, giving }: Move): string =>
  giving ? `Trade with ${trainLabel(view, train)}` : `Play on ${trainPhrase(view, train)}`;

export function outcome(view: View) {
  const out = view.result?.went_out ?? null;
  return out === null ? "Nobody can play" : `${nameOf(view, out)} went out`;
}

export function verdict(view: View) {
  const names = view.winners.map((seat) => nameOf(view, seat));
  if (names.length > 1) return `${listOf(names)} share the win!`;
  return view.winners[0] === view.seat ? "You win!" : `${names[0]} wins!`;
}

/** Labels that stand alone, as on a button or a heading. For a sentence, see `values.ts`. */

import * as text from "#text/names";
import { isWord, WORDS } from "@/model/notation/dominoes";
import type { Move } from "@/model/notation/moves";
import type { View } from "@/model/view";
import { allOf } from "@/text/lists";
import { playerValues, trainValues } from "./values";

type Table = Pick<View, "seat" | "players">;

/** "You", or the player's name. */
export const nameOf = (view: Table, seat: number): string =>
  seat === view.seat ? text.you() : view.players[seat];

/** "12-5" or "Skip". */
export const dominoLabel = (domino: string) => (isWord(domino) ? WORDS[domino].title : domino);

/** "Mexican Train", "Your train", or its owner's name. */
export function trainLabel(view: Table, train: string): string {
  if (train === "mexican") return text.mexicanTrain();
  return Number(train) === view.seat ? text.yourTrain() : view.players[Number(train)];
}

/** The name of a button that picks a train, or a player to trade with. */
export const offerName = (view: Table, { train, giving }: Move): string =>
  giving
    ? text.tradeWith({ name: view.players[Number(train)] })
    : text.playOn(trainValues(view, train));

/** How the round ended, as a heading. */
export function outcome(view: View): string {
  const seat = view.result?.went_out ?? null;
  return seat === null ? text.blocked() : text.wentOut(playerValues(view, seat));
}

/** How the round ended, as a sentence. */
export function outcomeSentence(view: View): string {
  const seat = view.result?.went_out ?? null;
  return seat === null ? text.blockedSentence() : text.wentOutSentence(playerValues(view, seat));
}

/** Who won the game. */
export function verdict(view: View): string {
  if (view.winners.length === 1) return text.wins(playerValues(view, view.winners[0]));
  return text.shareTheWin({ names: allOf(view.winners.map((seat) => nameOf(view, seat))) });
}

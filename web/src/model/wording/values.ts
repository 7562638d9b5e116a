/**
 * The values by which a message speaks of a player, a train, a domino or a piece. The message itself
 * chooses the words, with `select`, so that no sentence is joined from fragments.
 */

import { isWord, WORDS } from "@/model/notation/dominoes";
import type { View } from "@/model/view";

type Table = Pick<View, "seat" | "players">;

/** For `{who, select, you {You} other {{name}}}`. */
export const playerValues = (view: Table, seat: number) => ({
  who: seat === view.seat ? "you" : "other",
  name: view.players[seat],
});

/** For `{train, select, mexican {the Mexican Train} yours {your train} other {{owner}'s train}}`. */
export function trainValues(view: Table, train: string) {
  if (train === "mexican") return { train, owner: "" };
  return {
    train: Number(train) === view.seat ? "yours" : "other",
    owner: view.players[Number(train)],
  };
}

/** For `{kind, select, word {{domino}} other {the {domino}}}`. */
export const dominoValues = (domino: string) =>
  isWord(domino) ? { kind: "word", domino: WORDS[domino].title } : { kind: "numbers", domino };

/** For `{terms, select, deluxe {marker} other {locomotive}}`, and likewise the station and the boneyard. */
export const termsValues = (preset: string) => ({
  terms: preset === "deluxe" ? "deluxe" : "classic",
});

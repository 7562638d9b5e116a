/** What a Trade or a Derail moved from hand to hand, as a replay or a puzzle tells it. */

import * as text from "#text/replay";
import { lastMove } from "@/model/notation/moves";
import { exchangesOf } from "@/model/turn/exchanges";
import type { View } from "@/model/view";
import { dominoValues, playerValues, trainValues } from "@/model/wording/values";

/** The latest move with both its dominoes, or "" unless it is a Trade whose dominoes were seen. */
export function tradeSentence(view: View): string {
  const move = lastMove(view);
  if (!move?.giving || move.giving === "?") return "";
  const [given, taken] = [move.giving, move.taking[0]].map(dominoValues);
  return text.traded({
    ...playerValues(view, move.seat),
    ...trainValues(view, move.train),
    given: given.domino,
    givenKind: given.kind,
    taken: taken.domino,
    takenKind: taken.kind,
  });
}

/** What the latest move did to the player's hand, or "" unless it is a Derail. */
export function derailSentence(view: View): string {
  const [yours] = exchangesOf(view, view.moves.length - 1);
  if (yours?.word !== "derail") return "";
  const gained = dominoValues(yours.gained);
  return text.derailed({
    to: view.players[yours.to],
    from: view.players[yours.from],
    lost: dominoValues(yours.lost).domino,
    gained: gained.domino,
    gainedKind: gained.kind,
  });
}

/** How many of a puzzle's moves are old news. Only the others' latest turns are still current. */
export const staleMoves = ({ moves, players }: View) =>
  Math.max(0, moves.length - (players.length - 1));

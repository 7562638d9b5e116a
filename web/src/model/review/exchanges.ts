/** What a Trade or a Derail moved from hand to hand, as a replay or a puzzle tells it. */

import * as text from "#text/replay";
import { lastMove } from "@/model/notation/moves";
import { exchangesOf } from "@/model/turn/exchanges";
import type { View } from "@/model/view";
import { dominoValues } from "@/model/wording/values";

function bothDominoes(lost: string, gained: string) {
  const [out, back] = [dominoValues(lost), dominoValues(gained)];
  return { lost: out.domino, lostKind: out.kind, gained: back.domino, gainedKind: back.kind };
}

/** What the latest move gave and got, or "" if it exchanged nothing that can be seen. */
export function exchangeSentence(view: View): string {
  const [yours] = exchangesOf(view, view.moves.length - 1);
  if (yours)
    return text.exchange({
      ...bothDominoes(yours.lost, yours.gained),
      chosen: yours.chosen,
      to: view.players[yours.to],
      from: view.players[yours.from],
    });
  const move = lastMove(view);
  if (!move?.giving || move.giving === "?") return "";
  const name = view.players[move.seat];
  return text.othersTrade({ ...bothDominoes(move.giving, move.taking[0]), name });
}

/** How many of a puzzle's moves are old news. Only the others' latest turns are still current. */
export const staleMoves = ({ moves, players }: View) =>
  Math.max(0, moves.length - (players.length - 1));

/** How a puzzle's answer ranks among all the moves that the player had. */

import * as text from "#text/puzzles";
import type { Decision, GradedMove } from "@/api/types";
import { isBlamed } from "./grades";
import { reasonAboutIt } from "./wording";

export type RankedRow = GradedMove & {
  /** Says if it is the new choice or the game's move, and is otherwise "". */
  note: string;
  /** The review's reason if that is about this move, and otherwise "". */
  reason: string;
};

/** What a Trade or a Derail took is part of the move that was played, but not of the choice. */
export const wasPlayed = ({ played }: Decision, move: string) =>
  played === move || played.startsWith(`${move} taking `);

const playedMove = (decision: Decision) =>
  decision.moves.find(({ move }) => wasPlayed(decision, move));

export function judgment(decision: Decision, chosen: GradedMove): string {
  const played = playedMove(decision);
  if (chosen.verdict === "best") return text.isBest();
  if (chosen.excuse) return chosen.excuse === "unsure" ? text.isUnsure() : text.isForWinning();
  if (!isBlamed(chosen)) return text.isGood();
  if (chosen.move === played?.move) return text.isAsPlayed();
  const gain = (played?.loss ?? 0) - chosen.loss;
  if (Math.abs(gain) < 1) return text.isMuchTheSame();
  return gain > 0 ? text.isBetter() : text.isWorse();
}

/** Moves that lose the same share a rank, but the best move is always plainly first. */
export function rankSentence({ moves }: Decision, chosen: GradedMove): string {
  const equals = moves.filter(({ loss }) => loss === chosen.loss);
  return text.rank({
    rank: 1 + moves.filter(({ loss }) => loss < chosen.loss).length,
    tied: equals.length > 1 && chosen.verdict !== "best",
    count: moves.length,
  });
}

/** The `top` best moves, with the new choice and the game's move wherever they rank. */
export function rankedRows(decision: Decision, chosen: GradedMove, top: number): RankedRow[] {
  const played = playedMove(decision)?.move;
  const explained = decision.reason_about === "best" ? decision.moves[0].move : played;
  return decision.moves
    .map((graded) => ({
      ...graded,
      note: noteOf(graded.move === chosen.move, graded.move === played),
      reason: graded.move === explained ? reasonAboutIt(decision) : "",
    }))
    .filter(({ note }, index) => index < top || note);
}

function noteOf(isChosen: boolean, isPlayed: boolean): string {
  if (isChosen) return isPlayed ? text.chosenAndPlayed() : text.chosen();
  return isPlayed ? text.played() : "";
}

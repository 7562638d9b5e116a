/** Answers a tap that isn't a move, with the reason. */

import type { TrainView } from "@/api/types";
import { isWord, numbersOf } from "@/model/notation/dominoes";
import { drawOrPass, trainOf } from "@/model/notation/moves";
import type { View } from "@/model/view";
import { dominoPhrase, listOf, nameOf, termsAt, trainPhrase } from "./names";
import { capital } from "./terms";

/** It follows "is closed". */
export function untilWhen(view: View, { closed_because }: TrainView): string {
  if (closed_because === "double") return "until the double is covered";
  if (closed_because === "first_turn") return "on your first turn";
  if (closed_because === "own_train_first") return "until you start your own";
  if (closed_because === "not_all_started") return "until everyone has started a train";
  return `until it has a ${termsAt(view).locomotive}`;
}

export function nudgeFor(view: View, chosen: string, name?: string): string {
  const train = name ? trainOf(view, name) : null;
  // Only a domino that must match an end cares whether its train is closed.
  if (train?.closed_because && !view.result && (!isWord(chosen) || chosen === "wild"))
    return `${capital(trainPhrase(view, train.train))} is closed ${untilWhen(view, train)}.`;
  if (chosen) return isWord(chosen) ? "Tap a gold button." : `The ${chosen} goes on a gold end.`;
  if (view.to_move !== view.seat) return whyNot(view, "");
  return drawOrPass(view) || !view.legal.length ? "" : "First tap a gold domino in your hand.";
}

/** For a domino that fits elsewhere. */
export function whyNotThere(view: View, domino: string, name: string): string {
  const { end, closed_because } = trainOf(view, name);
  if (closed_because || isWord(domino)) return nudgeFor(view, domino, name);
  return `${capital(trainPhrase(view, name))} needs ${end}.`;
}

export function whyNot(view: View, domino: string): string {
  if (view.to_move === null) return view.result ? "" : "Just a moment.";
  if (view.to_move !== view.seat) return `It's ${nameOf(view, view.to_move)}'s turn just now.`;
  if (view.phase === "forced_draw") return "First you must draw a domino.";
  const it = capital(dominoPhrase(domino));
  if (view.open_double)
    return `${it} can't cover the double ${trainOf(view, view.open_double).end}.`;
  if (isWord(domino)) {
    return view.phase === "ordinary"
      ? "No train can be twisted. It needs two dominoes, and no double at its end."
      : `${it} must wait until after your first turn.`;
  }
  const matching = view.trains.filter(({ end }) => numbersOf(domino).includes(end));
  // That another player's train is private is the least surprising reason.
  const closed = matching.find((train) => train.closed_because !== "no_locomotive") ?? matching[0];
  if (closed)
    return `${it} matches ${trainPhrase(view, closed.train)}, but that is closed ${untilWhen(view, closed)}.`;
  const ends = new Set(view.trains.filter((train) => train.open_to_you).map(({ end }) => end));
  return `${it} has no ${listOf(
    [...ends].sort((a, b) => a - b),
    "or",
  )}.`;
}

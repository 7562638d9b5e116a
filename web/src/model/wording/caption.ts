/** Says whose turn it is and what they must do. */

import * as text from "#text/caption";
import {
  drawOrPass,
  isDeluxe,
  keepsDrawing,
  lastMove,
  readMove,
  trainOf,
} from "@/model/notation/moves";
import type { View } from "@/model/view";
import { sentences } from "@/text/lists";
import { outcomeSentence, verdict } from "./names";
import { whatHappened } from "./news";
import { dominoValues, playerValues, termsValues } from "./values";

/** `line` is in bold. `aside` follows it, and is usually the news of the last move. */
export type Caption = { line: string; aside: string };

/** @param automatic Whether a draw or a pass is about to be made for you. */
export function caption(view: View, automatic = false): Caption {
  if (view.drawn_for_station !== undefined) return stationCaption(view);
  if (view.finished) return { line: verdict(view), aside: outcomeSentence(view) };
  if (view.to_move === null) return { line: outcomeSentence(view), aside: whatHappened(view) };
  if (view.draft?.length) {
    const line = view.legal.length ? text.addOrDone() : text.nothingMoreFits();
    return { line, aside: text.canTakeItBack() };
  }
  const line =
    view.to_move === view.seat
      ? whatYouMustDo(view, automatic)
      : whatTheyMustDo(view, view.players[view.to_move]);
  return { line, aside: whatHappened(view) };
}

function stationCaption(view: View): Caption {
  const { station: rule, first_draw } = view.options;
  return {
    line: rule === "highest" ? text.nobodyHasADouble(view) : text.nobodyWasDealt(view),
    aside:
      first_draw === "winner_alone"
        ? text.oneDraws({ ...playerValues(view, view.station_draws[0]), rule })
        : text.everyoneDraws({ rule }),
  };
}

/** The train whose double must be covered now, if there is one. */
const toCover = (view: View) => (view.open_double ? trainOf(view, view.open_double) : null);

function whatTheyMustDo(view: View, name: string): string {
  if (view.phase === "forced_draw") return text.theyMustDraw({ name });
  if (view.phase === "chaining") return text.theyLayChain({ name });
  const double = toCover(view);
  return double ? text.theyMustCover({ name, end: double.end }) : text.theirTurn({ name });
}

function whatYouMustDo(view: View, automatic: boolean): string {
  if (view.phase === "forced_draw")
    return sentences(
      text.drawIsOnYourTrain(),
      automatic ? text.drawingForYou() : text.takeOneFirst(),
    );
  const forced = drawOrPass(view);
  if (!forced) return whatToPlay(view);
  if (forced.verb === "draws") return whyYouDraw(view, automatic);
  const { why, instruction } = whyYouPass(view);
  return sentences(why, automatic ? text.passingForYou() : instruction);
}

function whyYouDraw(view: View, automatic: boolean): string {
  const instruction = view.options.draws === "one" ? text.drawADomino() : text.drawUntilPlay();
  if (keepsDrawing(view))
    return sentences(drawnFails(view), automatic ? text.drawingAgain() : instruction);
  return sentences(
    view.hand.length ? whyStuck(view) : text.cannotGoOutOnDouble(),
    automatic ? text.drawingForYou() : instruction,
  );
}

/** The domino that you have just drawn, or "". */
function justDrawn(view: View): string {
  const last = lastMove(view);
  return last?.seat === view.seat && last.verb === "draws" ? (view.hand.at(-1) ?? "") : "";
}

function whatToPlay(view: View): string {
  const drawn = justDrawn(view);
  // If the Draw word domino forced the draw, other dominoes in the hand may fit too.
  if (drawn && view.legal.every((move) => readMove(move).domino === drawn))
    return text.drawnFits(dominoValues(drawn));
  if (view.draft) return text.layChain();
  if (view.phase === "chaining") return text.addOrEnd();
  if (view.phase === "starting") return text.startYourTrain();
  const double = toCover(view);
  if (double) return (view.open_doubles.length > 1 ? text.coverFirst : text.cover)(double);
  if (view.pending_doubles.length) return text.playAgainAnywhere();
  return lastMove(view)?.seat === view.seat && !drawn ? text.playAgain() : text.yourTurn();
}

function whyStuck(view: View): string {
  const double = toCover(view);
  if (!double) return text.nothingFits();
  return double.dead_double ? text.nobodyCanCover(double) : text.youCannotCover(double);
}

function whyYouPass(view: View): { why: string; instruction: string } {
  const drawn = justDrawn(view);
  const terms = termsValues(view.rules.preset);
  if (view.phase === "starting")
    return { why: text.cannotStart(), instruction: text.passAndOpen(terms) };
  if (!drawn) return { why: sentences(whyStuck(view), text.boneyardEmpty(terms)), instruction: "" };
  const ranOut = view.options.draws === "until_play" && text.boneyardEmpty(terms);
  return { why: sentences(drawnFails(view), ranOut), instruction: text.mustPass() };
}

function drawnFails(view: View): string {
  const fails = view.open_double && isDeluxe(view) ? text.drawnCannotCover : text.drawnDoesNotFit;
  return fails(dominoValues(justDrawn(view)));
}

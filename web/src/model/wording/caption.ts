/** The line that says whose turn it is and what they must do, and the one that goes with it. */

import * as text from "#text/caption";
import { drawOrPass, isDeluxe, lastMove, readMove, trainOf } from "@/model/notation/moves";
import type { View } from "@/model/view";
import { outcomeSentence, verdict } from "./names";
import { whatHappened } from "./news";
import { dominoValues, playerValues, termsValues } from "./values";

/** What matters now, and what goes with it. */
export type Caption = { line: string; aside: string };

const sentences = (...all: string[]) => all.filter(Boolean).join(" ");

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

const stationCaption = (view: View): Caption => ({
  line: text.nobodyWasDealt({ station: view.station }),
  aside:
    view.options.first_draw === "winner_alone"
      ? text.oneDraws(playerValues(view, view.station_draws[0]))
      : text.everyoneDraws(),
});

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
  const last = lastMove(view);
  const again = last !== null && last.seat === view.seat;
  const drawn = again && last.verb === "draws" ? (view.hand.at(-1) ?? "") : "";
  const forced = drawOrPass(view);
  if (forced?.verb === "draws")
    return sentences(
      view.hand.length ? whyStuck(view) : text.cannotGoOutOnDouble(),
      automatic ? text.drawingForYou() : text.drawADomino(),
    );
  if (forced) {
    const { why, order } = whyYouPass(view, drawn);
    return sentences(why, automatic ? text.passingForYou() : order);
  }
  // After a draw that Draw forced, the rest of the hand may fit too.
  if (drawn && view.legal.every((move) => readMove(move).domino === drawn))
    return text.drawnFits(dominoValues(drawn));
  if (view.draft) return text.layChain();
  if (view.phase === "chaining") return text.addOrEnd();
  if (view.phase === "starting") return text.startYourTrain();
  const double = toCover(view);
  if (double) return (view.open_doubles.length > 1 ? text.coverFirst : text.cover)(double);
  if (view.pending_doubles.length) return text.playAgainAnywhere();
  return again && !drawn ? text.playAgain() : text.yourTurn();
}

function whyStuck(view: View): string {
  const double = toCover(view);
  if (!double) return text.nothingFits();
  return double.dead_double ? text.nobodyCanCover(double) : text.youCannotCover(double);
}

function whyYouPass(view: View, drawn: string): { why: string; order: string } {
  const terms = termsValues(view.rules.preset);
  if (view.phase === "starting") return { why: text.cannotStart(), order: text.passAndOpen(terms) };
  if (!drawn) return { why: sentences(whyStuck(view), text.boneyardEmpty(terms)), order: "" };
  const fails = view.open_double && isDeluxe(view) ? text.drawnCannotCover : text.drawnDoesNotFit;
  return { why: fails(dominoValues(drawn)), order: text.mustPass() };
}

/** Puts the Oracle's report into words. */

import * as text from "#text/oracle";
import type { AdviceReport, Health, Report, ReportedMove } from "@/api/types";
import type { Move } from "@/model/notation/moves";
import { countsPips } from "@/model/rules/options";
import type { View } from "@/model/view";
import { dominoLabel, trainLabel } from "@/model/wording/names";
import { dominoValues, playedValues, termsValues, trainValues } from "@/model/wording/values";
import { sentences } from "@/text/lists";
import { word } from "@/text/server";
import { warmUpPhrase } from "./warm-up";

/** A hand with Wild or Trade has dozens of legal moves, too many to list. */
export const MOST_SHOWN = 6;

/** The report, if it ranks the moves. */
export const adviceIn = (report: Report | null) => (report && "moves" in report ? report : null);

/** The move that is best for the game, if that isn't the one that leaves the fewest pips. */
const favoredMove = (advice: AdviceReport) =>
  advice.status === "final" ? (advice.best_for_win ?? advice.best_for_margin) : null;

/** The best few, and the favored move wherever it ranks. */
export const movesToShow = (advice: AdviceReport) =>
  advice.moves.filter(({ move }, rank) => rank < MOST_SHOWN || move === favoredMove(advice));

/** The line beneath the ranking: what the Oracle is doing, or what it has concluded. */
export function conclusion(view: View, report: Report | null, health: Health | null): string {
  if (view.draft?.length) return text.finishChain();
  if (!view.legal.length) return text.notYourTurn();
  if (report?.status === "warming") return warmUpPhrase(health);
  if (report?.status === "failed") return word(report, report.detail);
  if (report?.status !== "final") return text.thinking();
  if (view.legal.length === 1) return text.onlyMove();
  const favored = favoredMove(report);
  if (!favored) return closeness(report);
  const place = 1 + report.moves.findIndex(({ move }) => move === favored);
  const merit = report.best_for_win ? text.likelierToWin({ place }) : text.gainsMore({ place });
  return sentences(closeness(report), merit);
}

function closeness({ too_close: count }: AdviceReport): string {
  if (count > MOST_SHOWN) return text.allTooClose();
  return count ? text.tooClose({ count }) : text.firstIsBest();
}

/** How the Oracle came by its figures. */
export function effort({ moves, exact }: AdviceReport): string {
  if (exact) return text.workedOut();
  const rounds = moves[0].playouts;
  if (moves.length === 1) return text.playedOut({ rounds });
  return moves.every(({ playouts }) => playouts === rounds)
    ? text.playedOutForEach({ rounds })
    : text.playedOutForFirst({ rounds });
}

/** A Trade's `train` is only the other player. */
export const goesOnTrain = ({ train, giving }: Move) => Boolean(train && !giving);

/** For a screen reader. If the move goes on a train, this says all that `moveDetail` does. */
export const pictureLabel = (view: View, move: Move): string =>
  goesOnTrain(move)
    ? text.dominoOn({ ...playedValues(move), ...trainValues(view, move.train) })
    : dominoLabel(move.domino);

/** What a move's picture leaves unsaid. */
export function moveDetail(view: View, { verb, domino, train, giving }: Move): string {
  if (verb === "draws") return text.draw(termsValues(view.rules.preset));
  if (!domino) return verb === "stops" ? text.stop() : text.pass();
  if (giving) return text.give({ ...dominoValues(giving), name: view.players[Number(train)] });
  if (!train) return text.playWord({ word: dominoLabel(domino) });
  return domino === "wild" ? text.wildOn(trainValues(view, train)) : trainLabel(view, train);
}

/** The margin is how many more points the others are left with, on average. */
export function marginLabel({ margin }: ReportedMove): string {
  const points = Math.round(Math.abs(margin));
  if (!points) return text.level();
  return margin > 0 ? text.fewer({ points }) : text.more({ points });
}

export const chancesLabel = ({ out, win }: ReportedMove): string =>
  win === null
    ? text.chanceToGoOut({ out: percent(out) })
    : text.chancesToGoOutAndWin({ out: percent(out), win: percent(win) });

/** A chance is never rounded to a certainty that it isn't. */
function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return text.almostNever();
  if (chance < 1 && chance >= 0.995) return text.almostAlways();
  return text.percent({ percent: Math.round(100 * chance) });
}

/** A forecast just below 0 would otherwise read "-0.0". */
export const pipsLabel = ({ pips }: ReportedMove) =>
  text.pips({ pips: Number(pips.toFixed(1)) || 0 });

/** What the figure beside each move is. */
export function figureTitle({ options }: View): string {
  if (options.out_bonus) return text.likelyScore();
  return countsPips(options) ? text.pipsLeft() : text.pointsLeft();
}

/** The share of its meter that each move fills. An empty one is the best score that there can be. */
export function meters({ options }: View, moves: ReportedMove[]): number[] {
  const lengths = moves.map(({ pips }) => Math.max(0, pips + options.out_bonus));
  return lengths.map((length) => length / Math.max(1, ...lengths));
}

/** What a move is best for, other than pips, or "". */
export function meritLabel(advice: AdviceReport, { move }: ReportedMove): string {
  if (move === advice.best_for_win) return text.bestForWin();
  return move === advice.best_for_margin ? text.bestForMargin() : "";
}

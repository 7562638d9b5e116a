/** Puts the Oracle's report into words. */

import * as text from "#text/oracle";
import type { AdviceReport, Health, Report, ReportedMove } from "@/api/types";
import type { Move } from "@/model/notation/moves";
import { readMove } from "@/model/notation/moves";
import { countsPips } from "@/model/rules/options";
import type { View } from "@/model/view";
import { dominoLabel } from "@/model/wording/names";
import { dominoValues, playedValues, termsValues, trainValues } from "@/model/wording/values";
import { sentences } from "@/text/lists";
import { wordAny } from "@/text/server-all";
import { warmUpPhrase } from "./warm-up";

/** As much of a view as the wording of advice needs. A position from a real table has it too. */
export type Advised = Pick<View, "seat" | "players" | "options" | "draft">;

/** A hand with Wild or Trade has dozens of legal moves, too many to list at first. */
const MOST_SHOWN = 6;

const unitOf = ({ options }: Advised) => (countsPips(options) ? "pips" : "points");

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
  if (report?.status === "failed") return wordAny(report, report.detail);
  if (report?.status !== "final") return text.thinking();
  if (view.legal.length === 1) return text.onlyMove();
  const favored = favoredMove(report);
  if (!favored) return closeness(view, report);
  const place = 1 + report.moves.findIndex(({ move }) => move === favored);
  const merit = report.best_for_win ? text.likelierToWin({ place }) : text.gainsMore({ place });
  return sentences(closeness(view, report), merit);
}

export function closeness(view: Advised, { too_close: count, moves }: AdviceReport): string {
  if (count > MOST_SHOWN && count === moves.length) return text.allTooClose();
  return count ? text.tooClose({ count }) : text.firstIsBest({ unit: unitOf(view) });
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
export const pictureLabel = (view: Advised, move: Move): string =>
  goesOnTrain(move)
    ? text.dominoOn({ ...playedValues(move), ...trainValues(view, move.train) })
    : dominoLabel(move.domino);

/** The whole move, for where it has no picture. */
export function moveName(view: Advised, ranked: ReportedMove): string {
  const move = readMove(ranked.move);
  return goesOnTrain(move) ? pictureLabel(view, move) : moveDetail(view, move);
}

/** What a move's picture leaves unsaid. */
export function moveDetail(view: Advised, { verb, domino, train, giving }: Move): string {
  if (verb === "draws") return text.draw(termsValues(view.options.preset));
  if (!domino) return verb === "stops" ? text.stop() : text.pass();
  if (giving) return text.give({ ...dominoValues(giving), name: view.players[Number(train)] });
  if (!train) return text.playWord({ word: dominoLabel(domino) });
  const place = trainValues(view, train);
  return domino === "wild" ? text.wildOn(place) : text.on(place);
}

/** The margin is how many more points this round leaves the others with, on average. */
export function marginLabel({ margin }: ReportedMove): string {
  const points = Math.round(Math.abs(margin));
  if (!points) return text.level();
  return margin > 0 ? text.fewer({ points }) : text.more({ points });
}

/**
 * The Oracle gives a chance of 1 only with a proof. Missing out is called certain only when the
 * score is, and losing never is.
 */
export function chancesLabel({ out, error, win }: ReportedMove): string {
  const goingOut = percent(out, out === 1 || (out === 0 && error === 0));
  if (win === null) return text.chanceToGoOut({ out: goingOut });
  return text.chancesToGoOutAndWin({ out: goingOut, win: percent(win, win === 1) });
}

function percent(chance: number, isCertain: boolean): string {
  if (!isCertain && chance < 0.005) return text.almostNever();
  if (!isCertain && chance >= 0.995) return text.almostAlways();
  return text.percent({ percent: Math.round(100 * chance) });
}

/** A forecast just below 0 would otherwise read "-0.0". */
const tenths = (pips: number) => Number(pips.toFixed(1)) || 0;

export function pipsLabel(view: Advised, { pips, error }: ReportedMove): string {
  const values = { pips: tenths(pips), isSure: error === 0 };
  if (view.options.out_bonus) return text.youScore(values);
  return text.youKeep({ ...values, unit: unitOf(view) });
}

/** The answer to "Why this one?" or "Why not this one?". */
export function answerTo(view: Advised, advice: AdviceReport, asked: ReportedMove): string {
  const rank = advice.moves.indexOf(asked);
  if (rank === 0) return wordAny(advice.why_wording, advice.why);
  const why = asked.why && asked.why_wording && wordAny(asked.why_wording, asked.why);
  const pips = tenths(tenths(asked.pips) - tenths(advice.moves[0].pips));
  // A move that the search gave up on early may have been lucky in its few rounds.
  if (rank < advice.too_close || pips <= 0) return sentences(text.asGood(), why);
  return sentences(why || text.noPlainReason(), text.costs({ pips, unit: unitOf(view) }));
}

/**
 * In a chain opening, the move and the plays that follow it. Otherwise there are none. For the best
 * move they are the Oracle's own, once it has worked them out, and until then the longest chain.
 */
export function openingChain(view: Advised, advice: AdviceReport, ranked: ReportedMove): string[] {
  const { move, chain } = ranked;
  if (!view.draft || !readMove(move).laid) return [];
  if (advice.opening[0] === move) return advice.opening;
  return [move, ...chain.map((domino) => `${view.seat} plays ${domino} on ${view.seat}`)];
}

/** The previewed move's opening chain, or with no preview the best move's, once that is final. */
export function chainToLay(view: Advised, advice: AdviceReport, previewed: string): string[] {
  const best = advice.status === "final" ? advice.moves[0].move : "";
  const ranked = advice.moves.find(({ move }) => move === (previewed || best));
  return ranked ? openingChain(view, advice, ranked) : [];
}

/** What a move is best for, other than pips, or "". */
export function meritLabel(advice: AdviceReport, { move }: ReportedMove): string {
  if (move === advice.best_for_win) return text.bestForWin();
  return move === advice.best_for_margin ? text.bestForMargin() : "";
}

/** What a score pad says about its scores. */

import { dominoCount } from "#text/counting";
import * as text from "#text/pad";
import type { PadView, Score } from "@/api/types";
import { allOf, withCommas } from "@/text/lists";
import { byPlace, hasBegun, hasScores, type Scoring } from "./pad";

/** Stands in for a number that isn't known yet. */
export const UNKNOWN = "–";

/** Such as "Ada leads by 12 points." */
export function stateOfPlay(pad: PadView): string {
  const [first, second] = byPlace(pad);
  const leaders = pad.players.filter(({ place }) => place === 1).map(({ name }) => name);
  const tied = leaders.length > 1;
  if (pad.finished)
    return tied ? text.shareTheWin({ names: allOf(leaders) }) : text.wins({ name: first.name });
  if (!hasBegun(pad)) return text.lowestWins();
  if (hasScores(pad.rounds[pad.round])) return text.stillCounting({ round: pad.round + 1 });
  if (tied) return text.shareTheLead({ names: allOf(leaders) });
  return text.leads({ name: first.name, points: second.total - first.total });
}

/** Follows what is said of a missed round, where a bonus would make the sum look wrong. */
export const aboutMissedBonus = ({ options, missed }: Scoring): string =>
  options.out_bonus && missed !== "nothing" ? text.missedBonus() : "";

/** How a score came about, unless it was simply typed. */
export function scoreNote({ sat_out, went_out, dominoes }: Score): string {
  if (went_out) return text.wentOut();
  if (sat_out) return text.satOut();
  return dominoes?.length ? dominoCount({ count: dominoes.length }) : "";
}

/** The name of the button that adds or changes a player's score for the round shown. */
export function scoreButtonName(name: string, score: Score | null): string {
  if (!score) return text.addScoreFor({ name });
  const { points, dominoes, sat_out } = score;
  if (points === null) return text.changeSatOut({ name });
  if (score.went_out) return text.changeWentOut({ name, points });
  if (sat_out) return text.changeMissedScore({ name, points });
  return text.changeScore({ name, points, dominoes: dominoes?.length ?? 0 });
}

/** A score as it is written in the table of every round. */
export function cellText(score: Score | null): string {
  if (score?.sat_out) return text.missedScore({ points: score.points ?? UNKNOWN });
  return String(score?.points ?? "");
}

export function cellButtonName(name: string, round: number, score: Score | null): string {
  const where = { name, round: round + 1 };
  return score ? text.cell({ ...where, score: cellText(score) }) : text.emptyCell(where);
}

export function chartLabel(pad: PadView): string {
  const totals = byPlace(pad).map(({ name, total }) => text.totalInList({ name, total }));
  return text.chartLabel({ totals: withCommas(totals) });
}

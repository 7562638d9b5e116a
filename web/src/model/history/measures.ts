/** A player's figures over a set of games, and how they have moved. */

import * as text from "#text/history";
import type { HistoryEntry } from "@/api/types";
import { sum } from "@/model/review/totals";
import { unitOf } from "@/model/review/wording";
import { LOCALE } from "@/text/message";
import { dayEnded, isWon } from "./games";

/** Points a round, pips given away a round, and the percentage of games won. */
export const MEASURES = ["points", "loss", "wins"] as const;

export type Measure = (typeof MEASURES)[number];

/** Pips are points too, so a mix of rules is counted in points. */
export const unitAmong = (games: HistoryEntry[]) =>
  unitOf({ counts_pips: games.every(({ counts_pips }) => counts_pips) });

/** The versions of the Oracle that reviewed whole games, the newest first. */
export const oraclesAmong = (games: HistoryEntry[]) =>
  [...new Set(games.flatMap(({ oracle }) => oracle ?? []))].sort((a, b) => b - a);

/** Two Oracles grade the same play differently, so only one's losses can be put together. */
export function byNewestOracle(games: HistoryEntry[]): HistoryEntry[] {
  const [newest] = oraclesAmong(games);
  return games.filter(({ oracle }) => oracle === newest);
}

/** It is null if there is no game to measure. */
export function averageOf(measure: Measure, games: HistoryEntry[]): number | null {
  const known = measure === "loss" ? byNewestOracle(games) : games;
  if (!known.length) return null;
  if (measure === "wins") return (100 * known.filter(isWon).length) / known.length;
  const amounts = known.map((game) => (measure === "loss" ? game.loss : game.totals[game.seat]));
  return sum(amounts.map(Number)) / sum(known.map(({ rounds }) => rounds));
}

/** Each game is one unit wide on the chart, with its point in the middle. */
const along = (index: number) => index + 0.5;

/**
 * A trailing moving average: each game's point takes in the `span` games that end with it.
 * @param oracle If it is given, only the games that this version reviewed are counted.
 */
export function movingAverage(
  measure: Measure,
  games: HistoryEntry[],
  span: number,
  oracle?: number,
): number[][] {
  const counted = games.filter((game) => oracle === undefined || game.oracle === oracle);
  return counted.flatMap((game, index) => {
    const average = averageOf(measure, counted.slice(Math.max(0, index + 1 - span), index + 1));
    return average === null ? [] : [[along(games.indexOf(game)), average]];
  });
}

/** The chart's dots and lines. The loss has a line for each Oracle, and the newest comes first. */
export const seriesOf = (measure: Measure, games: HistoryEntry[], span: number) =>
  (measure === "loss" ? oraclesAmong(games) : [undefined]).map((oracle) => ({
    dots: movingAverage(measure, games, 1, oracle),
    line: movingAverage(measure, games, span, oracle),
  }));

/** A tick for the first game of each day. */
export function dayTicks(games: HistoryEntry[]): [number, string][] {
  const days = games.map((game) => text.day({ day: dayEnded(game) }));
  return days.flatMap((day, index): [number, string][] =>
    day === days[index - 1] ? [] : [[along(index), day]],
  );
}

/** `toFixed`, with the language's own decimal mark, and never a minus before 0. */
export const fixed = (number: number, decimals: number) =>
  (Number(number.toFixed(decimals)) || 0).toLocaleString(LOCALE, {
    minimumFractionDigits: decimals,
    useGrouping: false,
  });

/** A player's figures over a set of games, and how they have moved. */

import * as text from "#text/history";
import type { HistoryEntry } from "@/api/types";
import { sum } from "@/model/review/totals";
import { LOCALE } from "@/text/message";
import { dayEnded, isWon } from "./games";

/** Points a round, pips given away a round, and the percentage of games won. */
export const MEASURES = ["points", "loss", "wins"] as const;

export type Measure = (typeof MEASURES)[number];

/** It is null if there is no game to measure. The loss leaves out games that have no review yet. */
export function averageOf(measure: Measure, games: HistoryEntry[]): number | null {
  const known = measure === "loss" ? games.filter(({ loss }) => loss !== null) : games;
  if (!known.length) return null;
  if (measure === "wins") return (100 * known.filter(isWon).length) / known.length;
  const amounts = known.map((game) => (measure === "loss" ? game.loss : game.totals[game.seat]));
  return sum(amounts.map(Number)) / sum(known.map(({ rounds }) => rounds));
}

/** Each game is one unit wide on the chart, with its point in the middle. */
const along = (index: number) => index + 0.5;

/** A trailing moving average: each game's point takes in the `span` games that end with it. */
export const movingAverage = (measure: Measure, games: HistoryEntry[], span: number): number[][] =>
  games.flatMap((_, index) => {
    const average = averageOf(measure, games.slice(Math.max(0, index + 1 - span), index + 1));
    return average === null ? [] : [[along(index), average]];
  });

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

/** Compares, changes and sums up a set of options. */

import * as text from "#text/rules";
import type { RuleBook } from "@/api/rules";
import type { Options } from "@/api/types";

export const TABLE_SIZES = [2, 3, 4, 5, 6, 7, 8];

export const roundCount = ({ rounds, set }: Options) => (rounds === "all" ? set + 1 : rounds);

export const usualHand = (ruleBook: RuleBook, set: number, players: number): number =>
  ruleBook.hand_sizes[set][players - TABLE_SIZES[0]];

/** The names of the options that differ. */
export const departures = (options: Options, from: Options): (keyof Options)[] =>
  (Object.keys(options) as (keyof Options)[]).filter((name) => options[name] !== from[name]);

/** A game's length is chosen afresh each time, so it doesn't count as a house rule. */
export const houseRules = (options: Options, from: Options) =>
  departures(options, from).filter((name) => name !== "rounds");

/** Such as "Deluxe". */
export const presetTitle = (preset: string) => text.preset({ preset });

/** Such as "Deluxe, with 2 house rules". */
export function summary(options: Options, ruleBook: RuleBook): string {
  const { length } = houseRules(options, ruleBook.presets[options.preset]);
  return text.summary({ preset: presetTitle(options.preset), count: length });
}

/** A smaller set may have too few rounds for the length that was chosen. */
export function changed(options: Options, change: Partial<Options>): Options {
  const next = { ...options, ...change };
  return roundCount(next) > next.set ? { ...next, rounds: "all" } : next;
}

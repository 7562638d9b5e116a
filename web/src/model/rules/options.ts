/** Compares, changes and sums up a set of options. */

import * as text from "#text/rules";
import type { RuleBook } from "@/api/rules";
import type { Options } from "@/api/types";
import { largestHand } from "./dealing";
import { wholeOrder } from "./stations";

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

/** Whether a score can be called pips. The 0-0 is taken as the exception it always is. */
export const countsPips = ({ word_dominoes, blank, doubles_count, out_bonus }: Options) =>
  !word_dominoes && !blank && doubles_count === "once" && !out_bonus;

/** An option that the change leaves no room for goes back to its usual value. */
export function changed(options: Options, change: Partial<Options>): Options {
  const next = { ...options, ...change };
  if (next.station === "highest") Object.assign(next, { order: "down", top_station: "set" });
  if (Number(next.top_station) >= next.set) next.top_station = "set";
  if (Number(next.rounds) >= wholeOrder(next).length) next.rounds = "all";
  if (Number(next.hand_size) > largestHand(next)) next.hand_size = "table";
  return next;
}

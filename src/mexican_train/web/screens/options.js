/** Ways to talk about a set of options. */

import { capital } from "../game/terms.js";

/** @import { House, Options } from "../net/house-rules.js" */

export const TABLE_SIZES = [2, 3, 4, 5, 6, 7, 8];

/** @type {(count: number, thing: string) => string} */
export const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** @param {Options} options */
export const roundCount = ({ rounds, set }) => (rounds === "all" ? set + 1 : rounds);

/** @type {(house: House, set: number, players: number) => number} */
export const usualHand = (house, set, players) => house.hand_sizes[set][players - TABLE_SIZES[0]];

/** @type {(options: Options, from: Options) => string[]} */
export const departures = (options, from) =>
  Object.keys(options).filter((name) => options[name] !== from[name]);

/**
 * A game's length is chosen afresh each time, so it doesn't count as a house rule.
 * @type {(options: Options, from: Options) => string[]}
 */
export const houseRules = (options, from) =>
  departures(options, from).filter((name) => name !== "rounds");

/**
 * Such as "Deluxe, with 2 house rules".
 * @type {(options: Options, house: House) => string}
 */
export function summary(options, house) {
  const { length } = houseRules(options, house.presets[options.preset]);
  return capital(options.preset) + (length ? `, with ${counted(length, "house rule")}` : "");
}

/**
 * A smaller set may have too few rounds for the length that was chosen.
 * @type {(options: Options, change: Partial<Options>) => Options}
 */
export function changed(options, change) {
  const next = { ...options, ...change };
  return roundCount(next) > next.set ? { ...next, rounds: "all" } : next;
}

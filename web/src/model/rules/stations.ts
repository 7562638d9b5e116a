/** Which doubles start a game's rounds. */

import type { Options } from "@/api/types";

/** Each round's station, if every round is played. With the highest double, only its length counts. */
export function wholeOrder({ set, top_station, order }: Options): number[] {
  const top = top_station === "set" ? set : top_station;
  const up = Array.from({ length: top + 1 }, (_, number) => number);
  const down = [...up].reverse();
  return { down, up, down_and_up: [...down, ...up], up_and_down: [...up, ...down] }[order];
}

export const roundCount = (options: Options) =>
  options.rounds === "all" ? wholeOrder(options).length : options.rounds;

/**
 * The values by which a message tells of the stations. They run from `first` to `last`, by way of
 * `turn` if the order turns. `course` is "same", "down" or "up", or one of those last two followed
 * by "_twice" if the game ends just after the turn, or by "_and_back" if it goes on.
 */
export function courseValues(options: Options) {
  const count = roundCount(options);
  const played = wholeOrder(options).slice(0, count);
  const [first, last] = [played[0], played[count - 1]];
  const turn = first ? Math.min(...played) : Math.max(...played);
  const afterTurn = count - 1 - played.indexOf(turn);
  const way = turn < first ? "down" : "up";
  const course = turn === first ? "same" : ([way, `${way}_twice`][afterTurn] ?? `${way}_and_back`);
  return { roundCount: count, course, first, turn, last };
}

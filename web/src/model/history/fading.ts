/**
 * Whether a player makes one kind of fault less often than they did.
 *
 * It is an exact stratified permutation test. Games are grouped by their rules, length and
 * opponents, since those change how often a fault can come up. Each group is cut into an earlier
 * and a later half. If the player hasn't changed, any of a group's games might as well have been
 * its later ones. So the later games' count is set against the counts of all such choices.
 *
 * The kinds are ranked over both halves together. Picking the one that was worst at first would
 * make it seem to fade, by regression to the mean.
 */

import type { HistoryEntry, Weakness } from "@/api/types";
import { sum } from "@/model/review/totals";
import type { FaultKind } from "@/model/review/weaknesses";
import { opponentsOf } from "./games";
import { byNewestOracle } from "./measures";

// By judgment, this is about a season of play. Older games say little about today's habits.
const LATEST_GAMES = 40;
// A change is claimed if chance gives one as large, in that direction, no more often than this.
const SIGNIFICANCE = 1 / 40;
// The review has the same limit: a fault that came up once is no habit.
const MIN_TIMES = 2;

export type Change = "fading" | "growing" | "unclear" | "too little";

/** The games whose faults are counted. They are given the latest first. */
export const countedGames = (games: HistoryEntry[]) =>
  byNewestOracle(games.filter(({ faults }) => faults)).slice(0, LATEST_GAMES);

/** The repeated faults, the costliest first. */
export function weaknessesOver(games: HistoryEntry[]): Weakness[] {
  const totals = games.flatMap(({ faults }) => Object.entries(faults ?? {}));
  return [...new Set(totals.map(([kind]) => kind as FaultKind))]
    .map((kind) => {
      const its = totals.filter(([other]) => other === kind).map(([, total]) => total);
      return {
        kind,
        times: sum(its.map(({ times }) => times)),
        loss: sum(its.map(({ loss }) => loss)),
      };
    })
    .filter(({ times }) => times >= MIN_TIMES)
    .sort((a, b) => b.loss - a.loss);
}

/** `games` in the answer is how many are in each half. */
export function changeIn(kind: FaultKind, games: HistoryEntry[]) {
  const groups = likeGames(games).map((group) =>
    group.map(({ faults }) => faults?.[kind]?.times ?? 0),
  );
  const later = sum(groups.flatMap((counts) => counts.slice(0, counts.length / 2)));
  const chances = groups.map(chancesForAHalf).reduce(convolved, [1]);
  return {
    change: judged(later, chances),
    earlier: sum(groups.flat()) - later,
    later,
    games: groups.flat().length / 2,
  };
}

/** A group of an odd size leaves out its earliest game, so that its halves are equal. */
function likeGames(games: HistoryEntry[]): HistoryEntry[][] {
  const keys = games.map((game) =>
    JSON.stringify([game.rules, game.rounds, game.players.length, opponentsOf(game)]),
  );
  return [...new Set(keys)]
    .map((key) => games.filter((_, place) => keys[place] === key))
    .map((group) => group.slice(0, group.length - (group.length % 2)));
}

/** The chance of each total, if half of these counts are picked at random. */
function chancesForAHalf(counts: number[]): number[] {
  const half = counts.length / 2;
  // `ways[picked][total]` counts the ways to reach a total with so many picks.
  const ways = Array.from({ length: half + 1 }, () => Array<number>(sum(counts) + 1).fill(0));
  ways[0][0] = 1;
  for (const count of counts)
    for (let picked = half; picked > 0; picked--)
      ways[picked] = ways[picked].map((so, total) => so + (ways[picked - 1][total - count] ?? 0));
  const all = sum(ways[half]);
  return ways[half].map((so) => so / all);
}

/** The chances for the sum of two independent totals. */
const convolved = (a: number[], b: number[]) =>
  Array.from({ length: a.length + b.length - 1 }, (_, total) =>
    sum(a.map((chance, part) => chance * (b[total - part] ?? 0))),
  );

function judged(later: number, chances: number[]): Change {
  // If even the lowest total there could be is no surprise, these games can show nothing.
  if ((chances.find(Boolean) ?? 1) > SIGNIFICANCE) return "too little";
  if (sum(chances.slice(0, later + 1)) <= SIGNIFICANCE) return "fading";
  return sum(chances.slice(later)) <= SIGNIFICANCE ? "growing" : "unclear";
}

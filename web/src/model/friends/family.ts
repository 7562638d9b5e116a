/** What a family's page makes of its games. */

import * as text from "#text/family";
import type { FamilyPage, LatestGame, ListedGame } from "@/api/types";
import { allOf } from "@/text/lists";

export const isUnderWay = (game: LatestGame) => game.started && !game.finished;

/** The people and the bots, without the empty seats. */
export const seatedNames = (game: ListedGame) => game.players.flatMap((name) => name ?? []);

/** Each person who has played, once whatever the letter case. Those of the latest game come first. */
export function memberNames({ latest, standings }: FamilyPage): string[] {
  const names = [
    ...(latest?.players.flatMap((name, seat) => (name && !latest.bots[seat] ? [name] : [])) ?? []),
    ...standings.flatMap(({ name, bot }) => (bot ? [] : [name])),
  ];
  return [...new Map(names.map((name) => [name.toLowerCase(), name])).values()];
}

/** Such as "Ada and Ben are in round 2 of 13." */
export const progressOf = (game: ListedGame): string =>
  text.progress({
    names: allOf(seatedNames(game)),
    round: game.round + 1,
    rounds: game.round_count,
    target: Number(game.rules.target ?? 0),
  });

/** Such as "Ada won with 42 points". */
export const resultOf = ({ players, totals, winners }: ListedGame): string =>
  text.result({
    names: allOf(winners.flatMap((seat) => players[seat] ?? [])),
    total: totals[winners[0]],
  });

/** The sentences around the figures of a score sheet. */

import * as text from "#text/score-sheet";
import { WORDS } from "@/model/notation/dominoes";
import type { View } from "@/model/view";
import { playerValues } from "@/model/wording/values";
import { allOf, sentences } from "@/text/lists";

/** Which round this was or, once the heading names the winner, how the last one ended. */
export function roundSummary(view: View): string {
  if (!view.finished) return text.roundOf({ round: view.round + 1, rounds: view.round_count });
  const seat = view.result?.went_out ?? null;
  return seat === null
    ? text.lastRoundBlocked()
    : text.wentOutInLastRound(playerValues(view, seat));
}

/** Explains the dominoes left in hand whose points can't be counted from their pips, if any. */
export function specialCosts(view: View): string {
  const left = view.result?.leftovers.flat() ?? [];
  const points = left.includes("0-0") ? view.options.double_blank : 0;
  return sentences(points > 0 && text.doubleBlankCosts({ points }), wordCosts(left));
}

function wordCosts(left: string[]): string {
  const [first, ...others] = Object.entries(WORDS)
    .filter(([word]) => left.includes(word))
    .map(([, { title, points }]) => ({ word: title, points }));
  if (!first) return "";
  const list = allOf(others.map(text.wordCostInList));
  return text.wordsCost({ ...first, more: others.length, others: list });
}

/** Names the people who have yet to ask for the next round. */
export function waitingFor(view: View): string {
  const names = view.seats.flatMap(({ bot, ready, away }, seat) => {
    if (bot || ready) return [];
    const name = view.players[seat];
    return [away ? text.awayPlayer({ name }) : name];
  });
  return names.length ? text.waitingFor({ names: allOf(names) }) : text.waitingForPlayers();
}

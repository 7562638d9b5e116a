/** The sentences around the figures of a score sheet. */

import * as text from "#text/score-sheet";
import { isDouble, numbersOf, WORDS } from "@/model/notation/dominoes";
import type { View } from "@/model/view";
import { playerValues } from "@/model/wording/values";
import { allOf, sentences } from "@/text/lists";

/** Which round this was or, once the heading names the winner, how the last one ended. */
export function roundSummary(view: View): string {
  const { target } = view.options;
  if (!view.finished)
    return text.roundOf({ round: view.round + 1, rounds: view.round_count, target });
  const seat = view.result?.went_out ?? null;
  return seat === null
    ? text.lastRoundBlocked()
    : text.wentOutInLastRound(playerValues(view, seat));
}

/** What total ends the game, or who reached it. It is empty if that has no bearing. */
export function aboutTarget(view: View): string {
  const { target } = view.options;
  if (!target) return "";
  if (!view.finished) return text.endsAt({ target });
  const seats = view.totals.flatMap((total, seat) => (total >= target ? [seat] : []));
  if (!seats.length) return "";
  return text.reached({ ...playerValues(view, seats[0]), count: seats.length, target });
}

/** Explains any of the round's scores that can't be counted from the pips left in hand. */
export function specialCosts(view: View): string {
  const left = view.result?.leftovers.flat() ?? [];
  const others = left.filter((name) => name !== "0-0");
  const { double_blank, blank, doubles_count, out_bonus } = view.options;
  const anyBlank = others.some((name) => numbersOf(name).includes(0));
  const anyOut = typeof view.result?.went_out === "number";
  return sentences(
    anyOut && out_bonus > 0 && text.bonus({ points: out_bonus }),
    left.includes("0-0") && double_blank > 0 && text.doubleBlankCosts({ points: double_blank }),
    anyBlank && blank > 0 && text.blankCosts({ points: blank }),
    others.some(isDouble) && doubles_count === "twice" && text.doublesTwice(),
    wordCosts(left),
  );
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

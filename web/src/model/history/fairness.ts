/** What a player was dealt, beside what fair shuffles would give. */

import type { Frequencies, HistoryEntry } from "@/api/types";
import { sum } from "@/model/review/totals";

const KINDS: (keyof Frequencies)[] = ["station", "doubles", "double_blank"];
// By the normal approximation, a fair count is within two standard deviations 19 times in 20.
const USUAL_DEVIATIONS = 2;

/** The deals are independent, so both their means and their variances add up. */
function rowOf(kind: keyof Frequencies, games: Frequencies[]) {
  const counts = games.map((game) => game[kind]);
  const expected = sum(counts.map(({ expected }) => expected));
  const spread = USUAL_DEVIATIONS * Math.sqrt(sum(counts.map(({ variance }) => variance)));
  return {
    kind,
    dealt: sum(counts.map(({ dealt }) => dealt)),
    expected,
    low: Math.max(0, Math.round(expected - spread)),
    high: Math.round(expected + spread),
  };
}

/** It leaves out games stored before deals were counted, and dominoes that the rules never deal. */
export function fairnessOf(games: HistoryEntry[]) {
  const counted = games.flatMap(({ dealt }) => dealt ?? []);
  const rows = KINDS.map((kind) => rowOf(kind, counted)).filter(({ expected }) => expected > 0);
  return {
    hands: sum(games.map(({ dealt, rounds }) => (dealt ? rounds : 0))),
    rows,
    allUsual: rows.every(({ dealt, low, high }) => low <= dealt && dealt <= high),
  };
}

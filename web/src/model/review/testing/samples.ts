/** Small reviews and histories for tests. */

import * as fc from "fast-check";
import type { Decision, HistoryEntry, Review, RoundReview, Swing } from "@/api/types";

export const decision = (fields: Partial<Decision> = {}): Decision => ({
  index: 0,
  played: "0 plays 12-11 on mexican",
  best: "0 plays 12-11 on 0",
  loss: 0,
  error: 0,
  verdict: "best",
  reason: null,
  moves: [],
  ...fields,
});

export const swing = (end: number, luck: number, cause: Swing["cause"] = "others"): Swing => ({
  cause,
  start: Math.max(0, end - 1),
  end,
  luck,
});

/** A decision that has the grade which the server gives to its loss. */
export function losing(loss: number, index: number): Decision {
  const verdict = loss >= 10 ? "blunder" : loss >= 5 ? "mistake" : loss >= 2 ? "slip" : "fine";
  return decision({ index, loss, verdict });
}

export const reviewOf = (...rounds: Review["rounds"]): Review => ({
  rounds,
  totals: { loss: 0, luck: 0, luck_from: {} },
  oracle: 2,
  newest_oracle: 2,
  summary: null,
  summary_wording: null,
  faults: null,
  weakness: null,
  warming: false,
});

export const entry = (fields: Partial<HistoryEntry> = {}): HistoryEntry => ({
  id: "game",
  seat: 0,
  ended_at: new Date(2030, 0, 31, 12).getTime() / 1000,
  players: ["Ada", "Ben", "Rosa"],
  bots: [null, "careful", "careful"],
  rules: { preset: "classic" },
  counts_pips: true,
  totals: [10, 20, 30],
  winners: [0],
  rounds: 1,
  daily: null,
  assisted: false,
  loss: null,
  oracle: typeof fields.loss === "number" ? 2 : null,
  faults: null,
  dealt: null,
  ...fields,
});

/** In hundredths of a pip, as the server sends them. */
export const pips = (least: number, most: number) =>
  fc.integer({ min: 100 * least, max: 100 * most }).map((hundredths) => hundredths / 100);

const anyRound: fc.Arbitrary<RoundReview> = fc.record({
  decisions: fc.array(pips(0, 15)).map((losses) => losses.map((loss, at) => losing(loss, 2 * at))),
  swings: fc
    .array(pips(-20, 20), { minLength: 1 })
    .map((swings) => swings.map((luck, at) => swing(2 * at, luck))),
});

/** Some of the rounds are not reviewed yet. */
export const anyRounds = fc.array(fc.option(anyRound), { maxLength: 4 });

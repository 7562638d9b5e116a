import { expect, test } from "vitest";
import * as puzzles from "#text/puzzles";
import * as replay from "#text/replay";
import type { FinishedPart } from "@/api/types";
import { momentsOf } from "./moments";
import { decision, losing, reviewOf, swing } from "./testing/samples";
import {
  aboutGame,
  momentSentence,
  moveValues,
  reasonAtBetterMove,
  reasonOf,
  signed,
  summaryOf,
} from "./wording";

const TABLE = { seat: 0, players: ["Ada", "Ben"] };

test.each([
  ["0 plays 3-5 on 0", "the 5-3 on your train"],
  ["0 plays 5-3 on mexican", "the 5-3 on the Mexican Train"],
  ["0 plays wild as 5-9 on 1", "Wild as 5-9 on Ben's train"],
  ["0 plays skip on 1", "Skip on Ben's train"],
  ["0 plays derail taking draw 1-0", "Derail"],
  ["0 plays trade with 1 giving 6-1 taking 2-2", "trading the 6-1 to Ben"],
  ["0 plays trade with 1 giving twist", "trading Twist to Ben"],
  ["0 stops", "ending your chain"],
])("the move %s is called %s in each message that names it", (move, name) => {
  const values = moveValues(TABLE, move);
  const capitalized = name[0].toUpperCase() + name.slice(1);
  expect(replay.betterWas(values)).toBe(`Better was ${name}.`);
  expect(replay.wasFine(values)).toBe(`About as good as ${name}.`);
  expect(puzzles.move(values)).toBe(capitalized);
  const [moment] = momentsOf([
    { decisions: [{ ...losing(4.9, 0), played: move }], swings: [] },
  ]).choices;
  const got = move.endsWith("taking 2-2") ? " for the 2-2" : "";
  expect(momentSentence(TABLE, moment, "pips")).toBe(
    `${capitalized}${got} gave away about 4 pips.`,
  );
  expect(momentSentence(TABLE, moment, "points")).toMatch(/ gave away about 4 points\.$/);
});

test("a swing says its cause, and whether it saved or cost", () => {
  const swings = [swing(0, -7.9, "deal"), swing(1, 1.2, "draws"), swing(2, -5, "others")];
  const { luck } = momentsOf([{ decisions: [], swings }]);
  expect(luck.map((moment) => momentSentence(TABLE, moment, "pips"))).toEqual([
    "The deal cost you about 7 pips.",
    "Your draw saved you about 1 pip.",
    "The others' play cost you about 5 pips.",
  ]);
  expect([11.5, -2.5, -0.4].map(signed)).toEqual(["+12", "−3", "0"]);
});

test("a reason and a summary are worded from their codes, whatever their English is", () => {
  const merit = decision({
    reason: "Other words.",
    reason_wording: { code: "merit.chain.better", values: { chain: 5 } },
    reason_about: "best",
  });
  expect(reasonOf(merit)).toBe("The better move leaves you a chain of 5 for your own train.");
  expect(reasonAtBetterMove(merit)).toBe("It leaves you a chain of 5 for your own train.");
  const fault = decision({
    reason: "The better move is not what this is about.",
    reason_wording: { code: "fault.no_cover", values: {} },
    reason_about: "played",
  });
  expect(reasonAtBetterMove(fault)).toBe("You had nothing to cover that double with.");
  const summary_wording = { code: "summary.won", values: { points: 3 } };
  expect(summaryOf({ ...reviewOf(), summary: "Other words.", summary_wording })).toBe(
    "You won by 3.",
  );
});

test("a reason with no code, or with one that the page lacks, is shown in its English", () => {
  const reason = "The better move is new.";
  const reason_wording = { code: "merit.new.better", values: {} };
  expect(reasonAtBetterMove(decision({ reason }))).toBe(reason);
  expect(reasonAtBetterMove(decision({ reason, reason_wording, reason_about: "best" }))).toBe(
    reason,
  );
  expect(reasonOf(decision())).toBe("");
});

test.each<[Partial<FinishedPart>, string]>([
  [{}, "Classic · 1 round"],
  [
    { rules: { preset: "deluxe", rounds: 3 }, round_count: 3, finished: false },
    "Deluxe · 1 of 3 rounds",
  ],
  [
    { rules: { preset: "classic", target: 9 }, round_count: 13 },
    "Classic with house rules · 1 round",
  ],
  [{ rules: { preset: "classic", set: 9 } }, "Classic with house rules · 1 round"],
  [{ daily: "2030-01-31" }, "The daily deal of January 31 · 1 round"],
  [{ yours: [1] }, "Classic · 1 round · “You” are Ada"],
  [{ yours: [0, 1] }, "Classic · 1 round · “You” are Ada"],
])("a game with %j is described as %s", (fields, description) => {
  const game: FinishedPart = {
    id: "game",
    players: TABLE.players,
    rules: { preset: "classic" },
    counts_pips: true,
    scores: [[0, 9]],
    round_count: 1,
    finished: true,
    yours: [0],
    daily: null,
    ...fields,
  };
  expect(aboutGame(game, 0)).toBe(description);
});

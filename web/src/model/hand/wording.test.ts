import { expect, test } from "vitest";
import { ROUNDS } from "@/model/testing/rounds";
import { dealt } from "./testing/hands";
import { lineUpCaption, whereItLies } from "./wording";

const [[DEAL]] = ROUNDS;

test.each([
  ["6-1 1-2", 4, "A train of 2, with 10 pips, and 2 spares."],
  ["0-1", 2, "A train of 1, with 1 pip, and 1 spare."],
  ["0-0", 1, "A train of 1, with 50 points, and no spares."],
])("a line-up of %s from a hand of %i has its caption", (line, count, caption) => {
  expect(lineUpCaption({ ...DEAL, hand: DEAL.hand.slice(0, count) }, dealt(line))).toBe(caption);
});

test.each([
  [{ blank: 25 }, "with 43 points"],
  [{ doubles_count: "twice" }, "with 30 points"],
  [{ out_bonus: 10 }, "with 18 points"],
])("under %j a line-up is one %s", (change, said) => {
  const view = { ...DEAL, options: { ...DEAL.options, ...change } };
  expect(lineUpCaption(view, dealt("6-6 6-0"))).toContain(said);
});

test("the caption says when there is no line-up, or none yet", () => {
  expect(lineUpCaption(DEAL, undefined)).toBe("Lining up…");
  expect(lineUpCaption(DEAL, [])).toBe(`Nothing follows the ${DEAL.station} on your train.`);
});

test("a screen reader hears where a domino lies, and how it is linked", () => {
  const places = dealt("6-1 1-2 2-4 skip");
  expect(["6-1", "2-1", "skip"].map((key) => whereItLies(places, key))).toEqual([
    "6-1, place 1 of 4, linked.",
    "1-2, place 2 of 4, linked on both sides.",
    "Skip, place 4 of 4.",
  ]);
});

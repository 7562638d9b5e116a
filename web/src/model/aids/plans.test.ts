import { expect, test } from "vitest";
import { planAfter, stranded } from "./plans";

const HAND = ["12-5", "7-5", "9-7", "3-1", "trade", "trade"];

test("the spares are what the move and the chain leave", () => {
  expect(planAfter(HAND, { move: "0 plays 12-5 on 0", chain: ["5-7", "7-9"] }).spares).toEqual([
    "3-1",
    "trade",
    "trade",
  ]);
  const trade = { move: "0 plays trade with 1 giving 7-5", chain: ["12-5"] };
  expect(planAfter(HAND, trade).spares).toEqual(["9-7", "3-1", "trade"]);
});

test("a spare is stranded if the other plan has it in its chain, either way around", () => {
  const whole = { chain: ["5-7", "7-9"], spares: ["3-1"] };
  const broken = { chain: [], spares: ["9-7", "7-5", "3-1"] };
  expect(stranded(broken, whole)).toEqual(["9-7", "7-5"]);
  expect(stranded(whole, broken)).toEqual([]);
});

import { expect, test } from "vitest";
import type { TrainView } from "@/api/types";
import { readMove } from "@/model/notation/moves";
import { ROUNDS } from "@/model/testing/rounds";
import type { View } from "@/model/view";
import { endLabel, offerLabel, shortTrainLabel } from "./wording";

const [[CLASSIC], [DELUXE]] = ROUNDS;
const BENS: TrainView = { ...CLASSIC.trains[1], tiles: ["12-7", "7-3"], end: 3 };
const CLOSED = { open_to_you: false, closed_because: "no_locomotive" } as const;

test.each<[Partial<View>, Partial<TrainView>, string]>([
  [{}, { open_to_you: true }, "and is open to you"],
  [{ seat: null }, CLOSED, "next"],
  [{ open_double: "1", open_doubles: ["1"] }, {}, "to cover its double"],
  [{ open_double: "0", open_doubles: ["0", "1"] }, {}, "for a double that must be covered later"],
  [{ pending_doubles: ["1"] }, {}, "for a double that must be covered later"],
  [{}, CLOSED, "and is closed to you until it has a locomotive"],
  [DELUXE, CLOSED, "and is closed to you until it has a marker"],
  [{}, { ...CLOSED, closed_because: "first_turn" }, "and is closed to you on your first turn"],
])("a sign says what its train needs, and why (case %#)", (view, train, ending) => {
  const label = endLabel({ ...CLASSIC, ...view }, { ...BENS, ...train });
  expect(label).toBe(`Ben's train needs 3 ${ending}`);
});

test.each([
  ["0 plays 3-5 on 1", "Play on Ben's train, at its 3"],
  ["0 plays twist on 1", "Play on Ben's train, to leave it needing 7"],
  ["0 plays trade with 1 giving 6-1", "Trade with Ben, at its 3"],
])("the button for %s says what it does", (move, label) => {
  expect(offerLabel(CLASSIC, readMove(move), BENS)).toBe(label);
});

test("each train has a short name", () => {
  const names = ["0", "1", "mexican"].map((train) => shortTrainLabel(CLASSIC, train));
  expect(names).toEqual(["Yours", "Ben", "Mexican"]);
});

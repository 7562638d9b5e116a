import { expect, test } from "vitest";
import { ROUNDS } from "@/model/testing/rounds";
import { roundLabel } from "./round-label";

const [[DEAL]] = ROUNDS;

test.each([
  [0, "phone", false, "Round 4 of 7"],
  [50, "tall", false, "Round 4 of up to 7"],
  [50, "phone", false, "Round 4"],
  [50, "wide", true, "Game over"],
])(
  "with a target of %i on a %s screen, finished %s, it is “%s”",
  (target, shape, finished, said) => {
    const view = { ...DEAL, round: 3, round_count: 7, finished, options: { target } };
    expect(roundLabel(view, shape)).toBe(said);
  },
);

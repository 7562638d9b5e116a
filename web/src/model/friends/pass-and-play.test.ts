import { expect, test } from "vitest";
import { ROUNDS } from "@/model/testing/rounds";
import { AFTER_MOVE_MS, AFTER_TRADE_MS, coverDelay, nextHolder } from "./pass-and-play";
import { person, replaced, tableOf } from "./testing/tables";

const VIEWS = ROUNDS.flat();

test("the device is passed only to a person who shares it, on their turn", () => {
  const seats = [person("Ada"), person("Ben"), replaced("Cy"), person("Di")];
  const holders = [0, 1, 2, 3, null].map((to_move) =>
    nextHolder(tableOf(seats, { yours: [0, 1, 2], to_move })),
  );
  expect(holders).toEqual([0, 1, undefined, undefined, undefined]);
});

test("a hand stays uncovered during its turn, and is covered at once when the round ends", () => {
  for (const view of VIEWS.filter(({ to_move }) => to_move === 0))
    expect(coverDelay(view, 0, true)).toBeNull();
  for (const view of VIEWS.filter(({ result }) => result))
    expect([coverDelay(view, 0, true), coverDelay(view, 0, false)]).toEqual([0, 0]);
});

test("a hand is covered after its turn, later after a Trade, but not while its player looks back", () => {
  const delays = new Set();
  for (const view of VIEWS.filter(({ to_move }) => to_move)) {
    const traded = view.moves.at(-1)?.includes(" taking ");
    delays.add(coverDelay(view, 0, true));
    expect(coverDelay(view, 0, true)).toBe(traded ? AFTER_TRADE_MS : AFTER_MOVE_MS);
    expect(coverDelay(view, 0, false)).toBeNull();
  }
  expect(delays).toContain(AFTER_TRADE_MS);
});

import { expect, test } from "vitest";
import { readMove } from "@/model/notation/moves";
import { ROUNDS } from "@/model/testing/rounds";
import type { Turn } from "@/model/turn/turn";
import { IDLE } from "@/model/turn/turn";
import type { View } from "@/model/view";
import type { Highlight } from "./highlights";
import { highlightsOf } from "./highlights";
import { dealt } from "./testing/hands";

const HAND = "trade 6-1 skip trade 4-0";
const TRADE = "0 plays trade with 1 giving trade";
const VIEW: View = {
  ...ROUNDS[0][0],
  hand: HAND.split(" "),
  to_move: 0,
  moves: [],
  legal: ["0 plays 1-6 on 0", TRADE],
};

type Situation = { view?: Partial<View>; turn?: Partial<Turn>; arranging?: boolean };

/** The indexes of the dominoes that have a highlight. */
function having(kind: keyof Highlight, { view, turn, arranging = false }: Situation, toPlay = "") {
  const places = dealt(HAND);
  const state = { view: { ...VIEW, ...view }, turn: { ...IDLE, ...turn }, arranging };
  const highlightOf = highlightsOf(state, places, { toPlay, toGive: "" });
  return places.flatMap((place, index) => (highlightOf(place)[kind] ? [index] : []));
}

test("the dominoes with a legal play fit, except while the hand is being arranged", () => {
  expect(having("fits", {})).toEqual([0, 1, 3]);
  expect(having("fits", { arranging: true })).toEqual([]);
});

test("of two like words, only the one that was tapped is lifted", () => {
  expect(having("chosen", { turn: { chosen: "trade" } }, "trade")).toEqual([0]);
  expect(having("chosen", { turn: { chosen: "trade" } }, "trade+")).toEqual([3]);
  expect(having("chosen", {}, "trade")).toEqual([]);
});

test("a domino stays lifted while its move is on the way to the server", () => {
  expect(having("chosen", { turn: { sent: "0 plays 1-6 on 0" } })).toEqual([1]);
});

test("a Trade may give away anything, even the other Trade", () => {
  const turn = { chosen: "trade", details: [readMove(TRADE)], previewed: TRADE };
  expect(having("fits", { turn }, "trade+")).toEqual([0, 1, 2, 3, 4]);
  expect(having("spent", { turn }, "trade+")).toEqual([3]);
  expect(having("chosen", { turn }, "trade+")).toEqual([0]);
});

test("the domino that you drew stands out for the rest of that turn", () => {
  expect(having("drawn", { view: { moves: ["0 draws"] } })).toEqual([4]);
  expect(having("drawn", { view: { moves: ["0 draws"], to_move: 1 } })).toEqual([]);
  expect(having("drawn", { view: { moves: ["1 draws"] } })).toEqual([]);
});

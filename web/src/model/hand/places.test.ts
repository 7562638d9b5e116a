import * as fc from "fast-check";
import { expect, test } from "vitest";
import type { Place } from "./places";
import {
  chainFirst,
  coupled,
  faceOf,
  flipped,
  held,
  lineFrom,
  linked,
  moved,
  placesFor,
  showing,
  sorted,
  withHand,
} from "./places";
import { dealt, picture } from "./testing/hands";

const RUNS = { seed: 1, numRuns: 200 };

/** The places once the hand has changed to this. */
const after = (places: Place[], hand: string, { touched = "", gaps = false } = {}) =>
  withHand(places, hand.split(" "), touched, gaps);

const DOUBLE_FOUR = [0, 1, 2, 3, 4].flatMap((high) =>
  [0, 1, 2, 3, 4].slice(0, high + 1).map((low) => `${high}-${low}`),
);
const anyHand = fc
  .shuffledSubarray([...DOUBLE_FOUR, "wild", "wild", "skip"], { minLength: 2 })
  .map((hand) => dealt(hand.join(" ")));

test("a domino that is drawn goes last, wherever the server lists it", () => {
  expect(picture(after(dealt("5-5 1-6"), "4-0 6-1 5-5"))).toBe("5-5 1-6 4-0");
});

test("a domino that you play leaves a gap, which closes once gaps are no longer wanted", () => {
  const played = after(dealt("5-5 6-1 4-0"), "5-5 4-0", { gaps: true });
  expect(picture(played)).toBe("5-5 _ 4-0");
  const closed = after(played, "5-5 4-0");
  expect(picture(closed)).toBe("5-5 4-0");
  expect(picture(after(closed, "4-0", { gaps: true }))).toBe("_ 4-0");
});

test("a domino that is taken back returns to its place, the way that it lay", () => {
  const played = after(dealt("5-5 1-6 4-0"), "5-5 4-0");
  expect(picture(after(played, "5-5 4-0 6-1"))).toBe("5-5 1-6 4-0");
});

test("of two like words, the one that was touched is the one that goes", () => {
  const hand = dealt("skip 6-1 skip");
  expect(picture(after(hand, "6-1 skip", { touched: hand[0].key }))).toBe("6-1 skip");
  expect(picture(after(hand, "6-1 skip", { touched: hand[2].key }))).toBe("skip 6-1");
});

test("the like word that is left doesn't jump to the place of the one that has gone", () => {
  const played = after(dealt("skip 6-1 skip"), "6-1 skip", { touched: "skip" });
  expect(picture(after(played, "6-1 skip", { touched: "skip+" }))).toBe("6-1 skip");
});

test("a domino that comes by Trade takes the place of one that has just left", () => {
  const earlier = after(dealt("2-2 5-5 trade 6-1 4-0"), "5-5 trade 6-1 4-0", { gaps: true });
  expect(picture(after(earlier, "5-5 4-0 3-2", { gaps: true }))).toBe("_ 5-5 3-2 _ 4-0");
});

test("neighbors are linked only by the halves that face each other", () => {
  const pairs = ["6-1 1-2", "6-1 2-1", "1-6 1-2", "wild skip", "6-1 wild", "wild 6-1"];
  expect(pairs.filter((pair) => linked(...dealt(pair)))).toEqual(["6-1 1-2"]);
  expect(linked(...after(dealt("6-1 1-2"), "6-1", { gaps: true }))).toBe(false);
});

test("a moved domino lands where its target was, and the others keep their order", async () => {
  await fc.assert(
    fc.property(anyHand, fc.nat(), fc.nat(), (hand, first, second) => {
      const [from, to] = [first % hand.length, second % hand.length];
      const expected = [...hand];
      expected.splice(to, 0, ...expected.splice(from, 1));
      expect(moved(hand, hand[from].key, hand[to].key)).toEqual(expected);
    }),
    RUNS,
  );
});

test.each([
  ["6-1 2-1 4-0", "2-1", "6-1 1-2 4-0"],
  ["1-6 1-2 4-0", "2-1", "6-1 1-2 4-0"],
  ["1-6 2-1 4-0", "2-1", "6-1 1-2 4-0"],
  ["6-1 2-1 2-4", "2-1", "6-1 1-2 2-4"],
  ["5-5 2-1 4-0", "2-1", "5-5 2-1 4-0"],
  // To turn the 6-1 would break one link to make another.
  ["5-1 1-6 1-2", "2-1", "5-1 1-6 1-2"],
])("in %s, dropping the %s gives %s", (hand, key, expected) => {
  expect(picture(coupled(dealt(hand), key))).toBe(expected);
});

test("a drop turns only the domino and its neighbors, and only to gain a link", async () => {
  const links = (places: Place[]) => picture(places).match(/-(\d) (?=\1-)/g)?.length ?? 0;
  await fc.assert(
    fc.property(anyHand, fc.nat(), (hand, pick) => {
      const at = pick % hand.length;
      const result = coupled(hand, hand[at].key);
      const far = (_: Place, index: number) => Math.abs(index - at) > 1;
      expect(result.map(({ key }) => key)).toEqual(hand.map(({ key }) => key));
      expect(result.filter(far)).toEqual(hand.filter(far));
      if (picture(result) !== picture(hand)) expect(links(result)).toBeGreaterThan(links(hand));
    }),
    RUNS,
  );
});

test("flipping turns a domino end for end, and leaves a word as it is", () => {
  expect(picture(flipped(dealt("12-5 1-6 skip"), "12-5", "6-1", "skip"))).toBe("5-12 6-1 skip");
});

test("sorting puts the highest first, high half on the left, and words last", () => {
  const hand = dealt("derail 0-12 5-5 wild 1-9 4-6 9-8 skip");
  const prices = { double_blank: 50, blank: 0, doubles_count: "once" };
  expect(picture(sorted(hand, "number", prices))).toBe("12-0 9-8 9-1 6-4 5-5 wild skip derail");
  expect(picture(sorted(hand, "weight", prices))).toBe("9-8 12-0 9-1 6-4 5-5 wild skip derail");
});

test("sorting by weight goes by the prices in force", () => {
  const prices = { double_blank: 50, blank: 25, doubles_count: "twice" };
  expect(picture(sorted(dealt("9-8 5-5 1-0 0-0"), "weight", prices))).toBe("0-0 1-0 5-5 9-8");
});

test("a chain goes to the front, and the spares follow as they lay, with no gaps", () => {
  const hand = after(dealt("0-4 2-1 3-3 5-5 6-1"), "4-0 2-1 5-5 6-1", { gaps: true });
  const lined = chainFirst(hand, ["6-1", "1-2"]);
  expect(picture(lined)).toBe("6-1 1-2 0-4 5-5");
  expect(showing(lined).map((place) => place.lined)).toEqual([true, true, false, false]);
});

test("the line-up counts only as far as it still follows your train's end", () => {
  const lined = chainFirst(dealt("6-1 2-1 4-2 4-0"), ["6-1", "1-2", "2-4"]);
  expect(picture(lineFrom(lined, 6))).toBe("6-1 1-2 2-4");
  expect(picture(lineFrom(lined, 1))).toBe("");
  expect(picture(lineFrom(after(lined, "2-1 4-2 4-0"), 1))).toBe("1-2 2-4");
  expect(picture(lineFrom(after(lined, "6-1 4-2 4-0"), 6))).toBe("6-1");
});

test("whatever order was stored, the hand shows just its own dominoes", async () => {
  const anyFace = fc.oneof(fc.string(), fc.constantFrom(...DOUBLE_FOUR, "1-3", "skip"));
  await fc.assert(
    fc.property(fc.array(anyFace), (stored) => {
      const places = after(placesFor(stored), "3-1 skip skip 4-4");
      const dominoes = held(places).map((place) => faceOf(place).replace("1-3", "3-1"));
      expect(dominoes.sort()).toEqual(["3-1", "4-4", "skip", "skip"]);
      expect(showing(places)).toHaveLength(4);
    }),
    RUNS,
  );
});

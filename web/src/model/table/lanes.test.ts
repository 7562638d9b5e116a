import * as fc from "fast-check";
import { expect, test } from "vitest";
import { ROUNDS } from "@/model/testing/rounds";
import { fitLanes, laneOrder } from "./lanes";
import { shapeOf, showsLanes } from "./shape";

test.each([
  [360, 640, "phone", true],
  [844, 390, "sideways", true],
  [820, 1100, "tall", false],
  [1024, 1366, "tall", false],
  [900, 700, "tall", false],
  [1180, 820, "wide", false],
])("a window of %i by %i is %s, and lanes by default is %s", (width, height, shape, lanes) => {
  const found = shapeOf({ width, height });
  expect([found, showsLanes("auto", found)]).toEqual([shape, lanes]);
  expect([showsLanes("lanes", found), showsLanes("table", found)]).toEqual([true, false]);
});

test("your lane is first, then the Mexican Train, and then the players after you", () => {
  const [view] = ROUNDS.map(([deal]) => deal).filter(({ players }) => players.length === 4);
  expect(laneOrder({ ...view, seat: 2 })).toEqual(["2", "mexican", "3", "0", "1"]);
});

test("lanes fill the height, or scroll at a depth that suits a finger, and a domino fits one", async () => {
  const anySize = fc.record({
    width: fc.integer({ min: 320, max: 2000 }),
    height: fc.integer({ min: 150, max: 1100 }),
  });
  await fc.assert(
    fc.property(fc.integer({ min: 3, max: 9 }), anySize, (count, size) => {
      const { depth, half } = fitLanes(count, size, 1);
      const spare = size.height - (count * depth + 3 * (count + 1));
      if (spare < 0) expect([depth >= 44, size.height / count < 40]).toEqual([true, true]);
      else expect(spare).toBeLessThan(count);
      expect(half).toBeGreaterThanOrEqual(27);
      expect(half).toBeLessThan(depth - 4);
    }),
    { seed: 1, numRuns: 500 },
  );
});

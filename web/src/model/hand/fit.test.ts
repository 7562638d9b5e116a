import * as fc from "fast-check";
import { expect, test } from "vitest";
import { shapeOf } from "@/model/table/shape";
import { ROUNDS } from "@/model/testing/rounds";
import type { View } from "@/model/view";
import type { Fit, Room } from "./fit";
import { cellsToReserve, displacesTips, fitHand, wantsWideColumn } from "./fit";

const RUNS = { seed: 1, numRuns: 500 };
const DEALS = ROUNDS.map(([deal]) => deal);

function roomIn(view: View, width: number, height: number, more: Partial<Room> = {}): Room {
  const shape = shapeOf({ width, height });
  // On a phone's side, the hand has a column of its own.
  const own = shape === "sideways" ? 340 : width - 20;
  const usual = { enlargement: 1, captioned: false };
  return { view, shape, width: own, windowHeight: height, ...usual, ...more };
}

const anyRoom = fc
  .tuple(
    fc.constantFrom(...DEALS),
    fc.integer({ min: 320, max: 2000 }),
    fc.integer({ min: 360, max: 1400 }),
    fc.record({ enlargement: fc.constantFrom(1, 1.15, 1.3), captioned: fc.boolean() }),
  )
  .map((parts) => roomIn(...parts));
const anyCount = fc.integer({ min: 1, max: 60 });

const rowsHeight = (count: number, fit: Fit) => Math.ceil(count / fit.columns) * fit.cellHeight;

test("the cells never stick out at the sides, and are never too small for a finger", async () => {
  await fc.assert(
    fc.property(anyRoom, anyCount, (room, count) => {
      const fit = fitHand(count, count, room);
      expect(fit.columns * fit.cellWidth).toBeLessThanOrEqual(room.width);
      expect(fit.cellHeight).toBeGreaterThanOrEqual(room.windowHeight < 700 ? 38 : 44);
    }),
    RUNS,
  );
});

test("the hand scrolls only at its smallest size, and then half a row shows", async () => {
  let scrolling = 0;
  await fc.assert(
    fc.property(anyRoom, anyCount, (room, count) => {
      const fit = fitHand(count, count, room);
      if (rowsHeight(count, fit) <= fit.height) return;
      scrolling++;
      expect(fit.cellHeight).toBe(fitHand(500, 500, room).cellHeight);
      expect((fit.height / fit.cellHeight) % 1).toBeCloseTo(0.5, 1);
    }),
    RUNS,
  );
  expect(scrolling).toBeGreaterThan(20);
});

test("as a dealt hand is played out, its height holds and its dominoes never shrink", async () => {
  await fc.assert(
    fc.property(anyRoom, fc.integer({ min: 1, max: 15 }), (room, dealt) => {
      const fitOf = (count: number) => fitHand(count, cellsToReserve(count, dealt, false), room);
      for (let count = dealt - 1; count >= 0; count--) {
        expect(fitOf(count).height).toBe(fitOf(dealt).height);
        expect(fitOf(count).cellWidth).toBeGreaterThanOrEqual(fitOf(count + 1).cellWidth);
      }
    }),
    { ...RUNS, numRuns: 100 },
  );
});

test("a hand that was very large gives its room back, and the line-up takes one more cell", () => {
  expect([30, 20, 9].map((count) => cellsToReserve(count, 30, false))).toEqual([30, 20, 15]);
  expect(cellsToReserve(9, 12, true)).toBe(13);
});

test.each([
  [360, 640],
  [390, 760],
  [844, 390],
  [820, 1100],
  [1024, 690],
  [1180, 820],
  [1440, 900],
])("at %i by %i, a deal of up to 16 is in view with no scrolling", (width, height) => {
  for (const view of DEALS) {
    const count = Math.min(16, view.hand.length);
    const fit = fitHand(count, count, roomIn(view, width, height));
    expect(rowsHeight(count, fit)).toBeLessThanOrEqual(fit.height);
  }
});

test("at 844 by 390, up to 25 dominoes are in view in cells of 44, and up to 30 in smaller", () => {
  for (let count = 1; count <= 30; count++) {
    const width = wantsWideColumn(count, false) ? 430 : 337;
    const fit = fitHand(count, count, roomIn(DEALS[0], 844, 390, { width }));
    expect(rowsHeight(count, fit)).toBeLessThanOrEqual(fit.height);
    expect(fit.cellHeight).toBeGreaterThanOrEqual(count <= 25 ? 44 : 38);
    // The bar and the prompt take 158, and a tip 44.
    expect(fit.height).toBeLessThanOrEqual(390 - 158 - (displacesTips(count, "sideways") ? 0 : 44));
  }
});

test("on a tablet or a desktop, the trains keep more than half of the window", async () => {
  await fc.assert(
    fc.property(anyRoom, anyCount, (room, count) => {
      fc.pre(room.shape === "wide" || room.shape === "tall");
      expect(fitHand(count, count, room).height).toBeLessThan(room.windowHeight / 2);
    }),
    RUNS,
  );
});

test("on a phone, a hand of 45 leaves the greater part of the window to the rest", () => {
  for (const view of DEALS)
    for (const height of [568, 640, 760, 844])
      for (const enlargement of [1, 1.3])
        expect(fitHand(45, 45, roomIn(view, 390, height, { enlargement })).height).toBeLessThan(
          0.4 * height,
        );
});

test("rows are filled evenly, and a larger size makes the dominoes larger", () => {
  const usual = fitHand(10, 10, roomIn(DEALS[0], 1180, 900));
  expect(usual).toEqual({ cellWidth: 139, cellHeight: 75, columns: 5, height: 162 });
  const larger = fitHand(10, 10, roomIn(DEALS[0], 1180, 900, { enlargement: 1.3 }));
  expect(larger.cellHeight).toBeGreaterThan(1.2 * usual.cellHeight);
});

test("on a phone, the hand yields room to more lanes and to its own caption", () => {
  const heightOf = (view: View, captioned = false) =>
    fitHand(32, 32, roomIn(view, 390, 760, { captioned })).height;
  const [two, eight] = [2, 8].map((size) => DEALS.find(({ players }) => players.length === size));
  expect(heightOf(eight)).toBeLessThan(heightOf(two) - 100);
  expect(DEALS.some((view) => heightOf(view, true) < heightOf(view))).toBe(true);
});

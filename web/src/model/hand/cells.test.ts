import * as fc from "fast-check";
import { expect, test } from "vitest";
import type { Cell } from "./cells";
import { cellAt, cellsOf, centerOfCell, dropTarget, makingWay, placeAfterKey } from "./cells";
import { chainFirst } from "./places";
import { dealt } from "./testing/hands";

const FIT = { cellWidth: 80, cellHeight: 44, columns: 3, height: 144 };

// 6-1  1-2  |
// 5-5  4-0  3-3
// 0-0
const CELLS = cellsOf(chainFirst(dealt("5-5 4-0 3-3 0-0 6-1 2-1"), ["6-1", "1-2"]));

const keysOf = (cells: Cell[]) => cells.map((cell) => cell?.key ?? "|").join(" ");

test("an empty cell sets the spares apart, if there are both a line-up and spares", () => {
  expect(keysOf(CELLS)).toBe("6-1 2-1 | 5-5 4-0 3-3 0-0");
  expect(keysOf(cellsOf(dealt("6-1 2-1")))).toBe("6-1 2-1");
  expect(keysOf(cellsOf(chainFirst(dealt("6-1 2-1"), ["6-1", "1-2"])))).toBe("6-1 2-1");
});

test("the middle of each cell is found to be in that cell", async () => {
  const anyCount = fc.integer({ min: 1, max: 40 });
  await fc.assert(
    fc.property(anyCount, anyCount, fc.nat(), (count, columns, pick) => {
      const [index, fit] = [pick % count, { ...FIT, columns }];
      const { x, y } = centerOfCell(index, count, fit);
      const fromCorner = { x: x + 40 * columns, y: y + 22 * Math.ceil(count / columns) };
      expect(cellAt(fromCorner, count, fit)).toBe(index);
    }),
    { seed: 1 },
  );
});

test("a point outside the cells takes the nearest", () => {
  const at = (x: number, y: number) => cellAt({ x, y }, CELLS.length, FIT);
  expect([at(-30, -30), at(999, 10), at(-30, 50), at(200, 100), at(10, 999)]).toEqual([
    0, 2, 3, 6, 6,
  ]);
});

test("the cells make way for a domino only while it is held over one of them", () => {
  expect(keysOf(makingWay(CELLS, "4-0", 1))).toBe("6-1 4-0 2-1 | 5-5 3-3 0-0");
  expect(makingWay(CELLS, "4-0", -1)).toEqual(CELLS);
  expect(makingWay(CELLS, "9-9", 1)).toEqual(CELLS);
});

test("a domino that is dropped on the empty cell stays on its own side of it", () => {
  const targets = [dropTarget(CELLS, 0, 2), dropTarget(CELLS, 5, 2), dropTarget(CELLS, 5, 0)];
  expect(keysOf(targets)).toBe("2-1 5-5 6-1");
});

test.each([
  ["2-1", "ArrowRight", "5-5"],
  ["5-5", "ArrowLeft", "2-1"],
  ["2-1", "ArrowDown", "4-0"],
  ["0-0", "ArrowUp", "5-5"],
  ["3-3", "ArrowUp", "2-1"],
  ["3-3", "ArrowDown", "0-0"],
  ["6-1", "ArrowLeft", "6-1"],
  ["4-0", "Home", "6-1"],
  ["4-0", "End", "0-0"],
  ["4-0", "Enter", undefined],
])("from the %s, %s leads to %s", (from, key, expected) => {
  const [place] = CELLS.filter((cell) => cell !== null).filter((cell) => cell.key === from);
  expect(placeAfterKey(key, place, CELLS, FIT)?.key).toBe(expected);
});

test("the arrows step over a gap", () => {
  const [first, gap, last] = dealt("6-1 2-1 5-5");
  const cells = [first, { ...gap, gone: true, gap: true }, last];
  expect(placeAfterKey("ArrowRight", first, cells, FIT)).toBe(last);
});

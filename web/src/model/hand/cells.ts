/** The hand as a grid of cells, and where a pointer or a key leads in it. */

import type { Point } from "@/model/geometry";
import { clamp } from "@/model/geometry";
import type { Fit } from "./fit";
import type { Place } from "./places";
import { shifted } from "./places";

/** The cell with no place sets the spares apart from the line-up. */
export type Cell = Place | null;

export function cellsOf(places: Place[]): Cell[] {
  const spares = places.findLastIndex(({ lined }) => lined) + 1;
  if (!spares || spares === places.length) return places;
  return [...places.slice(0, spares), null, ...places.slice(spares)];
}

export const rowsOf = (count: number, { columns }: Fit) => Math.ceil(count / columns);

export const positionOf = (index: number, { columns }: Fit) => ({
  row: Math.floor(index / columns),
  column: index % columns,
});

/** A cell's middle, in pixels from the middle of the grid. */
export function centerOfCell(index: number, count: number, fit: Fit): Point {
  const { row, column } = positionOf(index, fit);
  return {
    x: fit.cellWidth * (column - (fit.columns - 1) / 2),
    y: fit.cellHeight * (row - (rowsOf(count, fit) - 1) / 2),
  };
}

/** The index of the cell at or nearest to a point, in pixels from the grid's top left. */
export function cellAt({ x, y }: Point, count: number, fit: Fit): number {
  const column = clamp(Math.floor(x / fit.cellWidth), 0, fit.columns - 1);
  const row = clamp(Math.floor(y / fit.cellHeight), 0, rowsOf(count, fit) - 1);
  return Math.min(count - 1, row * fit.columns + column);
}

/** The cells as they make way for a domino that is held over one of them. */
export function makingWay(cells: Cell[], key: string, over: number): Cell[] {
  const from = cells.findIndex((cell) => cell?.key === key);
  return from >= 0 && over >= 0 ? shifted(cells, from, over) : cells;
}

/** The place that a dropped domino takes. On the empty cell, it is the neighbor on its own side. */
export const dropTarget = (cells: Cell[], from: number, to: number): Cell =>
  cells[to] ?? cells[to + Math.sign(from - to)];

/** The domino that an arrow, Home or End leads to, or none for another key. It stops at the ends. */
export function placeAfterKey(key: string, place: Place, cells: Cell[], { columns }: Fit) {
  const step = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -columns,
    ArrowDown: columns,
    Home: -cells.length,
    End: cells.length,
  }[key];
  if (!step) return undefined;
  const from = cells.indexOf(place);
  const path = step < 0 ? cells.slice(0, from).reverse() : cells.slice(from + 1);
  const isHeld = (cell: Cell) => cell !== null && !cell.gone;
  return path.slice(Math.abs(step) - 1).find(isHeld) ?? path.findLast(isHeld) ?? place;
}

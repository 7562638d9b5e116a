/**
 * Where the trains' sectors meet, for each shape of screen, and for two to eight players.
 * `scripts/node node web/tools/fit-borders.ts` fits them.
 */

import type { Shape } from "@/model/table/shape";
import type { Borders } from "./sectors";

const tall: Borders[] = [
  [13, 12, -13, 0],
  [8, 7, -7, -7, 7],
  [14, 5, -7, -15, 0, 14],
  [10, 9, 0, -9, -9, 0, 9],
  [8, 8, 2, -8, -17, -8, 2, 8],
  [4, 15, 9, 0, -9, -15, -9, 0, 9],
  [11, 13, 7, -2, -10, -16, -10, -2, 7, 13],
];

const sideways: Borders[] = [
  [12, 12, -14, -2],
  [6, 9, -10, -10, 9],
  [9, 8, -7, -19, -1, 20],
  [8, 13, 0, -13, -13, 0, 13],
  [9, 13, 4, -10, -19, -10, 4, 13],
  [7, 18, 10, 0, -10, -18, -10, 0, 10],
  [10, 16, 10, -1, -10, -17, -10, -1, 10, 16],
];

const wide: Borders[] = [
  [10, 25, -26, 0],
  [9, 11, -13, -13, 11],
  [8, 10, -10, -22, 0, 22],
  [9, 16, -1, -16, -16, -1, 16],
  [10, 15, 1, -15, -25, -15, 1, 15],
  [4, 21, 13, 0, -13, -21, -13, 0, 13],
  [9, 23, 17, -3, -13, -19, -13, -3, 17, 23],
];

export const BORDERS: Record<Shape, Borders[]> = { phone: tall, tall, sideways, wide };

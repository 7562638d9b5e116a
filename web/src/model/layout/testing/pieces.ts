/** Dominoes and sockets as plain rectangles, to check a plan by. */

import type { Point } from "@/model/geometry";
import type { Plan, PlannedTrain } from "@/model/layout/plan";

/** A rectangle at any angle. */
export type Piece = { name: string; center: Point; along: Point; length: number; width: number };

export const dot = (a: Point, b: Point) => a.x * b.x + a.y * b.y;
export const across = ({ x, y }: Point) => ({ x: -y, y: x });
export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** The separating axis test: the widest gap between two pieces, or less than 0 if they overlap. */
export function gapBetween(a: Piece, b: Piece): number {
  const reach = ({ along, length, width }: Piece, axis: Point) =>
    (Math.abs(dot(along, axis)) * length + Math.abs(dot(across(along), axis)) * width) / 2;
  const gaps = [a.along, across(a.along), b.along, across(b.along)].map(
    (axis) => Math.abs(dot(a.center, axis) - dot(b.center, axis)) - reach(a, axis) - reach(b, axis),
  );
  return Math.max(...gaps);
}

export const piecesOf = ({ dominoes, socket, away }: PlannedTrain): Piece[] => [
  ...dominoes.map((domino) => ({ ...domino, length: 2, width: 1 })),
  { name: "socket", center: socket, along: away, length: 1.3, width: 1.3 },
];

export const cornersOf = ({ center, along, length, width }: Piece): Point[] =>
  [-length / 2, length / 2].flatMap((far) =>
    [-width / 2, width / 2].map((side) => ({
      x: center.x + far * along.x - side * along.y,
      y: center.y + far * along.y + side * along.x,
    })),
  );

export function overlapsIn({ trains }: Plan): string[] {
  const pieces = trains.flatMap(piecesOf);
  return pieces.flatMap((a, index) =>
    pieces
      .slice(0, index)
      .filter((b) => distance(a.center, b.center) < 3 && gapBetween(a, b) < -1e-9)
      .map((b) => `${a.name} on ${b.name}`),
  );
}

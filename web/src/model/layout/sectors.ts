/**
 * Gives each train a part of the table to itself, so that no two trains can meet.
 *
 * The trains leave the hub all around it, and bend to lie square to the screen. Each then winds in a
 * column of its own, which runs up or down without end. To reach a far column, a train first runs
 * sideways past the foot of the nearer ones. So a wide screen is filled by trains that lie side by
 * side, as in a railway yard. One that leaves straight to the right or the left has all that lies
 * beyond the last column.
 */

import type { Box, Point } from "@/model/geometry";
import { grown, headingOf } from "@/model/geometry";

export type Sector = {
  /** The way its train leaves the hub, in radians. */
  angle: number;
  /** The way its second domino points. */
  lead: Point;
  /** The way its rows follow one another. */
  out: Point;
  /**
   * The room for a train that has got as far as `at`. The train runs straight on until it is inside,
   * and then keeps the middle of every half there.
   */
  roomAt: (at: Point) => Box;
};

/**
 * In half-dominoes. `borders` has a number for each train, clockwise from the Mexican Train: how far
 * right of the hub its column meets the next one. A train between equal borders lies beyond them.
 * `reach` is how far a train's rows run to either side where no neighbor limits them.
 */
export type Borders = [reach: number, ...borders: number[]];

// The ways out of the hub, in degrees clockwise from the right. They are equally spaced, except that
// seven and eight trains lean a little, so that all of them can run sideways.
const ANGLES = [
  [-30, 90, 210],
  [0, 90, 180, 270],
  [18, 90, 162, 234, 306],
  [0, 60, 120, 180, 240, 300],
  [0, 56, 120, 160, 200, 240, 304],
  [-20, 20, 60, 120, 160, 200, 240, 300],
  [0, 40, 80, 120, 160, 200, 240, 280, 320],
];
// Among nine trains, one that heads up or down must get this far out to clear its neighbors.
const FOOT = 5;
// Above and below the reach of any neighbor, the outermost columns are this much wider.
const WIDER = 6;
// A double sticks out by this much from the middle of its train.
const OVERHANG = 1.02;
// Just over the sine of 60°. A steeper train would have to bend too sharply to run sideways.
const STEEPEST_SIDEWAYS = 0.87;

/** The sectors clockwise, from the Mexican Train's. */
export function sectorsFor([reach, ...borders]: Borders): Sector[] {
  const count = borders.length;
  const angles = ANGLES.find(({ length }) => length === count) as number[];
  const outermost = [Math.min(...borders), Math.max(...borders)];
  const widened = (wall: number) => wall + (outermost.includes(wall) ? Math.sign(wall) * WIDER : 0);
  return borders.map((border, slot) => {
    const angle = (angles[slot] * Math.PI) / 180;
    const { x, y } = headingOf(angle);
    const sideways = { x: Math.sign(x), y: 0 };
    const other = borders.at(slot - 1) as number;
    const beyond = border === other;
    const out = beyond ? sideways : { x: 0, y: Math.sign(y) };
    const lead = Math.abs(y) < STEEPEST_SIDEWAYS ? sideways : out;
    const foot = lead === out && count > 6 ? FOOT * out.y : 0;
    // Of three trains, yours has the near half of the table, with no neighbor at either side.
    const walls = lead === out && count === 3 ? [-reach, reach] : [border, other];
    const column = ([from, to]: number[]) => between(from, to, foot, y * Infinity);
    const near = beyond ? between(border, x * Infinity, -reach, reach) : column(walls);
    const far = beyond ? near : column(walls.map(widened));
    const roomAt = (at: Point) => grown(Math.abs(at.y) > reach + OVERHANG ? far : near, -OVERHANG);
    return { angle, lead, out, roomAt };
  });
}

const between = (x1: number, x2: number, y1: number, y2: number): Box => ({
  left: Math.min(x1, x2),
  top: Math.min(y1, y2),
  right: Math.max(x1, x2),
  bottom: Math.max(y1, y2),
});

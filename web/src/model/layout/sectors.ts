/**
 * Gives each train a wedge of the table to itself, so that no two trains can meet.
 *
 * The Mexican Train points right, and the others follow clockwise, starting with yours. Up to four
 * trains take a quarter of a circle each, and more share it evenly, but for the Mexican Train's
 * larger part. The circle is then stretched into an oval, which fills the screen better. If that
 * squeezes any sector too thin, it is tried again with less stretch. Angles are in radians.
 */

import { headingOf } from "@/model/geometry";

export type Sector = {
  /** The way its train leaves the hub. */
  angle: number;
  /** How far it reaches counterclockwise of that. */
  before: number;
  /** How far it reaches clockwise of that. */
  after: number;
  /** How far a row may run to either side, in half-dominoes. */
  widest: number;
};

const QUARTER = Math.PI / 2;
// The Mexican Train often grows longest, so it gets the room of two players' trains.
const MEXICAN_SHARE = 2;
// In a narrower sector, neighbors' ends would touch beside the hub.
const LEAST_REACH = 0.22;
// Without a limit, far rows would grow ever longer, and their ends would wander out of view. This
// is about six dominoes to either side, by judgment.
const WIDEST = 13;
// Small enough to give up little more stretch than is needed.
const STRETCH_STEP = 0.05;

/**
 * @param count The trains, of which the Mexican Train is the last.
 * @param stretch The oval's width over its height.
 */
export function sectorsFor(count: number, stretch: number): Sector[] {
  const share = (4 * QUARTER) / (count - 1 + MEXICAN_SHARE);
  const sectors = Array.from({ length: count }, (_, slot) => {
    const mexican = slot === count - 1;
    if (count <= 4) return sector(mexican ? 0 : (slot + 1) * QUARTER, QUARTER / 2, stretch);
    if (mexican) return sector(0, (MEXICAN_SHARE * share) / 2, stretch);
    return sector((slot + (MEXICAN_SHARE + 1) / 2) * share, share / 2, stretch);
  });
  const tooNarrow = sectors.some(({ before, after }) => Math.min(before, after) < LEAST_REACH);
  return tooNarrow ? sectorsFor(count, stretch - STRETCH_STEP) : sectors;
}

/** The angle of (stretch × cos, sin). It is found as a change of angle, so it never wraps around. */
function stretched(angle: number, stretch: number): number {
  const { x, y } = headingOf(angle);
  return angle + Math.atan2(x * y * (1 - stretch), stretch * x * x + y * y);
}

function sector(middle: number, reach: number, stretch: number): Sector {
  const [from, to] = [stretched(middle - reach, stretch), stretched(middle + reach, stretch)];
  // A train looks tidiest square to the screen.
  const square = Math.round(middle / QUARTER) * QUARTER;
  const angle = Math.min(square - from, to - square) > LEAST_REACH ? square : (from + to) / 2;
  // A train that heads up or down has rows along the oval's length, so they may be longer.
  const widest = WIDEST * stretch ** (Math.abs(Math.sin(angle)) - 0.6);
  return { angle, before: angle - from, after: to - angle, widest };
}

/** Shares the table out: the Mexican Train to the right, yours towards you, and so on clockwise. */

import { headingOf } from "./geometry";

export type Sector = {
  /** The way its train leaves the hub. */
  angle: number;
  /** How far it reaches anticlockwise of that. */
  before: number;
  /** And how far clockwise. */
  after: number;
  /** How far a row may run to either side, in half-dominoes. */
  widest: number;
};

const QUARTER = Math.PI / 2;
// The Mexican Train often grows longest.
const MEXICAN_SHARE = 2;
// In a narrower sector, neighbors' ends would touch beside the hub.
const LEAST_REACH = 0.22;
const WIDEST = 13;

/**
 * Shares of a circle are stretched into shares of an oval, which fills a wide screen.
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
  return tooNarrow ? sectorsFor(count, stretch - 0.05) : sectors;
}

function sector(middle: number, reach: number, stretch: number): Sector {
  const [from, to] = [middle - reach, middle + reach].map((round) => {
    const { x, y } = headingOf(round);
    return round + Math.atan2(x * y * (1 - stretch), stretch * x * x + y * y);
  });
  // A train looks tidiest square to the screen.
  const square = Math.round(middle / QUARTER) * QUARTER;
  const angle = Math.min(square - from, to - square) > LEAST_REACH ? square : (from + to) / 2;
  const widest = WIDEST * stretch ** (Math.abs(Math.sin(angle)) - 0.6);
  return { angle, before: angle - from, after: to - angle, widest };
}

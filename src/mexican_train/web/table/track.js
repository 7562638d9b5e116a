/**
 * Lays one train in its sector. It runs out from the hub, then winds from side to side.
 * A domino's place depends only on those before it, so none ever moves once laid.
 */

import { ahead } from "./geometry.js";

/** @import { Point } from "./geometry.js" */
/** @import { Sector } from "./sectors.js" */

/**
 * @typedef {object} Laid
 * @property {Point} centre
 * @property {Point} along From its near half to its far half.
 *
 * @typedef {object} Cursor
 * @property {Point} at The middle of the last domino's far half, or of the last double.
 * @property {Point} heading
 * @property {boolean} onDouble
 * @property {number} side Which way it last ran across the sector: 1 or -1.
 */

const GAP = 0.04;
const STEP = 1 + GAP;
const OUT = { x: 1, y: 0 };
const STRAIGHT_UNTIL = 3.5;
export const SOCKET = 1.3;

/**
 * Here x runs outwards along the sector's middle, and y across it.
 * @param {boolean[]} doubles For each domino, whether it lies crosswise.
 * @param {number} hubRadius
 * @param {Sector} sector
 * @returns {{laid: Laid[], socket: Point, away: Point, path: Point[]}}
 */
export function layTrack(doubles, hubRadius, sector) {
  /** @type {Cursor} */
  let cursor = { at: { x: hubRadius - 0.45, y: 0 }, heading: OUT, onDouble: false, side: -1 };
  const path = [cursor.at];
  const laid = doubles.map((isDouble, index) => {
    // A slot in the hub takes a domino only lengthwise. Only a Wild can be a double there.
    const double = isDouble && index > 0;
    // A double turns a corner only after another, since room is left for just one.
    const { heading, near } =
      double && !cursor.onDouble ? straightOn(cursor) : nextPlace(cursor, sector);
    const at = double ? near : ahead(near, heading, 1);
    cursor = { at, heading, onDouble: double, side: heading.y || cursor.side };
    path.push(near, at);
    if (double) return { centre: at, along: { x: -heading.y, y: heading.x } };
    return { centre: ahead(near, heading, 0.5), along: heading };
  });
  const next = nextPlace(cursor, sector);
  const away = { x: Math.sign(next.near.x - cursor.at.x), y: Math.sign(next.near.y - cursor.at.y) };
  const socket = ahead(next.near, away, (SOCKET - 1) / 2 + 0.14);
  return { laid, socket, away, path: [...path, socket] };
}

/** @param {Cursor} cursor */
const straightOn = ({ at, heading }) => ({ heading, near: ahead(at, heading, STEP) });

/**
 * Where the near half of an ordinary domino goes, and which way it points.
 * @type {(cursor: Cursor, sector: Sector) => {heading: Point, near: Point}}
 */
function nextPlace(cursor, { before, after, widest }) {
  const { at, heading, onDouble, side } = cursor;
  const straight = straightOn(cursor);
  const outwards = { heading: OUT, near: ahead(at, OUT, STEP + (onDouble ? 0.5 : 0)) };
  /** @param {{heading: Point, near: Point}} place Leaves room for a double after it. */
  const fits = ({ heading: { y: way }, near }) =>
    way * near.y + 1.5 + STEP <
    Math.min(widest + 1, (near.x - 1) * Math.tan(way > 0 ? after : before)) - GAP;

  if (heading !== OUT) return fits(straight) ? straight : outwards;
  // Turning off a double would make it look as if it lay in line.
  const across = { x: 0, y: -side };
  const turn = { heading: across, near: ahead(at, across, STEP) };
  return !onDouble && turn.near.x >= STRAIGHT_UNTIL && fits(turn) ? turn : straight;
}

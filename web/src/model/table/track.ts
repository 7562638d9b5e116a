/**
 * Lays one train in its sector. It runs out from the hub, then winds from side to side.
 * A domino's place depends only on those before it, so none ever moves once laid.
 */

import type { Point } from "./geometry";
import { ahead } from "./geometry";
import type { Sector } from "./sectors";

export type Laid = {
  center: Point;
  /** From its near half to its far half. */
  along: Point;
};

export type Cursor = {
  /** The middle of the last domino's far half, or of the last double. */
  at: Point;
  heading: Point;
  onDouble: boolean;
  /** Which way it last ran across the sector: 1 or -1. */
  side: number;
};

const GAP = 0.04;
const STEP = 1 + GAP;
const OUT = { x: 1, y: 0 };
const STRAIGHT_UNTIL = 3.5;
export const SOCKET = 1.3;

/**
 * Here x runs outwards along the sector's middle, and y across it.
 * @param doubles For each domino, whether it lies crosswise.
 */
export function layTrack(
  doubles: boolean[],
  hubRadius: number,
  sector: Sector,
): { laid: Laid[]; socket: Point; away: Point; path: Point[] } {
  let cursor: Cursor = {
    at: { x: hubRadius - 0.45, y: 0 },
    heading: OUT,
    onDouble: false,
    side: -1,
  };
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
    if (double) return { center: at, along: { x: -heading.y, y: heading.x } };
    return { center: ahead(near, heading, 0.5), along: heading };
  });
  const next = nextPlace(cursor, sector);
  const away = { x: Math.sign(next.near.x - cursor.at.x), y: Math.sign(next.near.y - cursor.at.y) };
  const socket = ahead(next.near, away, (SOCKET - 1) / 2 + 0.14);
  return { laid, socket, away, path: [...path, socket] };
}

const straightOn = ({ at, heading }: Cursor) => ({ heading, near: ahead(at, heading, STEP) });

/** Where the near half of an ordinary domino goes, and which way it points. */
function nextPlace(
  cursor: Cursor,
  { before, after, widest }: Sector,
): { heading: Point; near: Point } {
  const { at, heading, onDouble, side } = cursor;
  const straight = straightOn(cursor);
  const outwards = { heading: OUT, near: ahead(at, OUT, STEP + (onDouble ? 0.5 : 0)) };
  /** Leaves room for a double after it. */
  const fits = ({ heading: { y: way }, near }: { heading: Point; near: Point }) =>
    way * near.y + 1.5 + STEP <
    Math.min(widest + 1, (near.x - 1) * Math.tan(way > 0 ? after : before)) - GAP;

  if (heading !== OUT) return fits(straight) ? straight : outwards;
  // Turning off a double would make it look as if it lay in line.
  const across = { x: 0, y: -side };
  const turn = { heading: across, near: ahead(at, across, STEP) };
  return !onDouble && turn.near.x >= STRAIGHT_UNTIL && fits(turn) ? turn : straight;
}

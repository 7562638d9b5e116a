/**
 * Lays one train in its sector, in rows that wind back and forth (a boustrophedon).
 *
 * The first domino points away from the hub, and the rest bend from it to lie square to the screen.
 * They run straight on until they reach the sector's room. The train then runs across for as long as
 * a domino fits with room for a double after it, steps outward, and runs back.
 * Nothing looks ahead: a domino's place depends only on those before it, so none ever moves.
 * Past the last domino comes the socket: an empty square for the sign with the number needed next.
 */

import type { Point } from "@/model/geometry";
import { ahead, boxAround, centerOf, contains, headingOf, ORIGIN } from "@/model/geometry";
import type { Sector } from "./sectors";

export type Laid = {
  center: Point;
  /** From its near half to its far half. */
  along: Point;
};

export type Track = {
  laid: Laid[];
  /** The socket's middle. */
  socket: Point;
  /** The direction from the last domino to the socket. */
  away: Point;
  /** A line through every domino, from the hub to the socket. */
  path: Point[];
};

/** Where a domino's near half goes, and which way the domino points. */
type Step = { near: Point; heading: Point };

/** The end of what has been laid so far. */
type Cursor = {
  /** The middle of the last domino's far half, or of the last double. */
  at: Point;
  heading: Point;
  /** How many doubles in a row it ends on. */
  doubleRun: number;
};

// A hairline of felt shows between neighbors.
const GAP = 0.04;
const STEP = 1 + GAP;
// The line through a train starts this far under the hub.
const START_INSIDE_HUB = 0.45;
/** A socket's side. It is larger than half a domino, so that its number stands out. */
export const SOCKET = 1.3;
// Keeps the socket visibly apart from the last domino.
const SOCKET_GAP = 0.14;
// Headings that differ by less are the same but for rounding.
const ROUNDING = 1e-9;

/** A quarter turn clockwise. */
const across = ({ x, y }: Point): Point => ({ x: -y, y: x });

const dot = (a: Point, b: Point) => a.x * b.x + a.y * b.y;

/** @param doubles For each domino, whether it is a double, which lies crosswise. */
export function layTrack(doubles: boolean[], hubRadius: number, sector: Sector): Track {
  const { angle, lead } = sector;
  const bend = dot(headingOf(angle), across(lead));
  const bends = Math.abs(bend) > ROUNDING;
  const spoke = bends ? headingOf(angle) : lead;
  const onSpoke = (distance: number) =>
    ahead(ORIGIN, spoke, hubRadius - START_INSIDE_HUB + distance);
  // A slot in the hub takes a domino only lengthwise. Only a Wild can be a double there.
  const laid = doubles.slice(0, 1).map(() => ({ center: onSpoke(STEP + 0.5), along: spoke }));
  const path = [onSpoke(0)];
  const last = onSpoke(laid.length * (STEP + 1));
  if (laid.length) path.push(last);
  if (doubles.length < (bends ? 2 : 1)) return ending(laid, path, ahead(last, spoke, STEP), spoke);

  // The second domino follows a half that has swung about the first one's inner front corner.
  const toCorner = (heading: Point) => ahead(heading, across(heading), -Math.sign(bend));
  const swung = ahead(ahead(last, toCorner(spoke), 0.5), toCorner(lead), -0.5);
  let cursor: Cursor = { at: swung, heading: lead, doubleRun: 0 };
  doubles.slice(1).forEach((double, index) => {
    // Each row leaves room for one double, so only a second in a row may have to turn a corner.
    const straight = (bends && !index) || (double && !cursor.doubleRun);
    const { heading, near } = straight ? straightOn(cursor) : nextStep(cursor, sector);
    const at = double ? near : ahead(near, heading, 1);
    cursor = { at, heading, doubleRun: double ? cursor.doubleRun + 1 : 0 };
    path.push(near, at);
    if (double) laid.push({ center: at, along: across(heading) });
    else laid.push({ center: ahead(near, heading, 0.5), along: heading });
  });
  const { near, heading } = nextStep(cursor, sector);
  return ending(laid, path, near, heading);
}

/** @param near Where the next domino's near half would go. */
function ending(laid: Laid[], path: Point[], near: Point, away: Point): Track {
  const socket = ahead(near, away, (SOCKET - 1) / 2 + SOCKET_GAP);
  return { laid, socket, away, path: [...path, socket] };
}

const straightOn = ({ at, heading }: Cursor): Step => ({ heading, near: ahead(at, heading, STEP) });

/** Where a domino that is not a double goes next. */
function nextStep(cursor: Cursor, { roomAt, out }: Sector): Step {
  const { at, heading, doubleRun } = cursor;
  const room = roomAt(at);
  const inRoom = (point: Point) => contains(room, boxAround(point, 0));
  // A domino fits if a double could follow it.
  const fits = (step: Step) => inRoom(ahead(step.near, step.heading, 1 + STEP));
  const straight = straightOn(cursor);
  if (!inRoom(at)) return straight;
  // A double lies across the way, so a domino that turns off its end starts a half farther on.
  const turn = (to: Point) => ({ heading: to, near: ahead(at, to, STEP + (doubleRun ? 0.5 : 0)) });
  if (heading !== out) return fits(straight) ? straight : turn(out);
  // A second double may have stepped outward, which leaves it too near the last row to begin another.
  if (doubleRun > 1) return straight;
  // It turns to the side that has more room, and from the very middle to the left or upward.
  const middle = centerOf(room);
  const side = (axis: keyof Point) => (out[axis] ? 0 : at[axis] < middle[axis] ? 1 : -1);
  const back = turn({ x: side("x"), y: side("y") });
  return fits(back) ? back : straight;
}

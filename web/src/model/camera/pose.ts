/** Where the camera is, what it then sees, and how a drag or a glide moves it. */

import type { Box, Point, Size } from "@/model/geometry";
import { boxAround, centerOf, clamp, sizeOf } from "@/model/geometry";

/** The point of the table in the middle of the frame, and the pixels across half a domino. */
export type Pose = Point & { scale: number };

/** Takes what was under the pixel `from` to the pixel `to`, and zooms about it. */
export type Drag = { from: Point; to: Point; zoom: number };

/** Where a finger was, and when. */
export type Trace = Point & { time: number };

// The limits of the scale, by judgment: a long round fits on a phone, and one domino fills much of it.
export const FARTHEST = 6;
export const CLOSEST = 110;
// A fling has the speed of the drag's last moments, so a finger that has stopped flings nothing.
const FLING_MS = 100;
// In pixels a millisecond. Two events that come close together would otherwise hurl the table away.
const FASTEST_FLING = 3;

/** The part of the table that is in the frame. */
export const inView = (pose: Pose, { width, height }: Size): Box =>
  boxAround(pose, width / pose.scale, height / pose.scale);

export const toScreen = ({ x, y }: Point, pose: Pose, { width, height }: Size): Point => ({
  x: (x - pose.x) * pose.scale + width / 2,
  y: (y - pose.y) * pose.scale + height / 2,
});

export function boxOnScreen(box: Box, pose: Pose, frame: Size): Box {
  const { width, height } = sizeOf(box);
  return boxAround(toScreen(centerOf(box), pose, frame), width * pose.scale, height * pose.scale);
}

/** @param bounds The camera stays over these, so that the table can't be lost. */
export function dragged(pose: Pose, { from, to, zoom }: Drag, frame: Size, bounds: Box): Pose {
  const scale = clamp(pose.scale * zoom, FARTHEST, CLOSEST);
  const x = pose.x + (from.x - frame.width / 2) / pose.scale - (to.x - frame.width / 2) / scale;
  const y = pose.y + (from.y - frame.height / 2) / pose.scale - (to.y - frame.height / 2) / scale;
  return { x: clamp(x, bounds.left, bounds.right), y: clamp(y, bounds.top, bounds.bottom), scale };
}

/** A glide that starts and stops gently (smoothstep), as `done` goes from 0 to 1. */
export function glided(from: Pose, to: Pose, done: number): Pose {
  if (done >= 1) return to;
  const eased = done * done * (3 - 2 * done);
  const between = (part: keyof Pose) => from[part] + (to[part] - from[part]) * eased;
  return { x: between("x"), y: between("y"), scale: between("scale") };
}

/** The velocity, in pixels a millisecond, of a finger that lifts at the time `now`, if it has one. */
export function flingOf(trail: Trace[], now: number): Point | undefined {
  const recent = trail.filter(({ time }) => now - time < FLING_MS);
  if (recent.length < 2) return undefined;
  const [first, last] = [recent[0], recent[recent.length - 1]];
  const [x, y] = [last.x - first.x, last.y - first.y];
  const time = Math.max(1, now - first.time, Math.hypot(x, y) / FASTEST_FLING);
  return { x: x / time, y: y / time };
}

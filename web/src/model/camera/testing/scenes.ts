/** Real tables in real frames, and a plain way to measure what is on the screen. */

import type { Frame } from "@/model/camera/frame";
import { frameFor } from "@/model/camera/frame";
import type { Scene } from "@/model/camera/framing";
import type { Pose } from "@/model/camera/pose";
import type { Box, Point, Size } from "@/model/geometry";
import { planTable } from "@/model/layout/plan";
import type { View } from "@/model/view";

/** About what the page leaves for the table. */
export const FRAMES = {
  phone: { width: 390, height: 380 },
  sideways: { width: 484, height: 260 },
  tablet: { width: 820, height: 620 },
  desktop: { width: 1224, height: 600 },
};

export function sceneOf(view: View, size: Size, enlargement = 1): Scene {
  const plan = planTable(view, size.width > 1.5 * size.height);
  return { view, plan, frame: frameFor(size, enlargement), target: "", offered: [] };
}

/** The pixel at which a point of the table shows. */
export const pixelOf = (point: Point, { x, y, scale }: Pose, { width, height }: Size): Point => ({
  x: width / 2 + scale * (point.x - x),
  y: height / 2 + scale * (point.y - y),
});

export const around = ({ x, y }: Point, { width, height }: Size): Box => ({
  left: x - width / 2,
  top: y - height / 2,
  right: x + width / 2,
  bottom: y + height / 2,
});

// In pixels. It allows for rounding.
const SLACK = 1e-6;

export const collide = (a: Box, b: Box) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

/** Whether a box is wholly in the frame, and under no control. */
export const inPlainSight = (box: Box, { width, height, controls }: Frame) =>
  Math.min(box.left, box.top, width - box.right, height - box.bottom) > -SLACK &&
  !controls.some((control) => collide(box, control));

/** The pixels of a square as large as half a domino, about a point of the table. */
export const squareAt = (point: Point, pose: Pose, frame: Size): Box =>
  around(pixelOf(point, pose, frame), { width: pose.scale, height: pose.scale });

/** The middle of each half of each domino. */
export const halvesOf = ({ plan }: Scene): Point[] =>
  plan.trains.flatMap(({ dominoes }) =>
    dominoes.flatMap(({ center, along }) =>
      [-0.5, 0.5].map((half) => ({ x: center.x + half * along.x, y: center.y + half * along.y })),
    ),
  );

/** Finds room on the screen for ends, labels and chips, which keep their size at any zoom. */

import { enlargement } from "@/browser/settings";
import type { Frame, Pose } from "./framing";
import { boxOnScreen, toScreen } from "./framing";
import type { Box, Point } from "./geometry";
import { ahead, boxAround, clamp, contains, headingOf, overlap } from "./geometry";
import type { Plan, PlannedTrain } from "./plan";
import { SOCKET } from "./track";

export type Size = { width: number; height: number };

export type PlacedEnd = { point: Point; side: number; box: Box; inView: boolean };

const LEAST_END = 34;
// In half-dominoes. A larger end would touch the next row, or its neighbor at the hub.
const MOST_END = 1.65;
const LABEL_GAPS = [4, 12, 22, 34, 48, 64, 84];
const NUDGE = 12;
// Room for the arrow on a chip.
const INSET = 9;

const stageOf = ({ width, height }: Frame): Box => ({
  left: 0,
  top: 0,
  right: width,
  bottom: height,
});

const clearOf = (box: Box, others: Box[]): boolean => !others.some((other) => overlap(box, other));

export function placeEnd({ socket, away }: PlannedTrain, pose: Pose, frame: Frame): PlacedEnd {
  const side = clamp(LEAST_END * enlargement(), SOCKET * pose.scale, MOST_END * pose.scale);
  // An end that has outgrown its socket moves out, so as not to cover the last domino.
  const point = ahead(toScreen(socket, pose, frame), away, (side - SOCKET * pose.scale) / 2);
  const box = boxAround(point, side * (Math.abs(away.x) + Math.abs(away.y)));
  const needed = boxAround(point, Math.min(side, 60));
  const inView = contains(stageOf(frame), needed) && clearOf(needed, frame.covered);
  return { point, side, box, inView };
}

/**
 * For each train, the way from its end to a spot where its label covers nothing, if there is one.
 */
export function placeLabels(
  plan: Plan,
  sizes: Size[],
  pose: Pose,
  frame: Frame,
): (Point | undefined)[] {
  const ends = plan.trains.map((planned) => placeEnd(planned, pose, frame));
  const taken = [
    ...frame.covered,
    ...ends.map(({ box }) => box),
    ...plan.boxes.map((box) => boxOnScreen(box, pose, frame)),
  ];
  return ends.map((end, index) => {
    const { width, height } = sizes[index];
    const spot = spotsAround(end, plan.trains[index].angle, sizes[index])
      .map(({ x, y }) => ({ x: end.inView ? clamp(x, width / 2, frame.width - width / 2) : x, y }))
      .find((center) => {
        const whole = center.y >= height / 2 && center.y <= frame.height - height / 2;
        return (whole || !end.inView) && clearOf(boxAround(center, width, height), taken);
      });
    if (spot && end.inView) taken.push(boxAround(spot, width, height));
    return spot && { x: spot.x - end.point.x, y: spot.y - end.point.y };
  });
}

/** Nearest first, and of those, outwards first. */
function spotsAround({ point, box }: PlacedEnd, angle: number, { width, height }: Size): Point[] {
  const eighth = Math.PI / 4;
  return LABEL_GAPS.flatMap((gap) =>
    [0, 1, -1, 2, -2, 3, -3, 4].flatMap((turn) => {
      const way = headingOf((Math.round(angle / eighth) + turn) * eighth);
      const [across, down] = [Math.round(way.x), Math.round(way.y)];
      const reach = box.right - point.x + gap;
      const y = point.y + down * (reach + height / 2);
      // Off a corner, it lies over the end and runs away to one side.
      const asides = down ? [reach, width / 2 - reach, width / 2] : [reach + width / 2];
      return asides.map((aside) => ({ x: point.x + across * aside, y }));
    }),
  );
}

/**
 * The free spot along the stage's edge that is nearest to a point, and off the dominoes if it can be.
 */
export function placeChip(
  point: Point,
  { width, height }: Size,
  frame: Frame,
  taken: Box[],
  dominoes: Box[],
): { box: Box; clear: boolean } {
  const [left, top] = [width / 2 + INSET, height / 2 + INSET];
  const [right, bottom] = [frame.width - left, frame.height - top];
  const ideal = { x: clamp(point.x, left, right), y: clamp(point.y, top, bottom) };
  function nearestClearOf(obstacles: Box[]) {
    let best = { box: undefined as Box | undefined, detour: Infinity };
    function consider(x: number, y: number): void {
      const detour = (x - ideal.x) ** 2 + (y - ideal.y) ** 2;
      if (detour >= best.detour) return;
      const box = boxAround({ x, y }, width, height);
      if (clearOf(box, obstacles)) best = { box, detour };
    }
    consider(ideal.x, ideal.y);
    for (const y of [top, bottom]) for (let x = left; x <= right; x += NUDGE) consider(x, y);
    for (const x of [left, right]) for (let y = top; y <= bottom; y += NUDGE) consider(x, y);
    return best.box;
  }
  const clear = nearestClearOf([...taken, ...dominoes]);
  const box = clear ?? nearestClearOf(taken) ?? boxAround(ideal, width, height);
  return { box, clear: Boolean(clear) };
}

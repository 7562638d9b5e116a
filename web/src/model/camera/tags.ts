/**
 * Decides how each end shows on the screen: in its place, or else as a chip that points to it.
 *
 * A chip takes the free spot along the frame's edge that is nearest to its end. It keeps off the
 * controls, signs, labels and earlier chips, and if it can, off the dominoes too.
 */

import type { Box, Point, Size } from "@/model/geometry";
import { ahead, boxAround, centerOf, clamp, clearOf } from "@/model/geometry";
import type { Plan } from "@/model/layout/plan";
import type { Frame } from "./frame";
import type { Label } from "./labels";
import type { Pose } from "./pose";
import { boxOnScreen } from "./pose";
import { placeSign } from "./signs";

/** In pixels. A chip's `bearing` is the way to its end, in radians. */
export type Tag =
  | { kind: "sign"; point: Point; side: number }
  | { kind: "chip"; point: Point; bearing: number }
  | { kind: "hidden" };

type Circumstances = {
  /** Whether the camera is at rest. While it moves, a chip that dodged dominoes would dart about. */
  still: boolean;
  /** Whether the players' cards list the ends too. A chip then shows only if it is of use. */
  endsListed: boolean;
  /** The trains whose ends must show in any case. */
  wanted: string[];
};

/** The room that a chip takes, with its sign and its name. */
export const CHIP_PX = { width: 76, height: 72 };
// Room for the arrow on a chip.
const INSET_PX = 9;
// The edge is searched in these steps: few enough for every frame of a drag.
const STEP_PX = 12;

/** A tag for each of the plan's trains. */
export function placeTags(
  { plan, frame, labels }: { plan: Plan; frame: Frame; labels: Label[] },
  pose: Pose,
  { still, endsListed, wanted }: Circumstances,
): Tag[] {
  const ends = plan.trains.map((planned) => placeSign(planned, pose, frame));
  const dominoes = still ? plan.boxes.map((box) => boxOnScreen(box, pose, frame)) : [];
  const taken: Box[] = [...frame.controls];
  ends.forEach(({ inView, box, point }, index) => {
    const { offset, width, height } = labels[index];
    if (inView) taken.push(box);
    if (inView && offset) taken.push(boxAround(ahead(point, offset, 1), width, height));
  });

  return ends.map(({ point, side, inView }, index): Tag => {
    if (inView) return { kind: "sign", point, side };
    const { train } = plan.trains[index];
    const { box, clear } = placeChip(point, frame, taken, dominoes);
    const useful = wanted.includes(train.train) || (still && clear && train.open_to_you);
    if (endsListed && !useful) return { kind: "hidden" };
    taken.push(box);
    const middle = centerOf(box);
    const bearing = Math.atan2(point.y - middle.y, point.x - middle.x);
    return { kind: "chip", point: middle, bearing };
  });
}

/** `clear` says whether the chip covers nothing at all. */
function placeChip(end: Point, frame: Frame, taken: Box[], dominoes: Box[]) {
  const [width, height] = [CHIP_PX.width * frame.enlargement, CHIP_PX.height * frame.enlargement];
  const [left, top] = [width / 2 + INSET_PX, height / 2 + INSET_PX];
  const [right, bottom] = [frame.width - left, frame.height - top];
  const ideal = { x: clamp(end.x, left, right), y: clamp(end.y, top, bottom) };
  const spots = [ideal, ...pointsAround({ left, top, right, bottom })];
  const clear = nearestFree(spots, ideal, { width, height }, [...taken, ...dominoes]);
  const box = clear ?? nearestFree(spots, ideal, { width, height }, taken);
  return { box: box ?? boxAround(ideal, width, height), clear: Boolean(clear) };
}

function pointsAround({ left, top, right, bottom }: Box): Point[] {
  const points = [];
  for (const y of [top, bottom]) for (let x = left; x <= right; x += STEP_PX) points.push({ x, y });
  for (const x of [left, right]) for (let y = top; y <= bottom; y += STEP_PX) points.push({ x, y });
  return points;
}

function nearestFree(spots: Point[], ideal: Point, { width, height }: Size, obstacles: Box[]) {
  let best: Box | undefined;
  let least = Infinity;
  for (const spot of spots) {
    const detour = (spot.x - ideal.x) ** 2 + (spot.y - ideal.y) ** 2;
    if (detour >= least) continue;
    const box = boxAround(spot, width, height);
    if (clearOf(box, obstacles)) [best, least] = [box, detour];
  }
  return best;
}

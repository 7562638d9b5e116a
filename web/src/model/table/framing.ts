/** Chooses what the camera should take in. A pose's `scale` is pixels to a half-domino. */

import { enlargement } from "@/browser/settings";
import { lastMove, readMove } from "@/model/notation/moves";
import type { Turn } from "@/model/turn/turn";
import type { View } from "@/model/view";
import type { Box, Point } from "./geometry";
import { boxAround, centerOf, clamp, contains, overlap, union } from "./geometry";
import type { Plan } from "./plan";
import { boxesOf } from "./plan";
import { SOCKET } from "./track";

export type Pose = Point & { scale: number };

/** The stage and its controls. */
export type Frame = { width: number; height: number; covered: Box[] };

/** Its ends need room for their labels too. */
export type Sight = { boxes: Box[]; ends: Point[] };

export const FARTHEST = 6;
// Left to itself, the camera keeps the numbers large enough to read.
const LEAST_READABLE = 17;
const EASILY_READ = 28;
const CLOSEST_BY_ITSELF = 46;
const MARGIN_PX = 8;
// How far it may move off the middle to get something out from under a control.
const SHIFTS_PX = [0, 25, 55, 90, 130];

export const isRoomy = ({ width, height }: { width: number; height: number }) =>
  width > 560 && height > 400;

export const inView = (pose: Pose, { width, height }: Frame): Box =>
  boxAround(pose, width / pose.scale, height / pose.scale);

export const toScreen = ({ x, y }: Point, pose: Pose, { width, height }: Frame): Point => ({
  x: (x - pose.x) * pose.scale + width / 2,
  y: (y - pose.y) * pose.scale + height / 2,
});

export const boxOnScreen = (box: Box, pose: Pose, frame: Frame): Box =>
  boxAround(
    toScreen(centerOf(box), pose, frame),
    (box.right - box.left) * pose.scale,
    (box.bottom - box.top) * pose.scale,
  );

const everything = ({ boxes, trains }: Plan): Sight => ({
  boxes,
  ends: trains.map(({ socket }) => socket),
});

export function wholeTable(plan: Plan, frame: Frame): Pose {
  const closest = Math.min(CLOSEST_BY_ITSELF, frame.height / 14, frame.width / 13) * enlargement();
  const pose = poseFor(everything(plan), plan, frame, Math.max(EASILY_READ, closest), FARTHEST);
  return pose ?? { ...centerOf(plan.bounds), scale: FARTHEST };
}

/**
 * The whole table while it stays readable, and after that the ends that matter now.
 * @param present It is kept if it will do.
 * @param steered Whether the player chose it. Then it changes as little as it can.
 */
export function nextPose(
  { view, turn, plan, frame }: { view: View; turn: Turn; plan: Plan; frame: Frame },
  present: Pose | null,
  steered: boolean,
): Pose {
  const readable = LEAST_READABLE * enlargement() ** 2;
  if (!present || !steered || view.result) {
    const whole = wholeTable(plan, frame);
    const willDo = present && present.scale > 0.85 * whole.scale;
    const pose = willDo && shows(everything(plan), present, frame) ? present : whole;
    if (view.result || pose.scale >= readable) return pose;
  }
  const most = present && steered ? present.scale : EASILY_READ * enlargement();
  for (const sight of worthSeeing(view, turn, plan)) {
    if (present && shows(sight, present, frame)) return present;
    const pose = poseFor(sight, plan, frame, most, Math.min(most, readable));
    if (pose) return pose;
  }
  return present ?? { x: 0, y: 0, scale: readable };
}

/** What to take in, and then what to settle for if that is too much. */
function worthSeeing(view: View, turn: Turn, plan: Plan): Sight[] {
  const { spotlight } = view;
  const lit = plan.trains.find(({ train }) => train.train === spotlight?.train);
  const litDomino = lit?.dominoes[spotlight?.index ?? -1];
  if (litDomino) return [{ boxes: [boxAround(litDomino.center, 5)], ends: [] }];
  const picked = spotlight?.train || view.ghost || turn.target;
  const offered = picked ? [picked] : turn.offers.map((move) => move.train);
  const playable = view.legal.map(readMove).flatMap(({ laid, train }) => (laid ? [train] : []));
  const latest = lastMove(view);
  const passed = latest?.verb === "passes" ? String(latest.seat) : "";
  const action = view.open_double ?? (latest?.train || passed);
  const choices = offered.length
    ? [offered, offered.slice(0, 1)]
    : [[...playable, action], playable, ...[...playable, action].map((name) => [name])];
  return choices
    .map((names) => plan.trains.filter(({ train }) => names.includes(train.train)))
    .filter((trains) => trains.length)
    .map((trains) => ({
      boxes: trains.flatMap(({ dominoes }) => dominoes.slice(-1).flatMap(boxesOf)),
      ends: trains.map(({ socket }) => socket),
    }));
}

function roomFor({ boxes, ends }: Sight, scale: number, frame: Frame): Box[] {
  const [wide, high] = isRoomy(frame) ? [150, 60] : [56, 52];
  const side = (pixels: number) => Math.max(SOCKET, (pixels * enlargement()) / scale);
  return [...boxes, ...ends.map((end) => boxAround(end, side(wide), side(high)))];
}

const isCovered = (box: Box, pose: Pose, frame: Frame): boolean =>
  frame.covered.some((control) => overlap(control, boxOnScreen(box, pose, frame)));

function shows(sight: Sight, pose: Pose, frame: Frame): boolean {
  const seen = inView(pose, frame);
  return roomFor(sight, pose.scale, frame).every(
    (box) => contains(seen, box) && !isCovered(box, pose, frame),
  );
}

/**
 * The closest pose that shows a sight, near the table's middle, and if it can with no domino under a control.
 */
function poseFor(
  sight: Sight,
  plan: Plan,
  frame: Frame,
  most: number,
  least: number,
): Pose | undefined {
  for (let scale = most; scale >= least; scale *= 0.97) {
    const { left, top, right, bottom } = union(roomFor(sight, scale, frame));
    const reachX = (frame.width / 2 - MARGIN_PX) / scale;
    const reachY = (frame.height / 2 - MARGIN_PX) / scale;
    if (right - left > 2 * reachX || bottom - top > 2 * reachY) continue;
    const middle = centerOf(plan.bounds);
    const x = clamp(middle.x, right - reachX, left + reachX);
    const y = clamp(middle.y, bottom - reachY, top + reachY);
    const poses = SHIFTS_PX.flatMap((pixels) => {
      const shift = pixels / scale;
      return [
        { x, y: Math.min(y + shift, top + reachY), scale },
        { x: Math.max(x - shift, right - reachX), y, scale },
        { x: Math.min(x + shift, left + reachX), y, scale },
      ];
    }).filter((shifted) => shows(sight, shifted, frame));
    const tidy = poses.find((pose) => !plan.boxes.some((box) => isCovered(box, pose, frame)));
    if (poses.length) return tidy ?? poses[0];
  }
  return undefined;
}

/**
 * Places a chip for each end that is out of view, on the spot where its train last leaves the view.
 *
 * Chip by chip, each takes the free spot nearest to that one. A train that is wholly out of view
 * goes last, and aims for the edge in the direction of its end. Where the chips would crowd the
 * frame, or push one another from their trains, they are all tried again in a smaller form.
 */

import type { TrainView } from "@/api/types";
import type { Box, Point, Size } from "@/model/geometry";
import { ahead, boxAround, centerOf, clamp, clearOf, gapTo, grown } from "@/model/geometry";
import type { Frame } from "./frame";
import { isRoomy } from "./frame";
import type { Brevity, MeasureName } from "./names";
import { LETTERS, SHORT } from "./names";

/** An end that is out of view, in pixels. */
export type Stray = {
  end: Point;
  /** The line through its train, from the hub to the end. */
  path: Point[];
  train: TrainView;
};

/** In pixels. `side` is its sign's. It has no room for a name if `fontSize` is 0. */
export type Chip = Form & { box: Box };

type Form = { side: number; fontSize: number; brevity: Brevity };

// By judgment. Even the smallest makes a chip that a finger can hit.
const FORMS = {
  roomy: { side: 44, fontSize: 16 },
  small: { side: 36, fontSize: 16, brevity: SHORT },
  least: { side: 36, fontSize: 16, brevity: LETTERS },
  bare: { side: 36, fontSize: 0, brevity: LETTERS },
} as const;
// A chip's parts, as `table.css` sets them.
const PADDING_PX = 4;
const NAME_EMS = { height: 1.15, longest: 6.5 };
// Between a chip and whatever is beside it, and room for its arrow at the frame's edge.
const GAP_PX = 4;
const INSET_PX = 8;
// Chips with more than a few letters may cover no more than this share of the frame.
const MOST_COVERED = 0.3;
// A chip would sooner go this many times as far along the edge as away from it, over the play.
const INWARD_COST = 3;
// But if its train is in view, keeping in touch with that counts instead, and for this much.
const GAP_COST = 10;
// A chip that is farther than this from where its train leaves has been pushed away.
const BESIDE_PX = 30;
// About the height of a label.
const LABEL_PX = 34;
// A train is searched in these steps for the spot where it leaves.
const STEP_PX = 6;

/**
 * @param controls What hides the table.
 * @param signs The ends that are in view.
 * @param station The station, if it is in view. A chip covers it only if there is no other room.
 */
export function placeChips(
  strays: Stray[],
  frame: Frame,
  controls: Box[],
  signs: Box[],
  station: Box[],
  measureName: MeasureName,
): Chip[] {
  // A train that shows only in the slit between a control and the edge has left already.
  const corners = controls.map((box) => ({ ...grown(box, INSET_PX), top: box.top }));
  const exits = strays.map(({ path }) => exitOf(path, frame, corners));
  const aims = strays.map(({ end }, index) => exits[index] ?? edgeToward(end, frame));
  const order = [...strays.keys()].sort((a, b) => Number(!exits[a]) - Number(!exits[b]));
  const roomForLabels = signs.map((sign) => grown(sign, LABEL_PX));

  /** @param tight Whether room is too short to leave any for labels. */
  function placeAs(form: Form, tight = false) {
    const taken = [...controls, ...signs];
    const chips: Chip[] = [];
    let [covered, pushed, free] = [0, 0, true];
    for (const index of order) {
      const [aim, exit] = [aims[index], exits[index]];
      const size = sizeFor(form, measureName(strays[index].train, form.brevity));
      const beside = (...boxes: Box[]) => nearestFree(aim, size, frame, boxes, Boolean(exit));
      // A chip that has no train to stay by can also keep out of the labels' way.
      const polite = exit || tight ? undefined : beside(...taken, ...station, ...roomForLabels);
      const found = polite ?? beside(...taken, ...station);
      const box = found ?? beside(...taken) ?? (beside() as Box);
      chips[index] = { ...form, box };
      taken.push(box);
      covered += (size.width * size.height) / (frame.width * frame.height);
      if (exit && gapTo(box, exit) > BESIDE_PX) pushed++;
      free &&= Boolean(found);
    }
    return { chips, pushed, fit: free && (covered <= MOST_COVERED || form === FORMS.least) };
  }

  const { side, fontSize } = isRoomy(frame) ? FORMS.roomy : FORMS.small;
  const { enlargement } = frame;
  const wanted = { ...FORMS.small, side: side * enlargement, fontSize: fontSize * enlargement };
  let best: Chip[] | undefined;
  let fewestPushed = Infinity;
  for (const form of [wanted, FORMS.small, FORMS.least]) {
    const { chips, pushed, fit } = placeAs(form);
    if (fit && pushed < fewestPushed) [best, fewestPushed] = [chips, pushed];
    if (!fewestPushed) break;
  }
  if (best) return best;
  const { chips, fit } = placeAs(FORMS.least, true);
  return fit ? chips : placeAs(FORMS.bare, true).chips;
}

const sizeFor = ({ side, fontSize }: Form, nameEms: number): Size => ({
  width: Math.max(side, fontSize * Math.min(nameEms, NAME_EMS.longest) + 2) + 2 * PADDING_PX,
  height: side + fontSize * NAME_EMS.height + 2 * PADDING_PX,
});

/** The last point of a line that can be seen, if any can. */
function exitOf(path: Point[], { width, height }: Size, controls: Box[]): Point | undefined {
  const seen = (point: Point) =>
    Math.min(point.x, point.y, width - point.x, height - point.y) >= 0 &&
    clearOf(boxAround(point, 0), controls);
  for (let index = path.length - 1; index > 0; index--) {
    const [from, to] = [path[index], path[index - 1]];
    const back = { x: to.x - from.x, y: to.y - from.y };
    const steps = Math.ceil(Math.hypot(back.x, back.y) / STEP_PX);
    for (let step = 0; step < steps; step++) {
      const point = ahead(from, back, step / steps);
      if (seen(point)) return point;
    }
  }
  return undefined;
}

/** Where the frame's edge is crossed on the way from its middle to a point. */
function edgeToward(point: Point, { width, height }: Size): Point {
  const middle = { x: width / 2, y: height / 2 };
  const way = { x: point.x - middle.x, y: point.y - middle.y };
  return ahead(middle, way, Math.min(1, middle.x / Math.abs(way.x), middle.y / Math.abs(way.y)));
}

/**
 * The box in the frame that is nearest to `aim` and clear of all that is taken. On each axis its
 * middle is either at the aim or flush against something, so only those places are tried.
 */
function nearestFree(
  aim: Point,
  { width, height }: Size,
  frame: Size,
  taken: Box[],
  onTrain: boolean,
) {
  const obstacles = taken.map((box) => grown(box, GAP_PX / 2));
  const places = (at: number, length: number, room: number, sides: number[][]) => {
    const reach = (length + GAP_PX) / 2;
    const flush = sides.flatMap(([near, far]) => [near - reach, far + reach]);
    const least = length / 2 + INSET_PX;
    return [at, ...flush].map((place) => clamp(place, least, room - least));
  };
  const across = obstacles.map(({ left, right }) => [left, right]);
  const down = obstacles.map(({ top, bottom }) => [top, bottom]);
  const ys = places(aim.y, height, frame.height, down);
  const xs = places(aim.x, width, frame.width, across);
  const aimed = { x: xs[0], y: ys[0] };
  const depthOf = depthFrom(aimed, frame, Math.max(width, height));
  let best: Box | undefined;
  let least = Infinity;
  for (const x of xs)
    for (const y of ys) {
      const box = boxAround({ x, y }, width, height);
      const astray = onTrain
        ? GAP_COST * gapTo(box, aim)
        : INWARD_COST * Math.max(0, depthOf({ x, y }) - depthOf(aimed));
      const detour = (x - aim.x) ** 2 + (y - aim.y) ** 2 + astray ** 2;
      if (detour < least && clearOf(box, obstacles)) [best, least] = [box, detour];
    }
  return best;
}

/** Measures how far a point is from the frame's edge: the one nearest to `aim`, or either at a corner. */
function depthFrom(aim: Point, { width, height }: Size, corner: number) {
  const depths = ({ x, y }: Point) => [x, y, width - x, height - y];
  const near = depths(aim).map((depth, _, all) => depth <= Math.min(...all) + corner);
  return (point: Point) => Math.min(...depths(point).filter((_, edge) => near[edge]));
}

/** The arrow on a chip's rim: its place, from the chip's middle, and the way to the end in radians. */
export function arrowOf({ box }: Chip, end: Point) {
  const middle = centerOf(box);
  const way = { x: end.x - middle.x, y: end.y - middle.y };
  const bearing = Math.atan2(way.y, way.x);
  const [x, y] = [Math.cos(bearing), Math.sin(bearing)];
  const reach = Math.min(
    (box.right - middle.x) / Math.abs(x),
    (box.bottom - middle.y) / Math.abs(y),
  );
  return { x: x * reach, y: y * reach, bearing };
}

/**
 * Finds room beside each end for the label that says whose train it is (greedy label placement).
 *
 * Train by train, a label takes the first spot that covers no domino, sign, chip, control or other
 * label, and is nearer to its own end than to any other. The spots lie in eight directions, in ever
 * wider rings. All are first placed at their briefest, and then lengthened as far as there is room,
 * so that no long name crowds out a neighbor's. One that finds no room at all is left out.
 */

import type { TrainView } from "@/api/types";
import type { Box, Point, Size } from "@/model/geometry";
import { ahead, boxAround, clamp, clearOf, gapTo, headingOf } from "@/model/geometry";
import type { Plan } from "@/model/layout/plan";
import { showsLocomotive } from "@/model/notation/moves";
import type { View } from "@/model/view";
import type { Frame } from "./frame";
import { isRoomy } from "./frame";
import type { Brevity, MeasureName } from "./names";
import { LETTERS, SHORT, WHOLE } from "./names";
import type { Pose } from "./pose";
import { boxOnScreen } from "./pose";
import type { Sign } from "./signs";
import { placeSign } from "./signs";
import type { Overlay } from "./tags";
import { placeTags } from "./tags";

/** In pixels. */
export type Label = Size & {
  fontSize: number;
  brevity: Brevity;
  /** From its end's middle to its own. There is none if it found no room. */
  offset?: Point;
};

// A label's parts, in ems, as `table.css` sets them.
const EMS = { height: 1.6, padding: 1, locomotive: 2.2, word: 3.3, longestName: 11 };
// By judgment, the type grows with the dominoes, but stays readable and never dwarfs them.
const FONT_PX = { perScale: 0.55, least: 17, most: 22, onPhone: 16 };
// The rings' distances from the sign. Any farther, and it would be unclear whose label it was.
const GAPS_PX = [4, 12, 22, 34, 48, 64, 84];
// A label goes at most this much farther from its end for the sake of a longer name.
const FARTHER_PX = 32;
// In eighths of a turn from straight out, where the table is likeliest to be empty.
const TURNS = [0, 1, -1, 2, -2, 3, -3, 4];
// In heights of a label.
const SLIDES = [0, 0.4, -0.4, 0.8, -0.8];
// Keeps a label off the very edge of the frame.
const MARGIN_PX = 3;
const EIGHTH = Math.PI / 4;

/** A label for each of the plan's trains. */
export function placeLabels(
  { view, plan, frame }: { view: View; plan: Plan; frame: Frame },
  pose: Pose,
  measureName: MeasureName,
): Label[] {
  const roomy = isRoomy(frame);
  const growing = clamp(pose.scale * FONT_PX.perScale, FONT_PX.least, FONT_PX.most);
  const usualSize = (roomy ? growing : FONT_PX.onPhone) * frame.enlargement;
  function sized(train: TrainView, brevity: Brevity): Label {
    const ems =
      Math.min(EMS.longestName, measureName(train, brevity)) +
      EMS.padding +
      (showsLocomotive(view, train) ? EMS.locomotive : 0) +
      train.waiting.length * EMS.word;
    const fontSize = brevity === LETTERS ? FONT_PX.onPhone : usualSize;
    return { fontSize, brevity, width: ems * fontSize, height: EMS.height * fontSize };
  }
  const { controls, tags } = placeTags({ plan, frame }, pose, measureName);
  const ends = plan.trains.map((planned) => placeSign(planned, pose, frame));
  const inView = ends.filter((end) => end.inView);
  const taken = [
    ...controls,
    ...tags.map(({ box }) => box),
    ...plan.boxes.map((box) => boxOnScreen(box, pose, frame)),
  ];
  const labels = plan.trains.map(({ train }) => sized(train, LETTERS));
  const boxes: (Box | undefined)[] = [];

  /** Gives a train this label instead of its present one, if there is a spot for it about as near. */
  function tryLabel(index: number, label: Label) {
    const [end, present] = [ends[index], boxes[index]];
    const around = spotsAround(end, plan.trains[index].angle, label);
    // An end that is out of view gets a spot too, in case a drag brings it in.
    const spots = end.inView ? keptInFrame(around, label, frame) : around;
    const others = boxes.flatMap((box, other) =>
      box && other !== index && ends[other].inView ? box : [],
    );
    const farthest = present ? gapTo(present, end.point) + FARTHER_PX : Infinity;
    for (const spot of spots) {
      const box = boxAround(spot, label.width, label.height);
      const gap = gapTo(box, end.point);
      if (gap > farthest || !clearOf(box, others) || !clearOf(box, taken)) continue;
      if (inView.some(({ point }) => gapTo(box, point) < gap)) continue;
      labels[index] = { ...label, offset: ahead(spot, end.point, -1) };
      boxes[index] = box;
      return;
    }
  }

  for (const brevity of [LETTERS, SHORT, WHOLE] as const)
    plan.trains.forEach(({ train }, index) => {
      if (brevity !== WHOLE || (roomy && measureName(train, WHOLE) <= EMS.longestName))
        tryLabel(index, sized(train, brevity));
    });
  return labels;
}

/**
 * Which labels show while the camera moves. They were placed for where it will rest and ride with
 * their ends, so on the way one may meet a chip, a sign or another label.
 */
export function labelsInTheClear(labels: Label[], { tags, controls }: Overlay): boolean[] {
  const taken = [...controls, ...tags.map(({ box }) => box)];
  return labels.map(({ offset, width, height }, index) => {
    if (!offset || tags[index].kind === "chip") return false;
    const box = boxAround(ahead(tags[index].point, offset, 1), width, height);
    const clear = clearOf(box, taken);
    if (clear) taken.push(box);
    return clear;
  });
}

/** A spot that sticks out of the frame slides in. */
const keptInFrame = (spots: Point[], { width, height }: Size, frame: Frame): Point[] =>
  spots.map(({ x, y }) => ({
    x: clamp(x, width / 2 + MARGIN_PX, frame.width - width / 2 - MARGIN_PX),
    y: clamp(y, height / 2, frame.height - height / 2),
  }));

/** The nearest come first, and among those, the ones that lie outward. */
function spotsAround({ point, box }: Sign, angle: number, { width, height }: Size): Point[] {
  return GAPS_PX.flatMap((gap) =>
    TURNS.flatMap((turn) => {
      const way = headingOf((Math.round(angle / EIGHTH) + turn) * EIGHTH);
      const [across, down] = [Math.round(way.x), Math.round(way.y)];
      const reach = box.right - point.x + gap;
      const y = point.y + down * (reach + height / 2);
      // Beside the sign, it may slide up or down a little.
      const x = point.x + across * (reach + width / 2);
      if (!down) return SLIDES.map((slide) => ({ x, y: y + slide * height }));
      // At a corner, it lies above or below the sign, and sticks out to that side by more or less.
      const asides = across ? [reach, width / 2 - reach, width / 2] : [0];
      return asides.map((aside) => ({ x: point.x + across * aside, y }));
    }),
  );
}

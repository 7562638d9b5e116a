/**
 * Decides how each end shows on the screen: as a sign in its place, or else as a chip (chips.ts).
 * The map gives way to any end that comes under it.
 */

import type { Box, Point } from "@/model/geometry";
import { boxAround, centerOf, clearOf, contains, ORIGIN } from "@/model/geometry";
import type { Plan } from "@/model/layout/plan";
import type { Chip } from "./chips";
import { arrowOf, placeChips } from "./chips";
import type { Frame } from "./frame";
import type { MeasureName } from "./names";
import type { Pose } from "./pose";
import { boxOnScreen, inView, toScreen } from "./pose";
import type { Sign } from "./signs";
import { placeSign } from "./signs";

/** In pixels. */
export type Tag =
  | ({ kind: "sign" } & Sign)
  | ({ kind: "chip"; point: Point; arrow: Point & { bearing: number } } & Chip);

export type Overlay = {
  /** One for each of the plan's trains. */
  tags: Tag[];
  showsMap: boolean;
  /** The controls that show. */
  controls: Box[];
};

export function placeTags(
  { plan, frame }: { plan: Plan; frame: Frame },
  pose: Pose,
  measureName: MeasureName,
): Overlay {
  const ends = plan.trains.map((planned) => placeSign(planned, pose, frame));
  const [map, buttons] = frame.controls;
  const showsMap = clearOf(
    map,
    ends.map(({ box }) => box),
  );
  const controls = showsMap ? [map, buttons] : [buttons];
  const strays = plan.trains.flatMap(({ train, path }, index) => {
    if (ends[index].inView) return [];
    const onScreen = path.map((point) => toScreen(point, pose, frame));
    return { end: ends[index].point, path: onScreen, train };
  });
  const signs = ends.filter((end) => end.inView).map(({ box }) => box);
  // The station is about half as wide as its hub. Once the frame cuts into it, chips may too.
  const well = boxOnScreen(boxAround(ORIGIN, plan.hubRadius, plan.hubRadius / 2), pose, frame);
  const station = contains(inView(pose, frame), boxAround(ORIGIN, 2, 1)) ? [well] : [];
  const chips = placeChips(strays, frame, controls, signs, station, measureName);
  const tags = ends.map((end): Tag => {
    const chip = !end.inView && chips.shift();
    if (!chip) return { kind: "sign", ...end };
    return { kind: "chip", ...chip, point: centerOf(chip.box), arrow: arrowOf(chip, end.point) };
  });
  return { tags, showsMap, controls };
}

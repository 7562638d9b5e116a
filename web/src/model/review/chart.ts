/** The geometry of a game's chart: its two lines, and the pins that mark its worst moments. */

import type { Point } from "@/model/geometry";
import type { Moments } from "./moments";

export const CHART_HEIGHT = 280;
/** A pin is as wide as a finger needs. `.pin` in review.css has the same size. */
export const PIN_PX = 44;

/** Where a pin may stand, in pin widths from its point, the nearest first. */
const OFFSETS = [0, -0.5, 0.5, -1, 1, -2, 2]
  .flatMap((across) => [-0.7, 0.7, -1.75, 1.75, -2.8, 2.8].map((down) => [across, down]))
  .sort((a, b) => Math.hypot(...a) - Math.hypot(...b));

export const luckLine = ({ luck }: Moments): number[][] => [
  [0, 0],
  ...luck.map(({ along, total }) => [along, total]),
];

/** A step line: it is level between choices, and goes on as far as the line of luck. */
export function choicesLine({ choices, luck }: Moments): number[][] {
  const steps = choices.flatMap(({ along, total, change }) => [
    [along, total - change],
    [along, total],
  ]);
  const end = Math.max(luck.at(-1)?.along ?? 0, choices.at(-1)?.along ?? 0);
  return [[0, 0], ...steps, [end, choices.at(-1)?.total ?? 0]];
}

/**
 * Greedy label placement: each pin in turn takes the nearest place that is inside the chart and
 * clear of the pins before it. If there is none, it stands on its point.
 */
export function placePins(points: Point[], left: number, right: number): Point[] {
  const pins: Point[] = [];
  const isInside = ({ x, y }: Point) =>
    x > left && x <= right && y > PIN_PX / 3 && y < CHART_HEIGHT - PIN_PX;
  const isClear = ({ x, y }: Point) =>
    pins.every((pin) => Math.max(Math.abs(pin.x - x), Math.abs(pin.y - y)) >= PIN_PX);
  for (const point of points) {
    const places = OFFSETS.map(([across, down]) => ({
      x: point.x + across * PIN_PX,
      y: point.y + down * PIN_PX,
    }));
    pins.push(places.find((place) => isInside(place) && isClear(place)) ?? point);
  }
  return pins;
}

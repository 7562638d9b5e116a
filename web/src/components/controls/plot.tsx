/** The frame of a line chart: its size, its grid, and the labels of its axes. */

import type { ComponentChildren } from "preact";
import { useSize } from "@/browser/hooks";
import "./plot.css";

const MARGIN = { top: 14, bottom: 30, left: 46 };
const GRID_STEPS = [1, 2, 5, 10, 20, 25, 50, 100, 200, 250, 500, 1000, 2000, 5000, 10_000, 50_000];
const MOST_GRID_LINES = 5;

/** A place along the foot, and its name. */
export type Tick = [number, string | number];

export type Scales = {
  x: (along: number) => number;
  y: (value: number) => number;
};

export function Plot({
  label,
  values,
  length,
  ticks,
  draw,
  over,
  ...looks
}: {
  /** What it shows, for those who can't see it. */
  label: string;
  /** The grid takes in all of them, and zero. */
  values: number[];
  /** The length of the axis along the foot, which starts at 0. */
  length: number;
  ticks: Tick[];
  draw: (scales: Scales) => ComponentChildren;
  /** What lies on top, outside the picture. */
  over?: (scales: Scales) => ComponentChildren;
  format?: (value: number) => string;
  height?: number;
  /** Pixels left free at the right. */
  spare?: number;
}) {
  const { format = String, height = 240, spare = 16 } = looks;
  const [ref, { width }] = useSize();
  const grid = gridFor(values);
  const [low, high] = [grid[0], grid[grid.length - 1]];
  const [right, floor] = [width - spare, height - MARGIN.bottom];
  const { x, y }: Scales = {
    x: (along) => MARGIN.left + ((right - MARGIN.left) * along) / length,
    y: (value) => floor - ((floor - MARGIN.top) * (value - low)) / (high - low),
  };
  return (
    <div ref={ref} class="plot">
      {width > 0 && (
        <>
          <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label={label}>
            {grid.map((value) => (
              <>
                <path
                  class={value ? "grid" : "grid zero"}
                  d={`M${MARGIN.left} ${y(value)}H${right}`}
                />
                <text x={MARGIN.left - 8} y={y(value) + 5} text-anchor="end">
                  {format(value)}
                </text>
              </>
            ))}
            {uncrowded(ticks, x).map(([along, name]) => (
              <text x={x(along)} y={height - 6} text-anchor="middle">
                {name}
              </text>
            ))}
            {draw({ x, y })}
          </svg>
          {over?.({ x, y })}
        </>
      )}
    </div>
  );
}

/** Drops ticks whose names would overlap. The last one always stays. */
function uncrowded(ticks: Tick[], x: Scales["x"]): Tick[] {
  const room = 8 + 9 * Math.max(...ticks.map(([, name]) => `${name}`.length));
  const kept: Tick[] = [];
  for (const tick of [...ticks].reverse())
    if (!kept.length || x(kept[0][0]) - x(tick[0]) >= room) kept.unshift(tick);
  return kept;
}

function gridFor(values: number[]) {
  const least = Math.min(0, ...values);
  const most = Math.max(least ? 0 : 1, ...values);
  const step = GRID_STEPS.find((size) => (most - least) / size <= MOST_GRID_LINES) ?? most - least;
  const [first, last] = [Math.floor(least / step), Math.ceil(most / step)];
  return Array.from({ length: last - first + 1 }, (_, line) => (first + line) * step);
}

/** The `points` attribute of a polyline. */
export const pointsOf = (points: number[][], { x, y }: Scales): string =>
  points.map(([along, value]) => `${x(along)},${y(value)}`).join(" ");

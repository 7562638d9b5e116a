/** The frame of a line chart: its size, its grid, and the labels of its axes. */

import type { ComponentChildren } from "preact";
import { useSize } from "@/browser/hooks";
import { gridFor, type Tick, uncrowded } from "@/model/plot/axes";
import "./plot.css";

const MARGIN = { top: 14, bottom: 30, left: 46 };

/** These turn a position on each axis into pixels. */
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
  format = String,
  height = 240,
  spare = 16,
}: {
  /** What it shows, for those who can't see it. */
  label: string;
  /** The vertical axis spans all of these, and zero. */
  values: number[];
  /** The length of the horizontal axis, which starts at 0. */
  length: number;
  ticks: Tick[];
  draw: (scales: Scales) => ComponentChildren;
  /** HTML to lay over the picture, such as buttons. */
  over?: (scales: Scales) => ComponentChildren;
  /** Words a value of the vertical axis. */
  format?: (value: number) => string;
  height?: number;
  /** Pixels left free at the right. */
  spare?: number;
}) {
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

/** The `points` attribute of a polyline. */
export const pointsOf = (points: number[][], { x, y }: Scales): string =>
  points.map(([along, value]) => `${x(along)},${y(value)}`).join(" ");

/** The axes of a line chart: the values of its grid lines, and which labels fit along its foot. */

const GRID_STEPS = [1, 2, 5, 10, 20, 25, 50, 100, 200, 250, 500, 1000, 2000, 5000, 10_000, 50_000];
const MOST_STEPS = 5;
// Labels are not measured. These are generous widths, in pixels, for the chart's font.
const LETTER_WIDTH = 9;
const LABEL_GAP = 8;

/** A position on the horizontal axis, and its label. */
export type Tick = [along: number, label: string | number];

/** Round numbers, evenly spaced and in rising order, that take in zero and all the `values`. */
export function gridFor(values: number[]): number[] {
  const least = Math.min(0, ...values);
  // A chart of nothing but zeros still needs some height.
  const most = Math.max(least ? 0 : 1, ...values);
  const step = GRID_STEPS.find((size) => (most - least) / size <= MOST_STEPS) ?? most - least;
  const [first, last] = [Math.floor(least / step), Math.ceil(most / step)];
  return Array.from({ length: last - first + 1 }, (_, line) => (first + line) * step);
}

/** Drops the ticks whose labels would overlap. The last one always stays. */
export function uncrowded(ticks: Tick[], x: (along: number) => number): Tick[] {
  const room = LABEL_GAP + LETTER_WIDTH * Math.max(...ticks.map(([, label]) => `${label}`.length));
  const kept: Tick[] = [];
  for (const tick of [...ticks].reverse())
    if (!kept.length || x(kept[0][0]) - x(tick[0]) >= room) kept.unshift(tick);
  return kept;
}

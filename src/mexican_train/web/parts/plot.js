/** The frame of a line chart: its size, its grid, and the labels of its axes. */

import { html, needStyles, useSize } from "../ui.js";

needStyles("/web/styles/plot.css");

const MARGIN = { top: 14, bottom: 30, left: 46 };
const GRID_STEPS = [1, 2, 5, 10, 20, 25, 50, 100, 200, 250, 500, 1000, 2000, 5000, 10_000, 50_000];
const MOST_GRID_LINES = 5;

/**
 * @typedef {[number, string | number]} Tick A place along the foot, and its name.
 *
 * @typedef {object} Scales
 * @property {(along: number) => number} x
 * @property {(value: number) => number} y
 */

/**
 * @param {object} props
 * @param {string} props.label What it shows, for those who can't see it.
 * @param {number[]} props.values The grid takes in all of them, and zero.
 * @param {number} props.length Of the axis along the foot, which starts at 0.
 * @param {Tick[]} props.ticks
 * @param {(scales: Scales) => unknown} props.draw
 * @param {(scales: Scales) => unknown} [props.over] What lies on top, outside the picture.
 * @param {(value: number) => string} [props.format]
 * @param {number} [props.height]
 * @param {number} [props.spare] Pixels left free at the right.
 */
export function Plot({ label, values, length, ticks, draw, over, ...looks }) {
  const { format = String, height = 240, spare = 16 } = looks;
  const [ref, { width }] = useSize();
  const grid = gridFor(values);
  const [low, high] = [grid[0], grid[grid.length - 1]];
  const [right, floor] = [width - spare, height - MARGIN.bottom];
  /** @type {Scales} */
  const { x, y } = {
    x: (along) => MARGIN.left + ((right - MARGIN.left) * along) / length,
    y: (value) => floor - ((floor - MARGIN.top) * (value - low)) / (high - low),
  };
  return html`<div ref=${ref} class="plot">
    ${
      width > 0 &&
      html`<svg viewBox="0 0 ${width} ${height}" role="img" aria-label=${label}>
        ${grid.map(
          (
            value,
          ) => html`<path class=${value ? "grid" : "grid zero"} d="M${MARGIN.left} ${y(value)}H${right}" />
            <text x=${MARGIN.left - 8} y=${y(value) + 5} text-anchor="end">${format(value)}</text>`,
        )}
        ${uncrowded(ticks, x).map(([along, name]) => html`<text x=${x(along)} y=${height - 6} text-anchor="middle">${name}</text>`)}
        ${draw({ x, y })}
      </svg>
      ${over?.({ x, y })}`
    }
  </div>`;
}

/** @type {(ticks: Tick[], x: Scales["x"]) => Tick[]} Evenly, and keeping the last. */
function uncrowded(ticks, x) {
  const room = 8 + 9 * Math.max(...ticks.map(([, name]) => `${name}`.length));
  /** @type {Tick[]} */
  const kept = [];
  for (const tick of [...ticks].reverse())
    if (!kept.length || x(kept[0][0]) - x(tick[0]) >= room) kept.unshift(tick);
  return kept;
}

/** @param {number[]} values */
function gridFor(values) {
  const least = Math.min(0, ...values);
  const most = Math.max(least ? 0 : 1, ...values);
  const step = GRID_STEPS.find((size) => (most - least) / size <= MOST_GRID_LINES) ?? most - least;
  const [first, last] = [Math.floor(least / step), Math.ceil(most / step)];
  return Array.from({ length: last - first + 1 }, (_, line) => (first + line) * step);
}

/** @type {(points: number[][], scales: Scales) => string} For a polyline. */
export const pointsOf = (points, { x, y }) =>
  points.map(([along, value]) => `${x(along)},${y(value)}`).join(" ");

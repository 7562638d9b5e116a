/** Slides each domino from where it was, so that the eye can follow a change of order. */

import { prefersStillness, useLayoutEffect, useRef } from "../ui.js";

/** @import { Fit } from "./fit.js" */
/** @import { Place } from "./places.js" */

const SLIDE_MS = 180;

/** @type {(at: number, count: number, fit: Fit) => number[]} From the middle of the hand. */
const centreOf = (at, count, { wide, high, columns }) => [
  wide * ((at % columns) - (columns - 1) / 2),
  high * (Math.floor(at / columns) - (Math.ceil(count / columns) - 1) / 2),
];

/** @type {(ref: {current: HTMLElement | null}, cells: (Place | null)[], fit: Fit) => void} */
export function useSliding(ref, cells, fit) {
  const keys = cells.map((cell) => cell?.key);
  const before = useRef({ keys, fit });
  useLayoutEffect(() => {
    const old = before.current;
    before.current = { keys, fit };
    if (old.keys.join() === keys.join() || prefersStillness()) return;
    keys.forEach((key, at) => {
      const was = old.keys.indexOf(key);
      const [[x, y], [oldX, oldY]] = [
        centreOf(at, keys.length, fit),
        centreOf(was, old.keys.length, old.fit),
      ];
      if (was < 0 || (x === oldX && y === oldY)) return;
      const from = `translate(${oldX - x}px, ${oldY - y}px) scale(${old.fit.wide / fit.wide})`;
      ref.current
        ?.querySelector(`[data-place="${key}"]`)
        ?.animate({ transform: [from, "none"] }, { duration: SLIDE_MS, easing: "ease-out" });
    });
  });
}

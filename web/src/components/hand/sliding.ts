/** Slides each domino from where it was, so that the eye can follow a change of order. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { prefersStillness } from "@/browser/hooks";
import type { Fit } from "@/model/hand/fit";
import type { Place } from "@/model/hand/places";

const SLIDE_MS = 180;

/** From the middle of the hand. */
const centerOf = (at: number, count: number, { wide, high, columns }: Fit): number[] => [
  wide * ((at % columns) - (columns - 1) / 2),
  high * (Math.floor(at / columns) - (Math.ceil(count / columns) - 1) / 2),
];

export function useSliding(
  ref: { current: HTMLElement | null },
  cells: (Place | null)[],
  fit: Fit,
): void {
  const keys = cells.map((cell) => cell?.key);
  const before = useRef({ keys, fit });
  useLayoutEffect(() => {
    const old = before.current;
    before.current = { keys, fit };
    if (old.keys.join() === keys.join() || prefersStillness()) return;
    keys.forEach((key, at) => {
      const was = old.keys.indexOf(key);
      const [[x, y], [oldX, oldY]] = [
        centerOf(at, keys.length, fit),
        centerOf(was, old.keys.length, old.fit),
      ];
      if (was < 0 || (x === oldX && y === oldY)) return;
      const from = `translate(${oldX - x}px, ${oldY - y}px) scale(${old.fit.wide / fit.wide})`;
      ref.current
        ?.querySelector(`[data-place="${key}"]`)
        ?.animate({ transform: [from, "none"] }, { duration: SLIDE_MS, easing: "ease-out" });
    });
  });
}

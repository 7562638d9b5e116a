/** Slides each domino from where it was, so that the eye can follow a change of order. */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { prefersStillness } from "@/browser/hooks";
import type { Cell } from "@/model/hand/cells";
import { centerOfCell } from "@/model/hand/cells";
import type { Fit } from "@/model/hand/fit";

// Quick enough to keep up with a drag from cell to cell.
const SLIDE_MS = 180;

export function useSliding(hand: RefObject<HTMLElement>, cells: Cell[], fit: Fit) {
  const keys = cells.map((cell) => cell?.key);
  const before = useRef({ keys, fit });
  useLayoutEffect(() => {
    const old = before.current;
    before.current = { keys, fit };
    if (old.keys.join() === keys.join() || prefersStillness()) return;
    keys.forEach((key, index) => {
      if (!old.keys.includes(key)) return;
      const was = centerOfCell(old.keys.indexOf(key), old.keys.length, old.fit);
      const now = centerOfCell(index, keys.length, fit);
      if (was.x === now.x && was.y === now.y) return;
      const scale = old.fit.cellWidth / fit.cellWidth;
      const from = `translate(${was.x - now.x}px, ${was.y - now.y}px) scale(${scale})`;
      hand.current
        ?.querySelector(`[data-place="${key}"]`)
        ?.animate({ transform: [from, "none"] }, { duration: SLIDE_MS, easing: "ease-out" });
    });
  });
}

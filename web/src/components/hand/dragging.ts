/** Follows a domino that is dragged out of its place. Anything shorter than a drag is left to be a tap. */

import type { TargetedPointerEvent } from "preact";
import { WOBBLE_PX } from "@/browser/wobbles";
import type { Point } from "@/model/geometry";

export type Dragging = {
  onMove: (point: Point) => void;
  /** With no point if the drag was called off. */
  onEnd: (point: Point | null) => void;
};

// In a hand that scrolls, a finger that has rested this long drags instead of scrolling.
const HOLD_MS = 280;
// A domino that is held this near the hand's top or bottom scrolls it by so much on each frame.
const EDGE_PX = 22;
const SCROLL_PX = 7;

/** The event with which a finger or a mouse comes down on a domino. */
export type Press = TargetedPointerEvent<HTMLElement>;

export function watchForDrag(down: Press, hand: HTMLElement, { onMove, onEnd }: Dragging) {
  const listening = new AbortController();
  const { signal } = listening;
  // It is null until the press has become a drag.
  let point: Point | null = null;
  let frame = 0;

  function move({ pointerId, clientX: x, clientY: y }: PointerEvent) {
    if (pointerId !== down.pointerId) return;
    if (!point && Math.hypot(x - down.clientX, y - down.clientY) < WOBBLE_PX) return;
    if (!point) frame = requestAnimationFrame(scrollAtEdges);
    point = { x, y };
    onMove(point);
  }

  function scrollAtEdges() {
    frame = requestAnimationFrame(scrollAtEdges);
    if (!point) return;
    const [{ top, bottom }, before] = [hand.getBoundingClientRect(), hand.scrollTop];
    if (Math.abs(point.y - top) < EDGE_PX) hand.scrollTop -= SCROLL_PX;
    else if (point.y > bottom - EDGE_PX) hand.scrollTop += SCROLL_PX;
    if (hand.scrollTop !== before) onMove(point);
  }

  function finish(dropped: boolean) {
    listening.abort();
    cancelAnimationFrame(frame);
    if (point) onEnd(dropped ? point : null);
  }

  const end = ({ pointerId, type }: PointerEvent) =>
    pointerId === down.pointerId && finish(type === "pointerup");

  function preventScrollAfterHold(event: TouchEvent) {
    if (event.cancelable && event.timeStamp - down.timeStamp > HOLD_MS) event.preventDefault();
  }

  // A click then goes to the domino that was pressed, even if the mouse has slipped off it.
  down.currentTarget.setPointerCapture(down.pointerId);
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", end, { signal });
  addEventListener("pointercancel", end, { signal });
  addEventListener("resize", () => finish(false), { signal });
  addEventListener("keydown", ({ key }) => key === "Escape" && finish(false), { signal });
  hand.addEventListener("touchmove", preventScrollAfterHold, { signal, passive: false });
}

/** Follows a domino that is dragged out of its place. Anything shorter than a drag is left to be a tap. */

import { WOBBLE_PX } from "../wobbles.js";

/** @typedef {{x: number, y: number}} Point */

/**
 * @typedef {object} Dragging
 * @property {(point: Point) => void} onMove
 * @property {(point: Point | null) => void} onEnd With no point if the drag was called off.
 */

// In a hand that scrolls, a finger that has rested this long drags instead of scrolling.
const HOLD_MS = 280;
const [EDGE_PX, SCROLL_PX] = [22, 7];

/**
 * @param {PointerEvent} down
 * @param {HTMLElement} hand
 * @param {Dragging} handlers
 */
export function watchForDrag(down, hand, { onMove, onEnd }) {
  const listening = new AbortController();
  const { signal } = listening;
  /** @type {Point | null} */
  let point = null;
  let frame = 0;

  /** @param {PointerEvent} event */
  function move({ pointerId, clientX: x, clientY: y }) {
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

  /** @param {boolean} dropped */
  function finish(dropped) {
    listening.abort();
    cancelAnimationFrame(frame);
    if (point) onEnd(dropped ? point : null);
  }

  /** @param {PointerEvent} event */
  const end = ({ pointerId, type }) => pointerId === down.pointerId && finish(type === "pointerup");

  /** @param {TouchEvent} event */
  function holdStill(event) {
    if (event.cancelable && event.timeStamp - down.timeStamp > HOLD_MS) event.preventDefault();
  }

  // A click then goes to the domino that was pressed, even if the mouse has slipped off it.
  /** @type {Element} */ (down.currentTarget).setPointerCapture(down.pointerId);
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", end, { signal });
  addEventListener("pointercancel", end, { signal });
  addEventListener("resize", () => finish(false), { signal });
  addEventListener("keydown", ({ key }) => key === "Escape" && finish(false), { signal });
  hand.addEventListener("touchmove", holdStill, { signal, passive: false });
}

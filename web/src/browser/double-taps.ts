/** A double tap means one thing. Its second half must not hit whatever the first has uncovered. */

export const DOUBLE_TAP_MS = 400;
const SAME_SPOT_PX = 24;

export function forgiveDoubleTaps() {
  let first = { time: -Infinity, x: 0, y: 0, control: null as Element | null };
  function screen(event: MouseEvent) {
    const control = (event.target as Element).closest("button, a");
    // A key press is a click too, but one with no count.
    if (!event.detail || !control) return;
    const tap = { time: performance.now(), x: event.clientX, y: event.clientY, control };
    const soon = tap.time - first.time < DOUBLE_TAP_MS;
    const near = Math.hypot(tap.x - first.x, tap.y - first.y) < SAME_SPOT_PX;
    if (soon && near && control !== first.control) {
      event.preventDefault();
      event.stopPropagation();
    } else first = tap;
  }
  addEventListener("click", screen, { capture: true });
}

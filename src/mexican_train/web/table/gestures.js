/** Drag to look around, and pinch or scroll to zoom. */

/** @import { Camera } from "./camera.js" */
/** @import { Point } from "./geometry.js" */

// A hand that wobbles this far is still tapping.
const WOBBLE_PX = 10;
const PIXELS_A_LINE = 30;

/**
 * @param {HTMLElement} surface
 * @param {Camera} camera
 * @param {AbortSignal} signal Stops listening.
 */
export function steer(surface, camera, signal) {
  const fingers = /** @type {Map<number, Point>} */ (new Map());
  let dragging = false;

  /** @param {MouseEvent} event */
  function pointOf({ clientX, clientY }) {
    const { x, y } = surface.getBoundingClientRect();
    return { x: clientX - x, y: clientY - y };
  }

  function grip() {
    const [first, second = first] = [...fingers.values()];
    const middle = { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 };
    return { middle, span: Math.hypot(first.x - second.x, first.y - second.y) };
  }

  /** @param {PointerEvent} event */
  function press(event) {
    if (event.button) return;
    if (!fingers.size) dragging = false;
    fingers.set(event.pointerId, pointOf(event));
    camera.held = true;
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const [was, now] = [fingers.get(event.pointerId), pointOf(event)];
    if (!was) return;
    dragging ||= fingers.size > 1 || Math.hypot(now.x - was.x, now.y - was.y) > WOBBLE_PX;
    if (!dragging) return;
    const before = grip();
    fingers.set(event.pointerId, now);
    const after = grip();
    camera.dragAndZoom(before.middle, after.middle, before.span ? after.span / before.span : 1);
  }

  /** @param {PointerEvent} event */
  function release(event) {
    fingers.delete(event.pointerId);
    camera.held = fingers.size > 0;
  }

  /** @param {MouseEvent} event A drag that ends on a gold tag plays nothing. */
  function swallowClick(event) {
    if (dragging && event.detail) event.stopPropagation();
  }

  /** @param {WheelEvent} event A pinch on a trackpad comes as small steps with ctrlKey. */
  function scroll(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? PIXELS_A_LINE : 1);
    const rate = event.ctrlKey && Math.abs(pixels) < 50 ? 0.01 : 0.0015;
    camera.dragAndZoom(pointOf(event), pointOf(event), Math.exp(-pixels * rate));
  }

  surface.addEventListener("pointerdown", press, { signal });
  surface.addEventListener("click", swallowClick, { signal, capture: true });
  surface.addEventListener("wheel", scroll, { signal, passive: false });
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", release, { signal });
  addEventListener("pointercancel", release, { signal });
}

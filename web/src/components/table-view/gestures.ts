/** Drag or fling to look around, and pinch or scroll to zoom. The arrows, + and - do the same. */

import type { Point } from "@/model/table/geometry";
import type { Camera } from "./camera";

// A hand that wobbles this far is still tapping.
const WOBBLE_PX = 12;
const PIXELS_A_LINE = 30;
// A fling has the speed of the drag's last moments, so a finger that has stopped flings nothing.
const FLING_MS = 100;
const FASTEST_FLING = 3;
export const ZOOM_STEP = 1.35;

/** Pixels across, pixels down, and the zoom. */
const KEYS: Record<string, number[]> = {
  ArrowLeft: [120, 0, 1],
  ArrowRight: [-120, 0, 1],
  ArrowUp: [0, 120, 1],
  ArrowDown: [0, -120, 1],
  "+": [0, 0, ZOOM_STEP],
  "=": [0, 0, ZOOM_STEP],
  "-": [0, 0, 1 / ZOOM_STEP],
};

/** @param signal Stops listening. */
export function steer(surface: HTMLElement, camera: Camera, signal: AbortSignal) {
  const fingers = new Map() as Map<number, Point>;
  let trail = [] as (Point & { time: number })[];
  let dragging = false;

  function pointOf({ clientX, clientY }: MouseEvent) {
    const { x, y } = surface.getBoundingClientRect();
    return { x: clientX - x, y: clientY - y };
  }

  function grip() {
    const [first, second = first] = [...fingers.values()];
    const middle = { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 };
    return { middle, span: Math.hypot(first.x - second.x, first.y - second.y) };
  }

  /** A finger that catches a moving table taps nothing. */
  function press(event: PointerEvent) {
    if (event.button) return;
    if (!fingers.size) dragging = camera.coasting;
    fingers.set(event.pointerId, pointOf(event));
    camera.held = true;
    camera.stop();
  }

  function move(event: PointerEvent) {
    const was = fingers.get(event.pointerId);
    if (!was) return;
    const now = pointOf(event);
    dragging ||= fingers.size > 1 || Math.hypot(now.x - was.x, now.y - was.y) > WOBBLE_PX;
    if (!dragging) return;
    const before = grip();
    fingers.set(event.pointerId, now);
    const after = grip();
    trail = fingers.size > 1 ? [] : [...trail.slice(-30), { ...now, time: event.timeStamp }];
    camera.dragAndZoom(before.middle, after.middle, before.span ? after.span / before.span : 1);
  }

  function release(event: PointerEvent) {
    if (!fingers.delete(event.pointerId)) return;
    camera.held = fingers.size > 0;
    const recent = trail.filter(({ time }) => event.timeStamp - time < FLING_MS);
    trail = [];
    if (camera.held || recent.length < 2) return;
    const [first, last] = [recent[0], recent[recent.length - 1]];
    const [x, y] = [last.x - first.x, last.y - first.y];
    const time = Math.max(1, event.timeStamp - first.time, Math.hypot(x, y) / FASTEST_FLING);
    camera.fling({ x: x / time, y: y / time });
  }

  /** A drag that ends on a gold tag plays nothing. */
  function swallowClick(event: MouseEvent) {
    const onControl = (event.target as Element).closest(".camera-buttons");
    if (dragging && event.detail && !onControl) event.stopPropagation();
  }

  /** A pinch on a trackpad comes as small steps with ctrlKey. */
  function scroll(event: WheelEvent) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? PIXELS_A_LINE : 1);
    const rate = event.ctrlKey && Math.abs(pixels) < 50 ? 0.01 : 0.0015;
    camera.dragAndZoom(pointOf(event), pointOf(event), Math.exp(-pixels * rate));
  }

  /** With Ctrl or Cmd, + and - are the browser's own zoom. */
  function key(event: KeyboardEvent) {
    if (!(event.key in KEYS) || event.ctrlKey || event.metaKey || event.altKey) return;
    const [x, y, zoom] = KEYS[event.key];
    event.preventDefault();
    camera.step({ x, y }, zoom);
  }

  surface.addEventListener("pointerdown", press, { signal });
  surface.addEventListener("click", swallowClick, { signal, capture: true });
  surface.addEventListener("wheel", scroll, { signal, passive: false });
  surface.addEventListener("keydown", key, { signal });
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", release, { signal });
  addEventListener("pointercancel", release, { signal });
}

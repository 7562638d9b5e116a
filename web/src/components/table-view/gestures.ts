/** Drag or fling to look around, and pinch or scroll to zoom. The arrows, + and - do the same. */

import type { Trace } from "@/model/camera/pose";
import { flingOf } from "@/model/camera/pose";
import type { Point } from "@/model/geometry";
import type { Camera } from "./camera";

// A finger that wobbles this far is still tapping.
const TAP_SLOP_PX = 12;
// Some browsers count a wheel's turn in lines of text.
const PIXELS_A_LINE = 30;
// How many of a finger's latest positions are kept. It is more than a fling needs.
const TRAIL_LENGTH = 30;
// The rest were chosen by judgment. A pinch on a trackpad scrolls by far fewer pixels than a wheel.
const ZOOM_A_PIXEL = { wheel: 0.0015, pinch: 0.01 };
const LARGEST_PINCH_PX = 50;
const ARROW_PX = 120;
export const ZOOM_STEP = 1.35;

/** How each key moves the table: by so many pixels across and down, and by what zoom. */
const KEYS: Record<string, [x: number, y: number, zoom: number]> = {
  ArrowLeft: [ARROW_PX, 0, 1],
  ArrowRight: [-ARROW_PX, 0, 1],
  ArrowUp: [0, ARROW_PX, 1],
  ArrowDown: [0, -ARROW_PX, 1],
  "+": [0, 0, ZOOM_STEP],
  "=": [0, 0, ZOOM_STEP],
  "-": [0, 0, 1 / ZOOM_STEP],
};

/** Lets gestures on a surface move the camera, until `signal` is aborted. */
export function steer(surface: HTMLElement, camera: Camera, signal: AbortSignal) {
  const fingers = new Map<number, Point>();
  let trail: Trace[] = [];
  let dragging = false;

  function pointOf({ clientX, clientY }: MouseEvent) {
    const { x, y } = surface.getBoundingClientRect();
    return { x: clientX - x, y: clientY - y };
  }

  /** The middle of the first two fingers, and how far apart they are. */
  function pinch() {
    const [first, second = first] = [...fingers.values()];
    const middle = { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 };
    return { middle, span: Math.hypot(first.x - second.x, first.y - second.y) };
  }

  function press(event: PointerEvent) {
    if (event.button) return;
    // A finger that stops a moving table counts as a drag, so that it taps nothing.
    if (!fingers.size) dragging = camera.coasting;
    fingers.set(event.pointerId, pointOf(event));
    camera.held = true;
    camera.stop();
  }

  function move(event: PointerEvent) {
    const was = fingers.get(event.pointerId);
    if (!was) return;
    const now = pointOf(event);
    dragging ||= fingers.size > 1 || Math.hypot(now.x - was.x, now.y - was.y) > TAP_SLOP_PX;
    if (!dragging) return;
    const before = pinch();
    fingers.set(event.pointerId, now);
    const after = pinch();
    trail =
      fingers.size > 1 ? [] : [...trail.slice(-TRAIL_LENGTH), { ...now, time: event.timeStamp }];
    const zoom = before.span ? after.span / before.span : 1;
    camera.drag({ from: before.middle, to: after.middle, zoom });
  }

  function release(event: PointerEvent) {
    if (!fingers.delete(event.pointerId)) return;
    camera.held = fingers.size > 0;
    const velocity = flingOf(trail, event.timeStamp);
    trail = [];
    if (velocity && !camera.held) camera.fling(velocity);
  }

  /** A drag that ends on a gold button plays nothing. */
  function swallowClick(event: MouseEvent) {
    const onControl = event.target instanceof Element && event.target.closest(".camera-buttons");
    if (dragging && event.detail && !onControl) event.stopPropagation();
  }

  /** A pinch on a trackpad comes as small steps with ctrlKey. */
  function scroll(event: WheelEvent) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? PIXELS_A_LINE : 1);
    const pinched = event.ctrlKey && Math.abs(pixels) < LARGEST_PINCH_PX;
    const zoom = Math.exp(-pixels * (pinched ? ZOOM_A_PIXEL.pinch : ZOOM_A_PIXEL.wheel));
    camera.drag({ from: pointOf(event), to: pointOf(event), zoom });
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

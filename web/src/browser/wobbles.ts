/** An unsteady or a slow tap is still a tap, though browsers give up on both. */

/** A finger or a mouse must go this far before it drags. */
export const WOBBLE_PX = 20;
// Within these, every browser makes the click itself.
const [STEADY_PX, BRISK_MS] = [5, 400];

export function forgiveWobbles(signal: AbortSignal) {
  let press: { control: Element; x: number; y: number; time: number; reach: number } | null = null;
  const options = { capture: true, passive: true, signal };

  function begin({ target, touches, timeStamp }: TouchEvent) {
    const control = (target as Element).closest("button:enabled, a, label");
    const { clientX: x, clientY: y } = touches[0];
    // On the table itself, the camera decides what is a tap.
    const ours = control && touches.length === 1 && !control.closest(".stage.table");
    press = ours ? { control, x, y, time: timeStamp, reach: 0 } : null;
  }

  function stray({ changedTouches: [{ clientX, clientY }] }: TouchEvent) {
    if (press)
      press.reach = Math.max(press.reach, Math.hypot(clientX - press.x, clientY - press.y));
  }

  function end(event: TouchEvent) {
    stray(event);
    if (!press || press.reach >= WOBBLE_PX) return;
    if (press.reach < STEADY_PX && event.timeStamp - press.time < BRISK_MS) return;
    if (event.cancelable) event.preventDefault();
    const click = {
      bubbles: true,
      cancelable: true,
      detail: 1,
      clientX: press.x,
      clientY: press.y,
    };
    press.control.dispatchEvent(new MouseEvent("click", click));
  }

  function scrolled({ target }: Event) {
    if (press && (target as Node).contains(press.control)) press = null;
  }

  addEventListener("touchstart", begin, options);
  addEventListener("touchmove", stray, options);
  addEventListener("touchend", end, { ...options, passive: false });
  addEventListener("scroll", scrolled, options);
}

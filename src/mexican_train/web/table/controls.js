/** The camera's controls: a small map of the whole table, and buttons to zoom and to see it all. */

import { trainColour } from "../game/colours.js";
import { HALF } from "../parts/domino.js";
import { enlargement } from "../settings.js";
import { html, useMemo } from "../ui.js";
import { inView, isRoomy } from "./framing.js";
import { boxAround, centreOf, clamp, intersection } from "./geometry.js";
import { ZOOM_STEP } from "./gestures.js";
import { pointsOf } from "./world.js";

/** @import { Camera } from "./camera.js" */
/** @import { Box } from "./geometry.js" */
/** @import { Plan } from "./plan.js" */

const INSET = 8;
const LEAST_SPAN = 22;
const STILL = { x: 0, y: 0 };

/**
 * Where the map and the buttons lie on the stage, in pixels.
 * @type {(size: {width: number, height: number}) => Box[]}
 */
export function controlBoxes(size) {
  const [right, bottom] = [size.width - INSET, size.height - INSET];
  const side = Math.round(clamp(Math.min(size.width, size.height) / 5.5, 52, 112));
  const buttons = 78 * enlargement() + (isRoomy(size) ? 104 : 0);
  return [
    { left: INSET, right: INSET + side, top: bottom - side, bottom },
    { left: right - buttons, right, top: bottom - 44, bottom },
  ];
}

/** @param {Box} box */
const placed = ({ left, top, right, bottom }) => ({
  left: `${left}px`,
  top: `${top}px`,
  width: `${right - left}px`,
  height: `${bottom - top}px`,
});

/** @param {{camera: Camera, onSeeAll: () => void}} props */
export const CameraButtons = ({ camera, onSeeAll }) => html`<div
  class="camera-buttons"
  style=${placed(camera.frame.covered[1])}
>
  ${
    isRoomy(camera.frame) &&
    html`<button aria-label="Zoom out" onClick=${() => camera.step(STILL, 1 / ZOOM_STEP)}>−</button>
      <button aria-label="Zoom in" onClick=${() => camera.step(STILL, ZOOM_STEP)}>+</button>`
  }
  <button onClick=${onSeeAll}>See all</button>
</div>`;

/** @param {{plan: Plan, camera: Camera, onSeeAll: () => void}} props */
export function Overview({ plan, camera, onSeeAll }) {
  const { bounds } = plan;
  const span = 1.2 * Math.max(LEAST_SPAN, bounds.right - bounds.left, bounds.bottom - bounds.top);
  const middle = centreOf(bounds);
  const seen = intersection(inView(camera.pose, camera.frame), boxAround(middle, span * 0.92));
  const trains = useMemo(
    () =>
      plan.trains.map(
        ({ train, path }) =>
          html`<polyline points=${pointsOf(path)} style=${{ stroke: trainColour(train.train) }} />`,
      ),
    [plan],
  );

  /** @param {MouseEvent} event From the keyboard, which gives no place, it shows everything. */
  function jump(event) {
    if (!event.detail) return onSeeAll();
    const map = /** @type {HTMLElement} */ (event.currentTarget).getBoundingClientRect();
    camera.steered = true;
    camera.glideTo({
      x: middle.x + ((event.clientX - map.x) / map.width - 0.5) * span,
      y: middle.y + ((event.clientY - map.y) / map.height - 0.5) * span,
      scale: camera.pose.scale,
    });
  }

  const viewBox = [middle.x - span / 2, middle.y - span / 2, span, span]
    .map((n) => n * HALF)
    .join(" ");
  return html`<button class="overview" aria-label="Overview map" onClick=${jump} style=${placed(camera.frame.covered[0])}>
    <svg viewBox=${viewBox} aria-hidden="true">
      <rect rx=${span * 5} x=${seen.left * HALF} y=${seen.top * HALF} width=${(seen.right - seen.left) * HALF} height=${(seen.bottom - seen.top) * HALF} />
      ${trains}
      <circle r=${plan.hubRadius * HALF} />
    </svg>
  </button>`;
}

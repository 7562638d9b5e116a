/** The camera's controls: a small map of the whole table, and buttons to zoom and to see it all. */

import { trainColour } from "../game/colours.js";
import { HALF } from "../parts/domino.js";
import { enlargement } from "../settings.js";
import { html, useMemo } from "../ui.js";
import { inView, isRoomy } from "./framing.js";
import { boxAround, centreOf, clamp } from "./geometry.js";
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
  const map = boxAround(middle, span);
  const picture = useMemo(() => {
    const viewBox = [map.left, map.top, span, span].map((length) => length * HALF).join(" ");
    return html`<svg viewBox=${viewBox} aria-hidden="true">
      ${plan.trains.map(({ train, path }) => html`<polyline points=${pointsOf(path)} style=${{ stroke: trainColour(train.train) }} />`)}
      <circle r=${plan.hubRadius * HALF} />
    </svg>`;
  }, [plan]);

  /** @param {MouseEvent} event From the keyboard, which gives no place, it shows everything. */
  function jump(event) {
    if (!event.detail) return onSeeAll();
    const drawn = /** @type {HTMLElement} */ (event.currentTarget).getBoundingClientRect();
    camera.steered = true;
    camera.glideTo({
      x: middle.x + ((event.clientX - drawn.x) / drawn.width - 0.5) * span,
      y: middle.y + ((event.clientY - drawn.y) / drawn.height - 0.5) * span,
      scale: camera.pose.scale,
    });
  }

  const [place] = camera.frame.covered;
  const scale = (place.right - place.left) / span;
  const seen = inView(camera.pose, camera.frame);
  const outline = {
    width: `${Math.round((seen.right - seen.left) * scale)}px`,
    height: `${Math.round((seen.bottom - seen.top) * scale)}px`,
    transform: `translate(${(seen.left - map.left) * scale}px, ${(seen.top - map.top) * scale}px)`,
  };
  return html`<button class="overview" aria-label="Overview map" onClick=${jump} style=${placed(place)}>
    ${picture}<i style=${outline} />
  </button>`;
}

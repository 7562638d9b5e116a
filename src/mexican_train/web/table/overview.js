/** The small map of the whole table. A tap on it takes the camera there. */

import { trainColour } from "../game/colours.js";
import { HALF } from "../parts/domino.js";
import { html } from "../ui.js";
import { boxAround, centreOf, intersection } from "./geometry.js";
import { pointsOf } from "./world.js";

/** @import { Camera } from "./camera.js" */
/** @import { Box } from "./geometry.js" */
/** @import { Plan } from "./plan.js" */

const INSET = 8;
const LEAST_SPAN = 22;

/**
 * Where the map lies on the stage, in pixels.
 * @type {(size: {width: number, height: number}) => Box}
 */
export function overviewBox({ width, height }) {
  const side = Math.round(Math.max(64, Math.min(132, width / 5, height / 4)));
  return { left: INSET, right: INSET + side, top: height - INSET - side, bottom: height - INSET };
}

/** @param {{plan: Plan, camera: Camera}} props */
export function Overview({ plan, camera }) {
  const { bounds } = plan;
  const span = 1.1 * Math.max(LEAST_SPAN, bounds.right - bounds.left, bounds.bottom - bounds.top);
  const middle = centreOf(bounds);
  const seen = intersection(camera.inView(), boxAround(middle, span * 0.92));
  const place = overviewBox(camera.size);
  const side = place.right - place.left;

  /** @param {MouseEvent} event From the keyboard, which gives no place, it shows everything. */
  function jump(event) {
    if (!event.detail) return camera.showAll();
    const map = /** @type {HTMLElement} */ (event.currentTarget).getBoundingClientRect();
    camera.glideTo({
      x: middle.x + ((event.clientX - map.x) / map.width - 0.5) * span,
      y: middle.y + ((event.clientY - map.y) / map.height - 0.5) * span,
      scale: camera.pose.scale,
    });
  }

  const viewBox = [middle.x - span / 2, middle.y - span / 2, span, span]
    .map((n) => n * HALF)
    .join(" ");
  return html`<button class="overview" aria-label="Overview map" onClick=${jump} style=${{ left: `${place.left}px`, top: `${place.top}px`, width: `${side}px`, height: `${side}px` }}>
    <svg viewBox=${viewBox} aria-hidden="true">
      <rect x=${seen.left * HALF} y=${seen.top * HALF} width=${(seen.right - seen.left) * HALF} height=${(seen.bottom - seen.top) * HALF} />
      ${plan.trains.map(({ train, path }) => html`<polyline points=${pointsOf(path)} stroke=${trainColour(train.train)} />`)}
      <circle r=${plan.hubRadius * HALF} />
    </svg>
  </button>`;
}

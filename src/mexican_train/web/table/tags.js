/** What floats over the table: gold tags on ends, and chips at the edge for ends out of view. */

import { trainColour } from "../game/colours.js";
import { End } from "../game/ends.js";
import { trainLabel } from "../game/words.js";
import { Locomotive } from "../parts/locomotive.js";
import { html } from "../ui.js";
import { boxAround, clamp, contains, overlap } from "./geometry.js";
import { overviewBox } from "./overview.js";
import { SOCKET } from "./track.js";

/** @import { Turn } from "../game/turn.js" */
/** @import { View } from "../types.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Box, Point } from "./geometry.js" */
/** @import { Plan } from "./plan.js" */

const FINGER = 44;
const CHIP = { width: 84, height: 76 };
const NUDGE = 12;

/** @param {{view: View, turn: Turn, plan: Plan, camera: Camera}} props */
export function Tags({ view, turn, plan, camera }) {
  const stage = { left: 0, top: 0, right: camera.size.width, bottom: camera.size.height };
  const side = Math.max(FINGER, SOCKET * camera.pose.scale);
  const map = overviewBox(camera.size);
  const ends = plan.trains.map(({ train, socket }) => {
    const point = camera.toScreen(socket);
    const box = boxAround(point, Math.min(FINGER, SOCKET * camera.pose.scale));
    return { train, point, box, inView: contains(stage, box) && !overlap(map, box) };
  });
  const taken = [map, ...ends.filter((end) => end.inView).map((end) => end.box)];

  return ends.map(({ train, point, inView }) => {
    const end = html`<${End} view=${view} train=${train} turn=${turn} />`;
    if (inView) {
      // The table draws the plain socket itself. This one is there for screen readers.
      const style = { left: `${point.x}px`, top: `${point.y}px`, "--end": `${side}px` };
      return html`<div key=${train.train} class="tag" style=${style}>${end}</div>`;
    }
    const { x, y } = placeAtEdge(point, stage, taken);
    taken.push(boxAround({ x, y }, CHIP.width, CHIP.height));
    const style = { left: `${x}px`, top: `${y}px`, color: trainColour(train.train) };
    return html`<div key=${train.train} class="chip" style=${style}>
      ${end}
      <span aria-hidden="true">
        ${train.locomotive && html`<${Locomotive} />`}
        <span class="name">${trainLabel(view, train.train)
          .replace(/ train$/i, "")
          .replace(/^Your$/, "Yours")}</span>
      </span>
    </div>`;
  });
}

/**
 * The clear spot along the stage's edge that is nearest to a point.
 * @type {(point: Point, stage: Box, taken: Box[]) => Point}
 */
function placeAtEdge(point, { right, bottom }, taken) {
  const [left, top] = [CHIP.width / 2 + 2, CHIP.height / 2 + 2];
  const x = clamp(point.x, left, right - left);
  const y = clamp(point.y, top, bottom - top);
  const spots = [{ x, y }];
  for (let along = left; along <= right - left; along += NUDGE)
    spots.push({ x: along, y: top }, { x: along, y: bottom - top });
  for (let along = top; along <= bottom - top; along += NUDGE)
    spots.push({ x: left, y: along }, { x: right - left, y: along });
  spots.sort((a, b) => Math.hypot(a.x - x, a.y - y) - Math.hypot(b.x - x, b.y - y));
  return (
    spots.find(
      (spot) => !taken.some((box) => overlap(box, boxAround(spot, CHIP.width, CHIP.height))),
    ) ?? spots[0]
  );
}

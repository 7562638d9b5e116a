/** What floats over the table: gold tags on ends, and chips at the edge for ends out of view. */

import { trainColour } from "../game/colours.js";
import { End } from "../game/ends.js";
import { showsLocomotive } from "../game/moves.js";
import { trainLabel } from "../game/words.js";
import { Locomotive } from "../parts/locomotive.js";
import { html } from "../ui.js";
import { ahead, boxAround, clamp, contains, overlap } from "./geometry.js";
import { overviewBox } from "./overview.js";
import { boxesOf } from "./plan.js";
import { SOCKET } from "./track.js";

/** @import { Turn } from "../game/turn.js" */
/** @import { View } from "../types.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Box, Point } from "./geometry.js" */
/** @import { Plan } from "./plan.js" */

const FINGER = 44;
const CHIP = { width: 76, height: 74 };
const ROOM_FOR_ALL_CHIPS = 420;
const NUDGE = 12;
// A chip moves this far to keep off a domino, and no farther, or it would point the wrong way.
const DETOUR = 130;

/** @param {{view: View, turn: Turn, plan: Plan, camera: Camera}} props */
export function Tags({ view, turn, plan, camera }) {
  const stage = { left: 0, top: 0, right: camera.size.width, bottom: camera.size.height };
  const side = Math.max(FINGER, SOCKET * camera.pose.scale);
  // A tag that is larger than its socket moves out, so as not to cover the last domino.
  const outgrown = side - SOCKET * camera.pose.scale;
  const map = overviewBox(camera.size);
  const ends = plan.trains.map(({ train, socket, away }) => {
    const point = ahead(camera.toScreen(socket), away, outgrown / 2);
    const box = boxAround(point, Math.min(FINGER, SOCKET * camera.pose.scale));
    const offered = turn.offers.some((move) => move.train === train.train);
    const needed = offered ? boxAround(point, side) : boxAround(point, side / 3);
    return { train, point, box, inView: contains(stage, needed) && !overlap(map, needed) };
  });
  const taken = [map, ...ends.filter((end) => end.inView).map((end) => end.box)];

  const dominoes = plan.trains
    .flatMap((planned) => [...planned.dominoes.flatMap(boxesOf), planned.label.box])
    .map((box) => camera.boxOnScreen(box))
    .filter((box) => overlap(stage, box));

  // A small stage has room only for the chips of ends that are open to you.
  const roomy = Math.min(stage.right, stage.bottom) > ROOM_FOR_ALL_CHIPS;

  return ends.map(({ train, point, inView }) => {
    const yours = train.open_to_you || turn.offers.some((move) => move.train === train.train);
    if (!inView && !roomy && !yours) return null;
    const end = html`<${End} view=${view} train=${train} turn=${turn} />`;
    if (inView) {
      // The table draws the plain socket itself. This one is there for screen readers.
      const style = { left: `${point.x}px`, top: `${point.y}px`, "--end": `${side}px` };
      return html`<div key=${train.train} class="tag" data-train=${train.train} style=${style}>${end}</div>`;
    }
    const { x, y } = placeAtEdge(point, stage, taken, dominoes);
    taken.push(boxAround({ x, y }, CHIP.width, CHIP.height));
    const style = { left: `${x}px`, top: `${y}px`, color: trainColour(train.train) };
    return html`<div key=${train.train} class="chip" data-train=${train.train} style=${style}>
      ${end}
      <span aria-hidden="true">
        ${showsLocomotive(view, train) && html`<${Locomotive} />`}
        <span class="name">${trainLabel(view, train.train)
          .replace(/ train$/i, "")
          .replace(/^Your$/, "Yours")}</span>
      </span>
    </div>`;
  });
}

/**
 * The clear spot along the stage's edge that is nearest to a point.
 * @type {(point: Point, stage: Box, taken: Box[], dominoes: Box[]) => Point}
 */
function placeAtEdge(point, { right, bottom }, taken, dominoes) {
  const [left, top] = [CHIP.width / 2 + 2, CHIP.height / 2 + 2];
  const ideal = { x: clamp(point.x, left, right - left), y: clamp(point.y, top, bottom - top) };
  const spots = [ideal];
  for (let x = left; x <= right - left; x += NUDGE)
    spots.push({ x, y: top }, { x, y: bottom - top });
  for (let y = top; y <= bottom - top; y += NUDGE)
    spots.push({ x: left, y }, { x: right - left, y });
  /** @param {Point} spot */
  const detour = (spot) => Math.hypot(spot.x - ideal.x, spot.y - ideal.y);
  /** @type {(spot: Point, boxes: Box[]) => boolean} */
  const clearOf = (spot, boxes) =>
    !boxes.some((box) => overlap(box, boxAround(spot, CHIP.width, CHIP.height)));
  const free = spots.filter((spot) => clearOf(spot, taken)).sort((a, b) => detour(a) - detour(b));
  return free.find((spot) => detour(spot) < DETOUR && clearOf(spot, dominoes)) ?? free[0] ?? ideal;
}

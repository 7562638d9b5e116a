/** Table View: the real layout, seen through a camera that follows the play. */

import { lastMove, readMove } from "../game/moves.js";
import { HALF } from "../parts/domino.js";
import { html, useLayoutEffect, useMemo, useRef, useSize, useState } from "../ui.js";
import { Camera } from "./camera.js";
import { steer } from "./gestures.js";
import { Overview, overviewBox } from "./overview.js";
import { planTable } from "./plan.js";
import { Tags } from "./tags.js";
import { World } from "./world.js";

/** @import { Turn } from "../game/turn.js" */
/** @import { View } from "../types.js" */
/** @import { Box } from "./geometry.js" */
/** @import { Plan } from "./plan.js" */

/** @param {{view: View, turn: Turn, faces: string}} props */
export function TableView({ view, turn, faces }) {
  const [ref, size] = useSize();
  const [, setMoves] = useState(0);
  const camera = useMemo(() => new Camera(() => setMoves((moves) => moves + 1)), []);
  const plan = useMemo(() => planTable(view), [view]);
  const tagged = turn.offers.map((move) => move.train);
  const world = useMemo(
    () => html`<${World} ...${{ view, plan, tagged }} />`,
    [plan, faces, tagged.join()],
  );
  camera.size = size;
  camera.covered = overviewBox(size);
  camera.bounds = plan.bounds;

  useLayoutEffect(() => {
    const listening = new AbortController();
    steer(/** @type {HTMLElement} */ (ref.current), camera, listening.signal);
    return () => {
      listening.abort();
      camera.stop();
    };
  }, []);

  const framed = useRef({ round: -1, width: 0, height: 0 });
  useLayoutEffect(() => {
    if (!size.width) return;
    const { round, width, height } = framed.current;
    const resized = width !== size.width || height !== size.height;
    const afresh = round !== view.round || (resized && !camera.zoomedByHand);
    if (view.result) camera.showAll();
    else camera.show(worthSeeing(view, turn, plan), { afresh, atOnce: !width });
    framed.current = { round: view.round, ...size };
  }, [plan, size, turn.chosen, turn.target]);

  const { x, y } = camera.toScreen({ x: 0, y: 0 });
  return html`<section ref=${ref} class="stage table" aria-label="Trains">
    <svg aria-hidden="true">
      <g class="world" transform="translate(${x} ${y}) scale(${camera.pose.scale / HALF})">${world}</g>
    </svg>
    ${size.width > 0 && html`<${Tags} ...${{ view, turn, plan, camera }} /><${Overview} plan=${plan} camera=${camera} />`}
  </section>`;
}

/**
 * What the camera should take in, and what to settle for if that is too much.
 * @type {(view: View, turn: Turn, plan: Plan) => Box[][]}
 */
function worthSeeing(view, turn, plan) {
  const picked = view.ghost || turn.target;
  const offered = picked ? [picked] : turn.offers.map((move) => move.train);
  const playable = view.legal.map(readMove).flatMap(({ laid, train }) => (laid ? [train] : []));
  const latest = lastMove(view);
  const passed = latest?.verb === "passes" ? String(latest.seat) : "";
  const action = view.open_double ?? (latest?.train || passed);
  const choices = offered.length
    ? [offered, offered.slice(0, 1)]
    : [[...playable, action], playable, [action]];
  return choices
    .map((names) => plan.trains.filter(({ train }) => names.includes(train.train)))
    .filter((trains) => trains.length)
    .map((trains) => trains.map(({ head }) => head));
}

/** Table View: the real layout, seen through a camera that follows the play. */

import { lastMove, readMove } from "../game/moves.js";
import { HALF } from "../parts/domino.js";
import { html, useLayoutEffect, useMemo, useRef, useSize, useState } from "../ui.js";
import { Camera } from "./camera.js";
import { union } from "./geometry.js";
import { steer } from "./gestures.js";
import { Overview } from "./overview.js";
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
  const world = useMemo(() => html`<${World} view=${view} plan=${plan} />`, [plan, faces]);
  camera.size = size;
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
    camera.show(worthSeeing(view, turn, plan), { afresh, atOnce: !width });
    framed.current = { round: view.round, ...size };
  }, [plan, size, turn.chosen, turn.previewed]);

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
 * @type {(view: View, turn: Turn, plan: Plan) => Box[]}
 */
function worthSeeing(view, turn, plan) {
  const playable = (turn.offers.length ? turn.offers : view.legal.map(readMove)).map(
    (move) => move.train,
  );
  const latest = lastMove(view);
  const played =
    latest && (latest.train || (latest.verb === "passes" ? String(latest.seat) : view.open_double));
  /** @param {(string | null)[]} names */
  const heads = (names) =>
    plan.trains.filter(({ train }) => names.includes(train.train)).map(({ head }) => head);
  const choices = turn.offers.length
    ? [heads(playable), heads(playable.slice(0, 1))]
    : [heads([...playable, played]), heads([played])];
  return choices.filter((choice) => choice.length).map(union);
}

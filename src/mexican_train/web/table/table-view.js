/** Table View: the real layout, seen through a camera that follows the play. */

import { isSmall } from "../game/shape.js";
import { HALF } from "../parts/domino.js";
import { useSettings } from "../settings.js";
import { html, useLayoutEffect, useMemo, useRef, useSize, useState } from "../ui.js";
import { Camera } from "./camera.js";
import { CameraButtons, controlBoxes, Overview } from "./controls.js";
import { nextPose, toScreen, wholeTable } from "./framing.js";
import { steer } from "./gestures.js";
import { planTable } from "./plan.js";
import { Tags } from "./tags.js";
import { World } from "./world.js";

/** @import { Shape } from "../game/shape.js" */
/** @import { Turn } from "../game/turn.js" */
/** @import { View } from "../types.js" */

// Room round the trains for shadows and rails, in half-dominoes.
const BORDER = 5;

/** @param {{view: View, turn: Turn, shape: Shape}} props */
export function TableView({ view, turn, shape }) {
  const [ref, size] = useSize();
  const settings = useSettings();
  const [, setMoves] = useState(0);
  const camera = useMemo(() => new Camera(() => setMoves((moves) => moves + 1)), []);
  const landscape = shape === "wide" || shape === "sideways";
  const plan = useMemo(() => planTable(view, landscape), [view, landscape]);
  const world = useMemo(() => html`<${World} view=${view} plan=${plan} />`, [plan, settings.faces]);
  const frame = useMemo(() => ({ ...size, covered: controlBoxes(size) }), [size, settings.size]);
  camera.frame = frame;
  camera.bounds = plan.bounds;

  useLayoutEffect(() => {
    const listening = new AbortController();
    steer(/** @type {HTMLElement} */ (ref.current), camera, listening.signal);
    return () => {
      listening.abort();
      camera.stop();
    };
  }, []);

  const framed = useRef("");
  useLayoutEffect(() => {
    if (!frame.width) return;
    const occasion = [view.round, shape, settings.size].join();
    const afresh = framed.current !== occasion;
    if (!afresh && (camera.held || camera.coasting || turn.carried)) return;
    if (afresh) camera.steered = false;
    const { destination, steered } = camera;
    const pose = nextPose({ view, turn, plan, frame }, afresh ? null : destination, steered);
    if (pose !== destination) camera.glideTo(pose, framed.current ? undefined : 0);
    framed.current = occasion;
  }, [plan, frame, turn.chosen, turn.target, turn.carried]);

  function seeAll() {
    camera.steered = false;
    camera.glideTo(wholeTable(plan, frame));
  }

  /** @param {KeyboardEvent} event */
  function seeAllOnZero({ key, ctrlKey, metaKey }) {
    if (key === "0" && !ctrlKey && !metaKey) seeAll();
  }

  // The picture is drawn for the camera at rest. Moving it is then the graphics chip's work alone.
  const { pose, rest } = camera;
  const { left, top, right, bottom } = plan.bounds;
  const corner = { x: left - BORDER, y: top - BORDER };
  const [width, height] = [right + BORDER - corner.x, bottom + BORDER - corner.y];
  const { x, y } = toScreen(corner, pose, frame);
  const transform = `translate(${x}px, ${y}px) scale(${pose.scale / rest.scale})`;
  const viewBox = [corner.x, corner.y, width, height].map((length) => length * HALF).join(" ");
  return html`<section ref=${ref} class="stage table" aria-label="Trains" tabindex="0" onKeyDown=${seeAllOnZero}>
    <div class="world" style=${{ transform }}>
      <svg aria-hidden="true" width=${width * rest.scale} height=${height * rest.scale} viewBox=${viewBox}>${world}</svg>
    </div>
    ${
      frame.width > 0 &&
      html`<${Tags} ...${{ view, turn, plan, camera }} endsListed=${isSmall(shape)} />
        <${Overview} plan=${plan} camera=${camera} onSeeAll=${seeAll} />
        <${CameraButtons} camera=${camera} onSeeAll=${seeAll} />`
    }
  </section>`;
}

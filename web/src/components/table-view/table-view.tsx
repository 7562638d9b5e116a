/** Table View: the real layout, seen through a camera that follows the play. */

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import * as text from "#text/board";
import { useSize } from "@/browser/hooks";
import { enlargement, useSettings } from "@/browser/settings";
import { frameFor } from "@/model/camera/frame";
import { nextPose, wholeTable } from "@/model/camera/framing";
import { toScreen } from "@/model/camera/pose";
import { planTable } from "@/model/layout/plan";
import type { Shape } from "@/model/table/shape";
import { isLandscape, isSmall } from "@/model/table/shape";
import type { Turn } from "@/model/turn/turn";
import type { View } from "@/model/view";
import { Camera } from "./camera";
import { CameraButtons, Overview } from "./controls";
import { steer } from "./gestures";
import { Tags } from "./tags";
import { viewBoxOf, World } from "./world";

// Room around the trains for shadows and rails, in half-dominoes.
const BORDER = 5;

export function TableView({ view, turn, shape }: { view: View; turn: Turn; shape: Shape }) {
  const [ref, size] = useSize<HTMLElement>();
  const settings = useSettings();
  const landscape = isLandscape(shape);
  const plan = useMemo(() => planTable(view, landscape), [view, landscape]);
  const world = useMemo(() => <World view={view} plan={plan} />, [plan, settings.faces]);
  const frame = useMemo(() => frameFor(size, enlargement()), [size, settings.size]);
  const [, redraw] = useState({});
  const camera = useMemo(() => new Camera(frame, plan.bounds, () => redraw({})), []);
  camera.frame = frame;
  camera.bounds = plan.bounds;

  useLayoutEffect(() => {
    const listening = new AbortController();
    if (ref.current) steer(ref.current, camera, listening.signal);
    return () => {
      listening.abort();
      camera.stop();
    };
  }, []);

  // A new round, shape or size is framed afresh. Otherwise the camera never fights a finger.
  const framed = useRef("");
  useLayoutEffect(() => {
    if (!frame.width) return;
    const occasion = [view.round, shape, settings.size].join();
    const afresh = framed.current !== occasion;
    if (!afresh && (camera.held || camera.coasting || turn.carried)) return;
    if (afresh) camera.steered = false;
    const { destination, steered } = camera;
    const offered = turn.offers.map(({ train }) => train);
    const scene = { view, plan, frame, target: turn.target, offered };
    const pose = nextPose(scene, afresh ? null : destination, steered);
    // When the table first shows, there is nowhere to glide from.
    if (pose !== destination) camera.glideTo(pose, framed.current ? undefined : 0);
    framed.current = occasion;
  }, [plan, frame, turn.chosen, turn.target, turn.carried]);

  function seeAll() {
    camera.steered = false;
    camera.glideTo(wholeTable(plan, frame));
  }

  function seeAllOnZero({ key, ctrlKey, metaKey }: KeyboardEvent) {
    if (key === "0" && !ctrlKey && !metaKey) seeAll();
  }

  // The picture is drawn for the camera at rest. Moving it is then the graphics chip's work alone.
  const { pose, rest } = camera;
  const { left, top, right, bottom } = plan.bounds;
  const corner = { x: left - BORDER, y: top - BORDER };
  const [width, height] = [right + BORDER - corner.x, bottom + BORDER - corner.y];
  const { x, y } = toScreen(corner, pose, frame);
  const transform = `translate(${x}px, ${y}px) scale(${pose.scale / rest.scale})`;
  const viewBox = viewBoxOf(corner.x, corner.y, width, height);
  return (
    <section
      ref={ref}
      class="stage table"
      aria-label={text.trains()}
      tabindex={0}
      onKeyDown={seeAllOnZero}
    >
      <div class="world" style={{ transform }}>
        <svg
          aria-hidden="true"
          width={width * rest.scale}
          height={height * rest.scale}
          viewBox={viewBox}
        >
          {world}
        </svg>
      </div>
      {frame.width > 0 && (
        <>
          <Tags view={view} turn={turn} plan={plan} camera={camera} endsListed={isSmall(shape)} />
          <Overview plan={plan} camera={camera} onSeeAll={seeAll} />
          <CameraButtons camera={camera} onSeeAll={seeAll} />
        </>
      )}
    </section>
  );
}

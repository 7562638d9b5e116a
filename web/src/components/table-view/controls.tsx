/** The camera's controls: a small map of the whole table, and buttons to zoom and to see it all. */

import { useMemo } from "preact/hooks";
import { enlargement } from "@/browser/settings";
import { trainColor } from "@/model/notation/colors";
import { HALF } from "@/model/notation/dominoes";
import { inView, isRoomy } from "@/model/table/framing";
import type { Box } from "@/model/table/geometry";
import { boxAround, centerOf, clamp } from "@/model/table/geometry";
import type { Plan } from "@/model/table/plan";
import type { Camera } from "./camera";
import { ZOOM_STEP } from "./gestures";
import { pointsOf } from "./world";

const INSET = 8;
const LEAST_SPAN = 22;
const STILL = { x: 0, y: 0 };

/** Where the map and the buttons lie on the stage, in pixels. */
export function controlBoxes(size: { width: number; height: number }): Box[] {
  const [right, bottom] = [size.width - INSET, size.height - INSET];
  const side = Math.round(clamp(Math.min(size.width, size.height) / 5.5, 52, 112));
  const buttons = 78 * enlargement() + (isRoomy(size) ? 104 : 0);
  return [
    { left: INSET, right: INSET + side, top: bottom - side, bottom },
    { left: right - buttons, right, top: bottom - 44, bottom },
  ];
}

const placed = ({ left, top, right, bottom }: Box) => ({
  left: `${left}px`,
  top: `${top}px`,
  width: `${right - left}px`,
  height: `${bottom - top}px`,
});

export const CameraButtons = ({ camera, onSeeAll }: { camera: Camera; onSeeAll: () => void }) => (
  <div class="camera-buttons" style={placed(camera.frame.covered[1])}>
    {isRoomy(camera.frame) && (
      <>
        <button aria-label="Zoom out" onClick={() => camera.step(STILL, 1 / ZOOM_STEP)}>
          −
        </button>
        <button aria-label="Zoom in" onClick={() => camera.step(STILL, ZOOM_STEP)}>
          +
        </button>
      </>
    )}
    <button onClick={onSeeAll}>See all</button>
  </div>
);

export function Overview({
  plan,
  camera,
  onSeeAll,
}: {
  plan: Plan;
  camera: Camera;
  onSeeAll: () => void;
}) {
  const { bounds } = plan;
  const span = 1.2 * Math.max(LEAST_SPAN, bounds.right - bounds.left, bounds.bottom - bounds.top);
  const middle = centerOf(bounds);
  const map = boxAround(middle, span);
  const picture = useMemo(() => {
    const viewBox = [map.left, map.top, span, span].map((length) => length * HALF).join(" ");
    return (
      <svg viewBox={viewBox} aria-hidden="true">
        {plan.trains.map(({ train, path }) => (
          <polyline points={pointsOf(path)} style={{ stroke: trainColor(train.train) }} />
        ))}
        <circle r={plan.hubRadius * HALF} />
      </svg>
    );
  }, [plan]);

  /** From the keyboard, which gives no place, it shows everything. */
  function jump(event: MouseEvent) {
    if (!event.detail) return onSeeAll();
    const drawn = (event.currentTarget as HTMLElement).getBoundingClientRect();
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
  return (
    <button class="overview" aria-label="Overview map" onClick={jump} style={placed(place)}>
      {picture}
      <i style={outline} />
    </button>
  );
}

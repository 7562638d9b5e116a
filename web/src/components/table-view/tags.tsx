/** What floats over the table: each end with its label, or a chip at the edge if it is out of view. */

import { useMemo } from "preact/hooks";
import type { TrainView } from "@/api/types";
import { classes } from "@/browser/hooks";
import { End } from "@/components/board/ends";
import { DominoPicture } from "@/components/dominoes/domino";
import { Locomotive } from "@/components/dominoes/locomotive";
import type { Label } from "@/model/camera/labels";
import { labelsInTheClear, placeLabels } from "@/model/camera/labels";
import type { MeasureName } from "@/model/camera/names";
import type { Overlay } from "@/model/camera/tags";
import type { Point } from "@/model/geometry";
import { degrees, sizeOf } from "@/model/geometry";
import type { Plan } from "@/model/layout/plan";
import { trainColor } from "@/model/notation/colors";
import { showsLocomotive } from "@/model/notation/moves";
import type { Turn } from "@/model/turn/turn";
import type { View } from "@/model/view";
import type { Camera } from "./camera";
import { nameOn } from "./name-widths";

type Props = {
  view: View;
  turn: Turn;
  plan: Plan;
  camera: Camera;
  overlay: Overlay;
  measureName: MeasureName;
};

const translation = ({ x, y }: Point) => `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px)`;

/** The least turn that sets a square in line with a train. */
const tiltOf = (angle: number) => `${((degrees(angle) + 225) % 90) - 45}deg`;

export function Tags({ view, turn, plan, camera, overlay, measureName }: Props) {
  const { pose, rest, frame } = camera;
  // Labels are placed for where the camera will rest, and ride with their ends while it moves.
  const labels = useMemo(
    () => placeLabels({ view, plan, frame }, rest, measureName),
    [plan, rest, frame, measureName],
  );
  // This runs on every frame of a drag, and Preact skips an element that is the same as before.
  const drawnLabels = useMemo(
    () =>
      plan.trains.map(({ train }, index) => (
        <TrainLabel view={view} train={train} label={labels[index]} />
      )),
    [labels],
  );
  const signs = useMemo(
    () => plan.trains.map(({ train }) => <End view={view} train={train} turn={turn} />),
    [plan, turn],
  );
  const labeled = labelsInTheClear(labels, overlay);

  return overlay.tags.map((tag, index) => {
    const { train } = plan.trains[index];
    const name = train.train;
    const kind = classes({
      tag: tag.kind === "sign",
      chip: tag.kind === "chip",
      still: pose === rest,
      over: turn.over === name,
      lit: view.spotlight?.train === name && view.spotlight.index === null,
      offered: turn.offers.some((offer) => offer.train === name),
    });
    const style = {
      transform: translation(tag.point),
      color: trainColor(name),
      "--end": `${tag.side}px`,
    };
    if (tag.kind === "sign")
      return (
        <div
          key={name}
          class={kind}
          data-train={name}
          style={{ ...style, "--tilt": tiltOf(tag.tilt) }}
        >
          {signs[index]}
          {labeled[index] && drawnLabels[index]}
        </div>
      );
    const { arrow, box, fontSize, brevity } = tag;
    const { width, height } = sizeOf(box);
    return (
      <div key={`chip ${name}`} class={kind} data-train={name} style={style}>
        <i style={{ transform: `${translation(arrow)} rotate(${arrow.bearing}rad)` }} />
        <div style={{ width: `${width}px`, height: `${height}px` }}>
          {signs[index]}
          {fontSize > 0 && (
            <span class="name" aria-hidden="true" style={{ fontSize: `${fontSize}px` }}>
              {nameOn(view, train, brevity)}
            </span>
          )}
          {showsLocomotive(view, train) && <Locomotive />}
        </div>
      </div>
    );
  });
}

function TrainLabel({ view, train, label }: { view: View; train: TrainView; label: Label }) {
  const { offset, fontSize, brevity } = label;
  if (!offset) return null;
  return (
    <div
      class="label"
      aria-hidden="true"
      data-waiting={train.train}
      style={{ left: `${offset.x}px`, top: `${offset.y}px`, fontSize: `${fontSize}px` }}
    >
      {showsLocomotive(view, train) && <Locomotive />}
      <span class="name">{nameOn(view, train, brevity)}</span>
      {train.waiting.map((word) => (
        <DominoPicture name={word} />
      ))}
    </div>
  );
}

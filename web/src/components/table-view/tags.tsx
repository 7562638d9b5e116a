/** What floats over the table: each end with its label, or a chip at the edge if it is out of view. */

import { useEffect, useMemo, useState } from "preact/hooks";
import type { TrainView } from "@/api/types";
import { classes } from "@/browser/hooks";
import { End } from "@/components/board/ends";
import { DominoPicture } from "@/components/dominoes/domino";
import { Locomotive } from "@/components/dominoes/locomotive";
import type { Label } from "@/model/camera/labels";
import { placeLabels } from "@/model/camera/labels";
import { placeTags } from "@/model/camera/tags";
import type { Point } from "@/model/geometry";
import { degrees } from "@/model/geometry";
import type { Plan } from "@/model/layout/plan";
import { trainColor } from "@/model/notation/colors";
import { showsLocomotive } from "@/model/notation/moves";
import { shortTrainLabel } from "@/model/table/wording";
import type { Turn } from "@/model/turn/turn";
import type { View } from "@/model/view";
import { trainLabel } from "@/model/wording/names";
import type { Camera } from "./camera";

type Props = {
  view: View;
  turn: Turn;
  plan: Plan;
  camera: Camera;
  /** Whether the players' cards list the ends too. */
  endsListed: boolean;
};

const LABEL_FONT = "700 100px Figtree, system-ui, sans-serif";
const ruler = document.createElement("canvas").getContext("2d");

/** The width of a name in a label's type, in ems. */
function emsOf(name: string): number {
  // With no canvas to measure on, a letter is taken to be a little over half an em.
  if (!ruler) return 0.6 * name.length;
  ruler.font = LABEL_FONT;
  return ruler.measureText(name).width / 100;
}

/** Until the font comes, names are measured in another one, so they must be measured again. */
function useFontLoaded(): boolean {
  const [loaded, setLoaded] = useState(() => document.fonts.check(LABEL_FONT));
  useEffect(() => void document.fonts.ready.then(() => setLoaded(true)), []);
  return loaded;
}

const nameOn = (view: View, { train }: TrainView, short: boolean) =>
  short ? shortTrainLabel(view, train) : trainLabel(view, train);

const translation = ({ x, y }: Point) => `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px)`;

/** The least turn that sets a square in line with a train. */
const tiltOf = (angle: number) => `${((degrees(angle) + 45) % 90) - 45}deg`;

export function Tags({ view, turn, plan, camera, endsListed }: Props) {
  const { pose, rest, frame } = camera;
  const fontLoaded = useFontLoaded();
  // Labels are placed for where the camera will rest, and ride with their ends while it moves.
  const labels = useMemo(
    () =>
      placeLabels({ view, plan, frame }, rest, (train, short) => emsOf(nameOn(view, train, short))),
    [plan, rest, frame, fontLoaded],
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
  const still = pose === rest;
  const offered = turn.offers.map(({ train }) => train);
  const wanted = view.open_double ? [...offered, view.open_double] : offered;

  return placeTags({ plan, frame, labels }, pose, { still, endsListed, wanted }).map(
    (tag, index) => {
      if (tag.kind === "hidden") return null;
      const { train, angle } = plan.trains[index];
      const name = train.train;
      const kind = classes({
        tag: tag.kind === "sign",
        chip: tag.kind === "chip",
        still,
        over: turn.over === name,
        lit: view.spotlight?.train === name && view.spotlight.index === null,
        offered: offered.includes(name),
      });
      const style = { transform: translation(tag.point), color: trainColor(name) };
      if (tag.kind === "sign") {
        const sized = { ...style, "--side": `${tag.side}px`, "--tilt": tiltOf(angle) };
        return (
          <div key={name} class={kind} data-train={name} style={sized}>
            {signs[index]}
            {drawnLabels[index]}
          </div>
        );
      }
      return (
        <div key={`chip ${name}`} class={kind} data-train={name} style={style}>
          <i style={{ transform: `rotate(${tag.bearing}rad)` }} />
          <div>
            {signs[index]}
            <span class="name" aria-hidden="true">
              {shortTrainLabel(view, name)}
            </span>
            {showsLocomotive(view, train) && <Locomotive />}
          </div>
        </div>
      );
    },
  );
}

function TrainLabel({ view, train, label }: { view: View; train: TrainView; label: Label }) {
  const { offset, fontSize, short } = label;
  if (!offset) return null;
  return (
    <div
      class="label"
      aria-hidden="true"
      data-waiting={train.train}
      style={{ left: `${offset.x}px`, top: `${offset.y}px`, fontSize: `${fontSize}px` }}
    >
      {showsLocomotive(view, train) && <Locomotive />}
      <span class="name">{nameOn(view, train, short)}</span>
      {train.waiting.map((word) => (
        <DominoPicture name={word} />
      ))}
    </div>
  );
}

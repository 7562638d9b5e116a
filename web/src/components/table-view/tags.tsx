/** What floats over the table: each end with its label, or a chip at the edge if it is out of view. */

import { useMemo } from "preact/hooks";
import type { TrainView } from "@/api/types";
import { classes } from "@/browser/hooks";
import { enlargement } from "@/browser/settings";
import { End } from "@/components/board/ends";
import { DominoPicture } from "@/components/dominoes/domino";
import { Locomotive } from "@/components/dominoes/locomotive";
import { trainColor } from "@/model/notation/colors";
import { showsLocomotive } from "@/model/notation/moves";
import { boxOnScreen, isRoomy } from "@/model/table/framing";
import type { Point } from "@/model/table/geometry";
import { ahead, boxAround, centerOf, degrees } from "@/model/table/geometry";
import { placeChip, placeEnd, placeLabels } from "@/model/table/placing";
import type { Plan } from "@/model/table/plan";
import type { Turn } from "@/model/turn/turn";
import type { View } from "@/model/view";
import { trainLabel } from "@/model/wording/names";
import type { Camera } from "./camera";

// A label's parts, in ems, as `table.css` sets them.
const LABEL = { height: 1.6, padding: 1, locomotive: 2.2, word: 3.3, longestName: 8 };

const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
const moved = ({ x, y }: Point) => `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px)`;

const shortLabel = (view: View, { train }: TrainView): string =>
  train === "mexican" ? "Mexican" : trainLabel(view, train).replace(/^Your train$/, "Yours");

/** Where the players' cards list the ends too, a chip gives way to the dominoes. */
export function Tags({
  view,
  turn,
  plan,
  camera,
  endsListed,
}: {
  view: View;
  turn: Turn;
  plan: Plan;
  camera: Camera;
  endsListed: boolean;
}) {
  const { pose, rest, frame } = camera;
  const labels = useMemo(() => labelsFor(view, plan, camera), [plan, rest, frame]);
  const signs = useMemo(
    () => plan.trains.map(({ train }) => <End view={view} train={train} turn={turn} />),
    [plan, turn],
  );
  const ends = plan.trains.map((planned) => placeEnd(planned, pose, frame));
  // While the table moves, a chip that dodged the dominoes would dart about.
  const still = pose === rest;
  const dominoes = still ? plan.boxes.map((box) => boxOnScreen(box, pose, frame)) : [];
  const taken = [...frame.covered];
  ends.forEach(({ inView, box, point }, index) => {
    const { way, width, height } = labels[index];
    if (inView) taken.push(box, ...(way ? [boxAround(ahead(point, way, 1), width, height)] : []));
  });

  return plan.trains.map(({ train, angle }, index) => {
    const { point, side, inView } = ends[index];
    const name = train.train;
    const lit = view.spotlight?.train === name && view.spotlight.index === null;
    const offered = turn.offers.some((move) => move.train === name);
    const over = turn.over === name;
    const kind = classes({ tag: inView, chip: !inView, still, over, lit, offered });
    const color = trainColor(name);
    if (inView) {
      const tilt = `${((degrees(angle) + 45) % 90) - 45}deg`;
      const style = { transform: moved(point), color, "--side": `${side}px`, "--tilt": tilt };
      return (
        <div key={name} class={kind} data-train={name} style={style}>
          {signs[index]}
          {labels[index].drawn}
        </div>
      );
    }
    const size = { width: 76 * enlargement(), height: 72 * enlargement() };
    const { box, clear } = placeChip(point, size, frame, taken, dominoes);
    const wanted = view.open_double === name || turn.offers.some((move) => move.train === name);
    if (endsListed && !wanted && !(still && clear && train.open_to_you)) return null;
    taken.push(box);
    const middle = centerOf(box);
    const bearing = Math.atan2(point.y - middle.y, point.x - middle.x);
    return (
      <div
        key={`chip ${name}`}
        class={kind}
        data-train={name}
        style={{ transform: moved(middle), color }}
      >
        <i style={{ transform: `rotate(${bearing}rad)` }} />
        <div>
          {signs[index]}
          <span class="name" aria-hidden="true">
            {shortLabel(view, train)}
          </span>
          {showsLocomotive(view, train) && <Locomotive />}
        </div>
      </div>
    );
  });
}

/** They are placed for where the camera will rest, and ride with their ends while it moves. */
function labelsFor(
  view: View,
  plan: Plan,
  { rest, frame }: Camera,
): { way?: Point; width: number; height: number; drawn: unknown }[] {
  const roomy = isRoomy(frame);
  const em = (roomy ? Math.min(22, Math.max(17, rest.scale * 0.55)) : 16) * enlargement();
  ruler.font = "700 100px Figtree, system-ui, sans-serif";
  function measured(
    train: TrainView,
    short: boolean,
  ): { train: TrainView; text: string; width: number; height: number } {
    const text = short ? shortLabel(view, train) : trainLabel(view, train.train);
    const ems =
      Math.min(LABEL.longestName, ruler.measureText(text).width / 100) +
      LABEL.padding +
      (showsLocomotive(view, train) ? LABEL.locomotive : 0) +
      train.waiting.length * LABEL.word;
    return { train, text, width: ems * em, height: LABEL.height * em };
  }
  const inFull = plan.trains.map(({ train }) => measured(train, !roomy));
  const labels = placeLabels(plan, inFull, rest, frame).map((way, index) =>
    way ? inFull[index] : measured(inFull[index].train, true),
  );
  return placeLabels(plan, labels, rest, frame).map((way, index) => {
    const { train, text, width, height } = labels[index];
    const drawn = way && (
      <div
        class="label"
        aria-hidden="true"
        data-waiting={train.train}
        style={{ left: `${way.x}px`, top: `${way.y}px`, fontSize: `${em}px` }}
      >
        {showsLocomotive(view, train) && <Locomotive />}
        <span class="name">{text}</span>
        {train.waiting.map((word) => (
          <DominoPicture name={word} />
        ))}
      </div>
    );
    return { way, width, height, drawn };
  });
}

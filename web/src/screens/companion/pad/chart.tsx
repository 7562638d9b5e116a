/** Everyone's running total, round by round. Each line is named at its end. */

import * as text from "#text/pad";
import type { PadView } from "@/api/types";
import { Plot, pointsOf, type Scales } from "@/components/controls/plot";
import {
  keptApart,
  LABEL_HEIGHT,
  roundsCharted,
  runningTotals,
  shortened,
} from "@/model/pad/chart";
import { colorOf, repeatsAColor } from "@/model/pad/pad";
import { chartLabel } from "@/model/pad/wording";

const ROOM_FOR_NAMES = 104;
const LEAST_HEIGHT = 240;

export function Chart({ pad }: { pad: PadView }) {
  const rounds = roundsCharted(pad);
  if (!rounds) return null;
  const lines = runningTotals(pad);

  function draw({ x, y }: Scales) {
    const right = x(rounds);
    const labelYs = keptApart(lines.map(({ total }) => y(total)));
    return lines.map(({ player, points, total }, index) => (
      <g class="line" style={{ color: colorOf(player) }}>
        <polyline
          points={pointsOf(points, { x, y })}
          stroke-dasharray={repeatsAColor(player) ? "2 7" : undefined}
        />
        <path d={`M${right} ${y(total)}L${right + 14} ${labelYs[index]}`} />
        <circle cx={right} cy={y(total)} r="4.5" />
        <text x={right + 17} y={labelYs[index] + 5}>
          {shortened(player.name)}
        </text>
      </g>
    ));
  }

  return (
    <section class="card pad-chart">
      <div>
        <h2>{text.chartTitle()}</h2>
        <p class="lead">{text.lowestLine()}</p>
      </div>
      <Plot
        label={chartLabel(pad)}
        values={lines.flatMap(({ points }) => points.map(([, total]) => total))}
        length={rounds}
        ticks={Array.from({ length: rounds }, (_, index) => [index + 1, index + 1])}
        height={Math.max(LEAST_HEIGHT, (lines.length + 2) * LABEL_HEIGHT)}
        spare={ROOM_FOR_NAMES}
        draw={draw}
      />
    </section>
  );
}

/** A chart of one figure, game by game, with its moving average. */

import { useState } from "preact/hooks";
import * as text from "#text/history";
import type { HistoryEntry } from "@/api/types";
import { Choice } from "@/components/controls/choice";
import { Plot, pointsOf, type Scales } from "@/components/controls/plot";
import {
  dayTicks,
  fixed,
  MEASURES,
  type Measure,
  seriesOf,
  unitAmong,
} from "@/model/history/measures";

const GAMES_AVERAGED = 10;
// With more games than this, large dots would run together.
const MOST_LARGE_DOTS = 60;

/** The games come earliest first. */
export function Trend({ games }: { games: HistoryEntry[] }) {
  const [measure, setMeasure] = useState<Measure>("points");
  const hint = text.measureHint({ measure, unit: unitAmong(games) });
  const series = seriesOf(measure, games, GAMES_AVERAGED);
  const color = measure === "loss" ? "of-choices" : "of-luck";
  const radius = games.length > MOST_LARGE_DOTS ? 2.5 : 4.5;
  const draw = (scales: Scales) =>
    series.map(({ dots, line }, age) => (
      <g class={`line ${age ? "of-earlier-oracle" : color}`}>
        {dots.map(([along, value]) => (
          <circle cx={scales.x(along)} cy={scales.y(value)} r={radius} opacity="0.6" />
        ))}
        <polyline points={pointsOf(line, scales)} />
      </g>
    ));
  return (
    <section class="card">
      <Choice
        legend={text.overTime()}
        options={MEASURES.map((each) => [each, text.measure({ measure: each })])}
        value={measure}
        onChange={setMeasure}
      />
      <Plot
        label={chartLabel(hint, series[0]?.line ?? [])}
        values={series.flatMap(({ dots }) => dots.map(([, value]) => value))}
        length={games.length}
        ticks={dayTicks(games)}
        format={measure === "wins" ? (percent) => text.percent({ percent }) : undefined}
        draw={draw}
      />
      <p class="note">{text.trendKey({ hint, count: GAMES_AVERAGED })}</p>
      {series.length > 1 && <p class="note">{text.earlierOracleKey()}</p>}
    </section>
  );
}

function chartLabel(hint: string, line: number[][]): string {
  if (!line.length) return text.emptyTrendLabel({ hint });
  const [[, from], [, to]] = [line[0], line[line.length - 1]];
  return text.trendLabel({ hint, from: fixed(from, 0), to: fixed(to, 0) });
}

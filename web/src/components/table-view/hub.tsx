/** The wooden hub, with the station in its well. */

import { Domino } from "@/components/dominoes/domino";
import { degrees } from "@/model/geometry";
import type { Plan } from "@/model/layout/plan";
import { slotAngles, USUAL_HUB_RADIUS } from "@/model/layout/plan";
import { trainColor } from "@/model/notation/colors";
import { HALF } from "@/model/notation/dominoes";
import { isDeluxe } from "@/model/notation/moves";
import type { View } from "@/model/view";

// The rings of the wood's grain, as shares of the radius.
const GRAIN = [0.76, 0.82, 0.91];
// The station shows its pips, whatever the setting, while there are few enough to take in.
const MOST_COUNTABLE = 12;
const CLOCKWISE_ARROW = "M-72-84A112 112 0 0 1 70-86M62-116l10 32-34 2";

export function Hub({ view, plan }: { view: View; plan: Plan }) {
  const radius = plan.hubRadius * HALF;
  const station = `${view.station}-${view.station}`;
  const slots = isDeluxe(view) ? slotAngles(plan) : [];
  return (
    <g class="hub">
      <circle class="shadow" cx="4" cy="16" r={radius} />
      <circle class="rim" r={radius - 5} />
      {GRAIN.map((share) => (
        <circle class="grain" r={radius * share} />
      ))}
      {slots.map((angle) => (
        <rect
          class="slot"
          x={radius * 0.73}
          y="-36"
          width={radius * 0.26}
          height="72"
          rx="12"
          transform={`rotate(${degrees(angle)})`}
        />
      ))}
      <circle class="well" r={radius * 0.68} />
      {plan.trains.map(({ train, angle }) => (
        <circle
          class="peg"
          cx={radius * 0.85}
          r="17"
          transform={`rotate(${degrees(angle)})`}
          style={{ fill: trainColor(train.train) }}
        />
      ))}
      <g transform={`scale(${plan.hubRadius / USUAL_HUB_RADIUS})`}>
        {view.options.word_dominoes && (
          <path class="way" d={CLOCKWISE_ARROW} transform={`scale(${view.direction} 1)`} />
        )}
        {view.drawn_for_station === undefined && (
          <g transform="scale(1.14)">
            <Domino name={station} faces={view.station > MOST_COUNTABLE ? undefined : "pips"} />
          </g>
        )}
        {view.on_hub.map((word) => (
          <g transform="translate(0 106) scale(0.8)">
            <Domino name={word} />
          </g>
        ))}
      </g>
    </g>
  );
}

/** Everything that lies on the felt. It is drawn once for each view, and the camera moves over it. */

import { classes } from "@/browser/hooks";
import { Domino } from "@/components/dominoes/domino";
import type { Point } from "@/model/geometry";
import { degrees } from "@/model/geometry";
import type { Plan } from "@/model/layout/plan";
import { trainColor } from "@/model/notation/colors";
import { HALF } from "@/model/notation/dominoes";
import { marksOf, placeName } from "@/model/table/marks";
import type { View } from "@/model/view";
import { Hub } from "./hub";

// Rails lead the way out from the hub, until a train is long enough to show it by itself.
const RAILS_UNTIL = 2;
// The crossbars between the rails.
const TIES = [0, 1, 2, 3, 4, 5, 6, 7];

const at = ({ x, y }: Point) => `translate(${(x * HALF).toFixed(1)} ${(y * HALF).toFixed(1)})`;

const turnOf = ({ x, y }: Point) => degrees(Math.atan2(y, x));

export const pointsOf = (path: Point[]) =>
  path.map(({ x, y }) => `${Math.round(x * HALF)},${Math.round(y * HALF)}`).join(" ");

/** The `viewBox` for a part of the table, given in half-dominoes. */
export const viewBoxOf = (left: number, top: number, width: number, height: number) =>
  [left, top, width, height].map((length) => length * HALF).join(" ");

export function World({ view, plan }: { view: View; plan: Plan }) {
  const marks = marksOf(view);
  const lit = view.spotlight && placeName(view.spotlight.train, view.spotlight.index);
  return (
    <>
      {plan.trains.map(({ train, path, socket, away }) => (
        <g data-train={train.train} style={{ color: trainColor(train.train) }}>
          <polyline class="bed" points={pointsOf(path)} />
          {train.tiles.length < RAILS_UNTIL && (
            <g class="rails" transform={`${at(socket)} rotate(${turnOf(away)})`}>
              <Rails />
            </g>
          )}
        </g>
      ))}
      <Hub view={view} plan={plan} />
      {plan.trains.map(({ train, dominoes }) => (
        <g key={train.train} data-train={train.train}>
          {dominoes.map(({ name, center, along }, index) => {
            const place = placeName(train.train, index);
            return (
              <g data-laid={place} class={classes({ lit: place === lit })} transform={at(center)}>
                <Domino name={name} turn={turnOf(along)} mark={marks.get(place)} />
              </g>
            );
          })}
        </g>
      ))}
    </>
  );
}

/** They fade away from the socket. */
const Rails = () =>
  TIES.map((tie) => (
    <path d={`M${80 + 44 * tie} -26h44m0 52h-44m22 18v-88`} opacity={0.34 - 0.042 * tie} />
  ));

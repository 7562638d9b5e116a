/** Everything that lies on the felt. It is drawn once for each view, and the camera moves over it. */

import { trainColour } from "../game/colours.js";
import { marksOf } from "../game/marks.js";
import { Domino, HALF } from "../parts/domino.js";
import { classes, html } from "../ui.js";
import { degrees } from "./geometry.js";
import { Hub } from "./hub.js";

/** @import { View } from "../types.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Plan } from "./plan.js" */

// Rails lead the way out from the hub, until a train is long enough to show it by itself.
const RAILS_UNTIL = 2;
const SLEEPERS = [0, 1, 2, 3, 4, 5, 6, 7];

/** @param {Point} point */
const at = ({ x, y }) => `translate(${(x * HALF).toFixed(1)} ${(y * HALF).toFixed(1)})`;

/** @param {Point} heading */
const turnOf = ({ x, y }) => degrees(Math.atan2(y, x));

/** @param {Point[]} path */
export const pointsOf = (path) =>
  path.map(({ x, y }) => `${Math.round(x * HALF)},${Math.round(y * HALF)}`).join(" ");

/** @param {{view: View, plan: Plan}} props */
export function World({ view, plan }) {
  const marks = marksOf(view);
  const lit = view.spotlight && `${view.spotlight.train}:${view.spotlight.index}`;
  return html`
    ${plan.trains.map(
      ({
        train,
        path,
        socket,
        away,
      }) => html`<g data-train=${train.train} style=${{ color: trainColour(train.train) }}>
        <polyline class="bed" points=${pointsOf(path)} />
        ${train.tiles.length < RAILS_UNTIL && html`<g class="rails" transform="${at(socket)} rotate(${turnOf(away)})"><${Rails} /></g>`}
      </g>`,
    )}
    <${Hub} view=${view} plan=${plan} />
    ${plan.trains.map(
      ({ train, dominoes }) => html`<g key=${train.train} data-train=${train.train}>
        ${dominoes.map(({ name, centre, along }, index) => {
          const place = `${train.train}:${index}`;
          return html`<g data-laid=${place} class=${classes({ lit: place === lit })} transform=${at(centre)}>
            <${Domino} name=${name} turn=${turnOf(along)} mark=${marks.get(place)} />
          </g>`;
        })}
      </g>`,
    )}`;
}

const Rails = () =>
  SLEEPERS.map(
    (sleeper) =>
      html`<path d="M${80 + 44 * sleeper} -26h44m0 52h-44m22 18v-88" opacity=${0.34 - 0.042 * sleeper} />`,
  );

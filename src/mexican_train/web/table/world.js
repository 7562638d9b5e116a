/** Everything that lies on the felt. It is drawn once for each view, and the camera moves over it. */

import { trainColour } from "../game/colours.js";
import { endKind } from "../game/ends.js";
import { marksOf } from "../game/marks.js";
import { showsLocomotive } from "../game/moves.js";
import { Domino, HALF } from "../parts/domino.js";
import { LocomotiveShape } from "../parts/locomotive.js";
import { html } from "../ui.js";
import { centreOf, degrees } from "./geometry.js";
import { Hub } from "./hub.js";
import { LABEL_FONT, LOCOMOTIVE_WIDTH, WAITING_WIDTH } from "./plan.js";
import { SOCKET } from "./track.js";

/** @import { View } from "../types.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Plan, PlannedTrain } from "./plan.js" */

/** @param {Point} point */
const at = ({ x, y }) => `translate(${(x * HALF).toFixed(1)} ${(y * HALF).toFixed(1)})`;

/** @param {Point[]} path */
export const pointsOf = (path) =>
  path.map(({ x, y }) => `${Math.round(x * HALF)},${Math.round(y * HALF)}`).join(" ");

/** @param {{view: View, plan: Plan, tagged: string[]}} props A tagged end is drawn by its gold tag. */
export function World({ view, plan, tagged }) {
  const marks = marksOf(view);
  return html`
    ${plan.trains.map(({ train, path }) => html`<polyline class="bed" data-train=${train.train} points=${pointsOf(path)} stroke=${trainColour(train.train)} />`)}
    <${Hub} view=${view} plan=${plan} />
    ${plan.trains.map(
      (planned) => html`<g key=${planned.train.train} color=${trainColour(planned.train.train)}>
        ${planned.dominoes.map(({ name, centre, along }, index) => {
          const place = `${planned.train.train}:${index}`;
          return html`<g data-laid=${place} transform=${at(centre)}>
            <${Domino} name=${name} turn=${degrees(Math.atan2(along.y, along.x))} mark=${marks.get(place)} />
          </g>`;
        })}
        <${Head} view=${view} planned=${planned} tagged=${tagged.includes(planned.train.train)} />
      </g>`,
    )}`;
}

/** @param {{view: View, planned: PlannedTrain, tagged: boolean}} props */
function Head({ view, planned: { train, angle, socket, label }, tagged }) {
  const side = SOCKET * HALF;
  const { left } = label.box;
  const right = label.box.right - train.waiting.length * WAITING_WIDTH;
  const middle = centreOf(label.box);
  const room = showsLocomotive(view, train) ? LOCOMOTIVE_WIDTH : 0;
  return html`
    <g class="socket ${endKind(view, train)}" opacity=${tagged ? 0 : 1} transform=${at(socket)}>
      <rect x=${4 - side / 2} y=${4 - side / 2} width=${side - 8} height=${side - 8} rx="26" transform="rotate(${degrees(angle)})" />
      <text y="25">${train.end}</text>
    </g>
    ${room > 0 && html`<g transform="${at({ x: left + 0.1, y: middle.y - 0.58 })} scale(1.1)"><${LocomotiveShape} /></g>`}
    <text class="label" y="26" style=${{ font: LABEL_FONT }} transform=${at({ x: (left + room + right) / 2, y: middle.y })}>${label.text}</text>
    <g data-waiting=${train.train}>
      ${train.waiting.map((word, index) => html`<g transform=${at({ x: right + (index + 0.5) * WAITING_WIDTH, y: middle.y })}><${Domino} name=${word} /></g>`)}
    </g>`;
}

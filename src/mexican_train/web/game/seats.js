/** Who is playing, whose turn it is, and what is left in the boneyard. */

import { Locomotive } from "../parts/locomotive.js";
import { Emblem } from "../parts/word-dominoes.js";
import { classes, html } from "../ui.js";
import { seatColour, trainColour } from "./colours.js";
import { End } from "./ends.js";
import { drawOrPass, isDeluxe, seatsFromYou, trainOf, whoCannotCover } from "./moves.js";
import { CANNOT_COVER } from "./news.js";
import { capital } from "./terms.js";
import { dominoLabel, nameOf, termsAt } from "./words.js";

/** @import { View } from "../types.js" */
/** @import { Turn } from "./turn.js" */

const MOST_IN_PILE = 12;

/** @param {{view: View, turn: Turn, withEnds: boolean}} props A small table can't show every end. */
export const Seats = ({
  view,
  turn,
  withEnds,
}) => html`<section class=${classes({ seats: true, crowded: view.players.length > 4 })} aria-label="Players">
  <ul style=${{ "--count": view.players.length }}>
    ${seatsFromYou(view).map(
      (
        seat,
      ) => html`<li key=${seat} class="seat" aria-current=${seat === view.to_move} style=${{ "--colour": seatColour(seat) }}>
        <${Player} view=${view} seat=${seat} name=${nameOf(view, seat)}>
          ${view.trains[seat].locomotive && html`<${Locomotive} label=${locomotiveLabel(view)} />`}
          ${view.trains[seat].waiting.map((word) => html`<${Waiting} word=${word} />`)}
        <//>
        ${withEnds && html`<${End} view=${view} train=${view.trains[seat]} turn=${{ ...turn, offers: [] }} />`}
        <${Bubble} view=${view} seat=${seat} />
      </li>`,
    )}
    ${
      withEnds &&
      html`<li class="seat" style=${{ "--colour": trainColour("mexican") }}>
        <div class="player"><strong>Mexican</strong></div>
        <${End} view=${view} train=${trainOf(view, "mexican")} turn=${{ ...turn, offers: [] }} />
      </li>`
    }
  </ul>
  <${Boneyard} view=${view} turn=${turn} />
</section>`;

/** @param {View} view */
export const locomotiveLabel = (view) => (isDeluxe(view) ? "Marker" : "Open to everyone");

/** @param {{word: string}} props */
const Waiting = ({ word }) =>
  html`<${Emblem} word=${word} label="${dominoLabel(word)} is waiting" />`;

/**
 * What a player says aloud, or has just had done to them.
 * @param {{view: View, seat: number}} props
 */
export function Bubble({ view, seat }) {
  if (view.lost_turns.includes(seat)) return html`<span class="bubble">Skipped!</span>`;
  const words = whoCannotCover(view) === seat ? CANNOT_COVER : view.seats[seat]?.says;
  return words ? html`<span class="bubble">${words}</span>` : null;
}

/** @param {{view: View, seat: number, name: string, children?: unknown}} props */
export function Player({ view, seat, name, children }) {
  const held = view.hand_sizes[seat];
  const { away, stand_in } = view.seats[seat];
  const absence = stand_in ? "bot plays" : away && "away";
  return html`<div class=${classes({ player: true, absent: absence })} data-seat=${seat} style=${{ "--held": held }}>
    <strong>
      <span class="name">${name}</span>
      ${children}
    </strong>
    <span class="tallies">
      <span class=${classes({ held: true, knock: held === 1 && !view.result })}>${held} left</span>
      ${absence ? html`<em class="absence">${absence}</em>` : html`<span class="total">${view.totals[seat]} pts</span>`}
    </span>
  </div>`;
}

/**
 * It can be tapped to draw. The Draw button does the same for keyboards and screen readers.
 * @param {{view: View, turn: Turn}} props
 */
function Boneyard({ view, turn }) {
  const forced = drawOrPass(view);
  const draw = forced?.verb === "draws" ? () => turn.play(forced.text) : undefined;
  return html`<div class=${classes({ boneyard: true, wanted: draw })} aria-hidden="true" onClick=${draw ?? (() => turn.nudge())}>
    <div class="pile" data-boneyard>
      ${Array.from({ length: Math.min(view.boneyard, MOST_IN_PILE) }, () => html`<i class="face-down" />`)}
    </div>
    <span>${capital(termsAt(view).boneyard)} <strong>${view.boneyard || "empty"}</strong></span>
  </div>`;
}

/** Hands that lie face up, in order of number. */

import { seatColour } from "../game/colours.js";
import { dominoLabel, nameOf } from "../game/words.js";
import { DominoPicture, GHOST, numbersOf } from "../parts/domino.js";
import { classes, html } from "../ui.js";

/** @import { View } from "../types.js" */

/** @param {string} domino */
const rankOf = (domino) => numbersOf(domino).reduce((rank, number) => 100 * rank + number + 1, 0);

/** @param {{view: View & {hands: string[][]}, seats: number[], picked?: string}} props */
export const OpenHands = ({
  view,
  seats,
  picked,
}) => html`<div class=${classes({ "open-hands": true, several: seats.length > 1 })} tabindex="0" role="group" aria-label="Hands">
  ${seats.map((seat) => {
    const hand = [...view.hands[seat]].sort((a, b) => rankOf(b) - rankOf(a));
    const lifted = seat === view.seat ? hand.indexOf(picked ?? "") : -1;
    return html`<section key=${seat} aria-label=${seat === view.seat ? "Your hand" : `${view.players[seat]}'s hand`}>
      <h2 class="name" style=${{ color: seatColour(seat) }}>${nameOf(view, seat)}</h2>
      <div>
        ${hand.map((name, place) => html`<${DominoPicture} name=${name} label=${dominoLabel(name)} mark=${place === lifted ? GHOST : undefined} />`)}
        ${!hand.length && html`<p class="lead">No dominoes left</p>`}
      </div>
    </section>`;
  })}
</div>`;

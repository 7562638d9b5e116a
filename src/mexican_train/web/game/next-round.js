import { html } from "../ui.js";

/** @import { View } from "../types.js" */
/** @import { Turn } from "./turn.js" */

/** @param {{view: View, turn: Turn}} props */
export const NextRound = ({ view, turn }) =>
  view.seats[view.seat].ready
    ? html`<span role="status">Waiting for the others…</span>`
    : html`<button class="button gold" autofocus onClick=${turn.beReady}>Next round</button>`;

/** The end of a game: a podium under bunting, and confetti for a winner who is watching. */

import { Bunting } from "../parts/bunting.js";
import { Locomotive } from "../parts/locomotive.js";
import { html } from "../ui.js";
import { seatColour } from "./colours.js";
import { nameOf } from "./words.js";

/** @import { View } from "../types.js" */

const CONFETTI = 48;

/** @type {(view: View, seat: number) => number} Equal totals share a place. */
export const placeOf = ({ totals }, seat) =>
  1 + totals.filter((total) => total < totals[seat]).length;

/** @param {{view: View, ranked: number[]}} props The table beneath says it all to a screen reader. */
export function Celebration({ view, ranked }) {
  const [first, second, third] = ranked;
  const steps = [second, first, third].filter((seat) => seat !== undefined);
  const cheering = view.seat === null || view.winners.includes(view.seat);
  return html`<div class="celebration" aria-hidden="true">
    <${Bunting} />
    ${steps.map(
      (
        seat,
      ) => html`<div class="step" style=${{ color: seatColour(seat), "--place": placeOf(view, seat) }}>
        <${Locomotive} />
        <p><b>${placeOf(view, seat)}</b><span class="name">${nameOf(view, seat)}</span></p>
      </div>`,
    )}
    ${cheering && html`<${Confetti} />`}
  </div>`;
}

const Confetti = () => html`<div class="confetti">
  ${Array.from({ length: CONFETTI }, (_, piece) => {
    const style = {
      left: `${(piece * 37) % 100}%`,
      background: seatColour(piece % 6),
      animationDelay: `${(piece * 211) % 1300}ms`,
    };
    return html`<i style=${style} />`;
  })}
</div>`;

/** Hands that lie face up, in order of number. */

import { seatColour } from "../game/colours.js";
import { readMove } from "../game/moves.js";
import { dominoLabel, nameOf } from "../game/words.js";
import { DominoPicture, GHOST, numbersOf } from "../parts/domino.js";
import { enlargement } from "../settings.js";
import { html, useLayoutEffect, useSize } from "../ui.js";

/** @import { PastView } from "./review-api.js" */

const [WIDEST_PX, NARROWEST_PX, GAP_PX] = [84, 46, 5];

/** @param {string} domino */
const rankOf = (domino) => numbersOf(domino).reduce((rank, number) => 100 * rank + number + 1, 0);

/** @param {{view: PastView, seat: number, tried?: string}} props */
function Hand({ view, seat, tried = "" }) {
  const hand = [...view.hands[seat]].sort((a, b) => rankOf(b) - rankOf(a));
  const { domino, giving } = readMove(tried);
  const lifted = seat === view.seat ? [domino, giving].map((name) => hand.indexOf(name)) : [];
  return html`<section class="open-hand" aria-label=${seat === view.seat ? "Your hand" : `${view.players[seat]}'s hand`}>
    ${hand.map((name, place) => html`<${DominoPicture} name=${name} label=${dominoLabel(name)} mark=${lifted.includes(place) ? GHOST : undefined} />`)}
    ${!hand.length && html`<p class="lead">No dominoes left</p>`}
  </section>`;
}

/** @param {{view: PastView, seats: number[], tried?: string}} props */
export const Hands = ({
  view,
  seats,
  tried,
}) => html`<div class="open-hands several" tabindex="0" role="group" aria-label="Hands">
  ${seats.map(
    (seat) => html`<h2 class="name" style=${{ color: seatColour(seat) }}>${nameOf(view, seat)}</h2>
      <${Hand} ...${{ view, seat, tried }} />`,
  )}
</div>`;

/** @param {{view: PastView, tried?: string}} props Its dominoes shrink until they all fit, within reason. */
export function OwnHand({ view, tried }) {
  const [ref, { width, height }] = useSize();
  const count = view.hands[view.seat].length;
  /** @param {number} wide */
  const fits = (wide) =>
    Math.floor((width - 2) / (wide + GAP_PX)) * Math.floor((height - 2) / (wide / 2 + GAP_PX)) >=
    count;
  let wide = Math.min(WIDEST_PX * enlargement(), width / 5 - GAP_PX - 1);
  while (wide > NARROWEST_PX && !fits(wide)) wide -= 1;
  useLayoutEffect(() => {
    ref.current?.querySelector(".ghost")?.scrollIntoView({ block: "nearest" });
  }, [tried]);
  return html`<div ref=${ref} class="open-hands own" style=${{ "--domino": `${wide}px` }} tabindex="0" role="group" aria-label="Hands">
    <${Hand} view=${view} seat=${view.seat} tried=${tried} />
  </div>`;
}

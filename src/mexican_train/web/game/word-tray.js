/** Explains the word domino that was tapped, and offers Wild's numbers. */

import { DominoPicture, numbersOf } from "../parts/domino.js";
import { WORDS } from "../parts/word-dominoes.js";
import { html } from "../ui.js";
import { playedPhrase } from "./words.js";

/** @import { View } from "../types.js" */
/** @import { Move } from "./moves.js" */
/** @import { Turn } from "./turn.js" */

/** @param {{view: View, turn: Turn}} props */
export function WordTray({ view, turn }) {
  const { title, points, about } = WORDS[turn.explained];
  const last = turn.chosen && view.hand.length === 1;
  return html`<section class="tray" aria-label="About ${title}">
    <${DominoPicture} name=${turn.explained} />
    <p role="status">
      <strong>${last ? "Your last domino ends the round, and does nothing else." : about}</strong>
      ${" "}<span>${points} points if left in your hand.</span>
    </p>
    <button class="button" onClick=${turn.putBack}>${turn.chosen ? "Put back" : "OK"}</button>
  </section>`;
}

/** @param {{turn: Turn}} props */
export const WildNumbers = ({
  turn,
}) => html`<div class="numbers" role="group" aria-label="Wild's number">
  ${turn.details.map((move) => html`<${FarNumber} key=${move.text} move=${move} turn=${turn} />`)}
</div>`;

/** @param {{move: Move, turn: Turn}} props */
function FarNumber({ move, turn }) {
  const [near, far] = numbersOf(move.laid);
  return html`<button class="button gold" aria-label="${playedPhrase(move)}${near === far ? ", double" : ""}" onClick=${() => turn.propose(move.text)}>
    ${far}${near === far && html`${" "}<small>double</small>`}
  </button>`;
}

/** The round in plain words, latest first. A tap on an entry shows that move on the table. */

import { seatColour } from "../game/colours.js";
import { readMove } from "../game/moves.js";
import { howItBegan, story } from "../game/news.js";
import { DominoPicture } from "../parts/domino.js";
import { html, needStyles, useLayoutEffect, useRef } from "../ui.js";

/** @import { View } from "../types.js" */

needStyles("/web/styles/panels.css");
needStyles("/web/styles/aids.css");

/** @param {{view: View, shown: number, onShow: (move: number) => void, onClose: () => void}} props */
export function Log({ view, shown, onShow, onClose }) {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => ref.current?.focus(), []);
  const entries = story(view).map((text, index) => {
    const { seat, domino, laid } = readMove(view.moves[index]);
    return html`<li key=${index} style=${{ "--colour": seatColour(seat) }}>
      <button aria-pressed=${index === shown} onClick=${() => onShow(index === shown ? -1 : index)}>
        <span>${text}</span>
        ${domino && html`<${DominoPicture} name=${laid || domino} faces="numerals" />`}
      </button>
    </li>`;
  });
  return html`<section class="panel log" aria-label="Log">
    <header>
      <div>
        <h2>This round</h2>
        <p>Latest first. Tap a move to see it.</p>
      </div>
      <button class="button" onClick=${onClose}>Close</button>
    </header>
    <ol ref=${ref} tabindex="0" aria-label="Moves">
      ${entries.reverse()}
      <li key="start"><p>${howItBegan(view)}</p></li>
    </ol>
  </section>`;
}

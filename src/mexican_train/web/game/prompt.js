/** The line that says what is happening or wanted, and the buttons that go with it. */

import { DOUBLE_TAP_MS } from "../double-taps.js";
import { classes, html, useSettled } from "../ui.js";
import { drawOrPass, lastMove } from "./moves.js";
import { NextRound } from "./score-sheet.js";
import { caption, trainLabel, trainPhrase } from "./words.js";

/** @import { View } from "../types.js" */
/** @import { Turn } from "./turn.js" */

/** @param {{view: View, turn: Turn, linked: boolean, dismissed: boolean, onScores: () => void}} props */
export function Prompt({ view, turn, linked, dismissed, onScores }) {
  // Pass appears where Draw was, so it waits until a tap on it would count.
  const calm = useSettled(view, DOUBLE_TAP_MS) || lastMove(view)?.seat !== view.seat;
  const forced = calm && drawOrPass(view);
  let { line, aside } = caption(view);
  if (turn.chosen) [line, aside] = [`Where does the ${turn.chosen} go?`, ""];
  if (turn.previewed && turn.chosen)
    line = `Play the ${turn.chosen} on ${trainPhrase(view, turn.offers[0].train)}?`;
  if (turn.remark) [line, aside] = [turn.remark, line];
  if (!linked) [line, aside] = ["Connection lost. Trying again…", "Your game is safe."];

  const buttons = turn.offers.map(
    ({ text, train }) => html`<button
      key=${text}
      class="button gold"
      aria-label="Play on ${trainPhrase(view, train)}"
      onClick=${() => turn.play(text)}
    >
      ${trainLabel(view, train)}
    </button>`,
  );
  if (forced) {
    buttons.push(html`<button key=${forced.verb} class="button gold" onClick=${() => turn.play(forced.text)}>
      ${forced.verb === "draws" ? "Draw" : "Pass"}
    </button>`);
  }
  if (view.result && dismissed) {
    buttons.push(html`<button class="button" onClick=${onScores}>Score sheet</button>`);
    if (!view.finished) buttons.push(html`<${NextRound} view=${view} turn=${turn} />`);
  }

  return html`<div class=${classes({ prompt: true, "with-buttons": buttons.length })}>
    <p role="status"><strong>${line}</strong> <span>${aside}</span></p>
    ${buttons.length > 0 && html`<div class="actions">${buttons}</div>`}
  </div>`;
}

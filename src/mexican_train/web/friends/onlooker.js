/** The table with no hand on it: for a TV, a spectator, and a tablet between two players. */

import { ViewSwitch } from "../game/bar.js";
import { caption } from "../game/caption.js";
import { SCORE_SHEET_DELAY_MS } from "../game/pacer.js";
import { RoundEnd, Scores } from "../game/score-sheet.js";
import { isSmall, shapeOf, showsLanes } from "../game/shape.js";
import { Stage } from "../game/stage.js";
import { capital } from "../game/terms.js";
import { IDLE } from "../game/turn.js";
import { termsAt } from "../game/words.js";
import { Link } from "../navigation.js";
import { useSettings } from "../settings.js";
import { classes, html, needStyles, useSettled, useState, useWindowSize } from "../ui.js";

/** @import { View } from "../types.js" */

needStyles("/web/friends/onlooker.css");

/**
 * @param {object} props
 * @param {View} props.view
 * @param {boolean} props.linked
 * @param {string} props.kind A class.
 * @param {unknown} [props.bar] More for the strip above the table.
 * @param {unknown} [props.notice]
 * @param {unknown} [props.panel] Beside the table, where there is room.
 * @param {unknown} [props.children] In place of the line that says what is happening.
 */
export function Onlooker({ view, linked, kind, bar, notice, panel, children }) {
  const shape = shapeOf(useWindowSize());
  const { layout } = useSettings();
  const lanes = showsLanes(layout, shape);
  const [scores, showScores] = useState(false);
  const [dismissedRound, dismiss] = useState(-1);
  const ended = useSettled(view.result && view.round, SCORE_SHEET_DELAY_MS) && view.result;
  const { line, aside } = linked
    ? caption(view)
    : { line: "Connection lost. Trying again…", aside: "The game is safe." };

  return html`<div class="game ${shape} onlooker ${kind}" data-seq=${view.seq}>
    <header class="bar">
      <h1><${Link} to="/">Mexican Train<//></h1>
      <p class="facts">
        <strong>Round ${view.round + 1} of ${view.round_count}</strong>
        <span data-boneyard>${capital(termsAt(view).boneyard)} ${view.boneyard}</span>
      </p>
      ${bar}
      <button class="button" onClick=${() => showScores(true)}>Scores</button>
      <${ViewSwitch} lanes=${lanes} />
    </header>
    <main class=${classes({ "table-view": !lanes, "with-panel": panel })}>
      <${Stage} view=${view} lanes=${lanes} />
      <div class="dock">
        ${notice}
        <div class="commentary">
          ${(linked && children) || html`<p role="status"><strong>${line}</strong> <span>${aside}</span></p>`}
          ${ended && dismissedRound === view.round && html`<button class="button strong" onClick=${() => dismiss(-1)}>Score sheet</button>`}
        </div>
      </div>
      ${!isSmall(shape) && panel}
    </main>
    ${scores && html`<${Scores} view=${view} onClose=${() => showScores(false)} />`}
    ${ended && dismissedRound !== view.round && !scores && html`<${RoundEnd} view=${view} turn=${IDLE} onClose=${() => dismiss(view.round)} />`}
  </div>`;
}

/** The screen at the table: which parts are showing, and where. */

import { useSettings } from "../settings.js";
import { html, useLayoutEffect, useMemo, useSettled, useState, useWindowSize } from "../ui.js";
import { Bar } from "./bar.js";
import { useChain } from "./chain.js";
import { Exchanges, exchangesOf } from "./exchanges.js";
import { Hand } from "./hand.js";
import { withGhost } from "./marks.js";
import { Menu } from "./menu.js";
import { lastMove } from "./moves.js";
import { OraclePanel } from "./oracle-panel.js";
import { Prompt } from "./prompt.js";
import { RoundEnd, Scores } from "./score-sheet.js";
import { shapeOf } from "./shape.js";
import { Stage } from "./stage.js";
import { useTurn } from "./turn.js";
import { WildNumbers, WordTray } from "./word-tray.js";

/** @import { View } from "../types.js" */

// Long enough to see the last domino land.
const SCORE_SHEET_DELAY_MS = 1200;

/**
 * @typedef {object} PlayingProps
 * @property {View} view
 * @property {boolean} linked
 * @property {(view: View) => void} onView
 * @property {boolean} [paused] Hides the hand, and nothing happens by itself or by a key.
 * @property {unknown} [bar] More for the strip above the table.
 * @property {unknown} [notice] A strip above the prompt.
 * @property {unknown} [menu] More for the menu.
 * @property {unknown} [children] Laid over the table.
 */

/** @param {PlayingProps} props */
export function Playing({ view: stored, linked, onView, paused, bar, notice, menu, children }) {
  const chain = useChain(stored);
  const { view } = chain;
  const { layout } = useSettings();
  const size = useWindowSize();
  const turn = useTurn(chain, linked, onView);
  const [sheet, setSheet] = useState(/** @type {"menu" | "scores" | null} */ (null));
  const [asking, setAsking] = useState(false);
  const [dismissedRound, setDismissedRound] = useState(-1);
  const [read, setRead] = useState({ round: -1, moves: 0 });
  const exchanges = exchangesOf(view, read.round === view.round ? read.moves : 0);
  const ended = useSettled(view.result && view.round, SCORE_SHEET_DELAY_MS) && view.result;
  const pictured = useMemo(() => withGhost(view, turn.previewed), [view, turn.previewed]);

  const shape = shapeOf(size);
  const small = shape === "phone" || shape === "sideways";
  const lanes = layout === "auto" ? small : layout === "lanes";
  // On a phone the Oracle covers the hand, so it makes way again once you have moved.
  useLayoutEffect(() => {
    if (small && (lastMove(view)?.seat === view.seat || view.result)) setAsking(false);
  }, [view]);
  const roundEnd = ended && dismissedRound !== view.round && !sheet;
  const closeOracle = () => {
    if (turn.previewed) turn.preview(turn.previewed);
    setAsking(false);
  };

  return html`<div class="game ${shape}" data-seq=${view.seq}>
    <${Bar} ...${{ view, shape, lanes, asking }} onOracle=${asking ? closeOracle : () => setAsking(true)} onSheet=${setSheet}>${bar}<//>
    <main>
      <${Stage} ...${{ view, pictured, turn, lanes }} />
      <div class="dock" inert=${small && asking}>
        ${notice}
        ${
          turn.explained
            ? html`<${WordTray} view=${view} turn=${turn} />`
            : exchanges.length > 0 &&
              html`<${Exchanges} view=${view} exchanges=${exchanges} onRead=${() => setRead({ round: view.round, moves: view.moves.length })} />`
        }
        <${Prompt} view=${view} turn=${turn} linked=${linked} dismissed=${dismissedRound === view.round} onScores=${() => setDismissedRound(-1)} />
        ${turn.chosen === "wild" && turn.target && html`<${WildNumbers} turn=${turn} />`}
        <${Hand} view=${paused ? { ...view, hand: [] } : view} turn=${turn} shape=${shape} windowHeight=${size.height} />
      </div>
      ${asking && html`<${OraclePanel} linked=${linked} view=${view} turn=${turn} onClose=${closeOracle} />`}
    </main>
    ${sheet === "menu" && html`<${Menu} id=${view.id} onScores=${() => setSheet("scores")} onClose=${() => setSheet(null)}>${menu}<//>`}
    ${sheet === "scores" && html`<${Scores} view=${view} onClose=${() => setSheet(null)} />`}
    ${roundEnd && html`<${RoundEnd} view=${view} turn=${turn} onClose=${() => setDismissedRound(view.round)} />`}
    ${children}
  </div>`;
}

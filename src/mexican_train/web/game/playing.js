/** The screen at the table: which parts are showing, and where. */

import { Link } from "../navigation.js";
import { changeSettings, useSettings } from "../settings.js";
import { TableView } from "../table/table-view.js";
import { html, useLayoutEffect, useMemo, useSettled, useState, useWindowSize } from "../ui.js";
import { useChain } from "./chain.js";
import { Exchanges, exchangesOf } from "./exchanges.js";
import { useFlights } from "./flight.js";
import { Hand } from "./hand.js";
import { Lanes } from "./lanes.js";
import { withGhost } from "./marks.js";
import { Menu } from "./menu.js";
import { lastMove } from "./moves.js";
import { OraclePanel } from "./oracle-panel.js";
import { OutOfPlay } from "./out-of-play.js";
import { Prompt } from "./prompt.js";
import { RoundEnd, Scores } from "./score-sheet.js";
import { Seats } from "./seats.js";
import { capital } from "./terms.js";
import { useTurn } from "./turn.js";
import { WildNumbers, WordTray } from "./word-tray.js";
import { termsAt } from "./words.js";

/** @import { View } from "../types.js" */
/** @typedef {"wide" | "tall" | "phone" | "sideways"} Shape */

// Long enough to see the last domino land.
const SCORE_SHEET_DELAY_MS = 1200;

/**
 * @param {{width: number, height: number}} size
 * @returns {Shape}
 */
function shapeOf({ width, height }) {
  if (height < 520 && width > height) return "sideways";
  if (width < 640) return "phone";
  return width >= 960 && width > height ? "wide" : "tall";
}

/** @param {{view: View, linked: boolean, onView: (view: View) => void}} props */
export function Playing({ view: stored, linked, onView }) {
  const chain = useChain(stored);
  const { view } = chain;
  const { layout, faces } = useSettings();
  const size = useWindowSize();
  const turn = useTurn(chain, linked, onView);
  const [sheet, setSheet] = useState(/** @type {"menu" | "scores" | null} */ (null));
  const [asking, setAsking] = useState(false);
  const [dismissedRound, setDismissedRound] = useState(-1);
  const [read, setRead] = useState({ round: -1, moves: 0 });
  const exchanges = exchangesOf(view, read.round === view.round ? read.moves : 0);
  const ended = useSettled(view.result && view.round, SCORE_SHEET_DELAY_MS) && view.result;
  const pictured = useMemo(() => withGhost(view, turn.previewed), [view, turn.previewed]);
  useFlights(view);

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
    <header class="bar">
      <h1><${Link} to="/">Mexican Train<//></h1>
      <p class="facts">
        <strong>Round ${view.round + 1} of ${view.round_count}</strong>
        <span data-boneyard>${capital(termsAt(view).boneyard)} ${view.boneyard}</span>
      </p>
      <button class="button" aria-expanded=${asking} onClick=${asking ? closeOracle : () => setAsking(true)}>Oracle</button>
      ${shape !== "phone" && html`<button class="button" onClick=${() => setSheet("scores")}>Scores</button>`}
      <button class="button" onClick=${() => setSheet("menu")}>Menu</button>
      <button class="button switch" onClick=${() => changeSettings({ layout: lanes ? "table" : "lanes" })}>
        ${lanes ? "Table View" : "Lane View"}
      </button>
    </header>
    <main>
      ${!lanes && html`<${Seats} view=${view} turn=${turn} />`}
      ${view.options.word_dominoes && html`<${OutOfPlay} view=${view} lanes=${lanes} />`}
      <${lanes ? Lanes : TableView} view=${pictured} turn=${pictured === view ? turn : { ...turn, offers: [] }} faces=${faces} />
      <div class="dock" inert=${small && asking}>
        ${
          turn.explained
            ? html`<${WordTray} view=${view} turn=${turn} />`
            : exchanges.length > 0 &&
              html`<${Exchanges} view=${view} exchanges=${exchanges} onRead=${() => setRead({ round: view.round, moves: view.moves.length })} />`
        }
        <${Prompt} view=${view} turn=${turn} linked=${linked} dismissed=${dismissedRound === view.round} onScores=${() => setDismissedRound(-1)} />
        ${turn.chosen === "wild" && turn.target && html`<${WildNumbers} turn=${turn} />`}
        <${Hand} view=${view} turn=${turn} shape=${shape} windowHeight=${size.height} />
      </div>
      ${asking && html`<${OraclePanel} linked=${linked} view=${view} turn=${turn} onClose=${closeOracle} />`}
    </main>
    ${sheet === "menu" && html`<${Menu} id=${view.id} onScores=${() => setSheet("scores")} onClose=${() => setSheet(null)} />`}
    ${sheet === "scores" && html`<${Scores} view=${view} onClose=${() => setSheet(null)} />`}
    ${roundEnd && html`<${RoundEnd} view=${view} turn=${turn} onClose=${() => setDismissedRound(view.round)} />`}
  </div>`;
}

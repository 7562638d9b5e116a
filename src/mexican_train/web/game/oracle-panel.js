/** The Oracle's ranking. While it is open, it asks afresh on each of your turns. */

import { askOracle } from "../net/api.js";
import { DominoPicture } from "../parts/domino.js";
import { WORDS } from "../parts/word-dominoes.js";
import { html, needStyles, useEffect, useState } from "../ui.js";
import { trainColour } from "./colours.js";
import { readMove } from "./moves.js";
import { capital } from "./terms.js";
import { warmUpPhrase } from "./warm-up.js";
import {
  dominoLabel,
  dominoPhrase,
  playedPhrase,
  termsAt,
  trainLabel,
  trainPhrase,
} from "./words.js";

/** @import { Health } from "../net/health.js" */
/** @import { RankedMove, Report, View } from "../types.js" */
/** @import { Move } from "./moves.js" */
/** @import { Turn } from "./turn.js" */

needStyles("/web/styles/panels.css");
needStyles("/web/styles/oracle.css");

const COUNTS = ["", "", "two", "three", "four", "five", "six"];
const PLACES = ["first", "second", "third", "fourth", "fifth", "sixth"];
// Wild and Trade bring dozens of moves.
const MOST_SHOWN = 6;

/** @param {{view: View, turn: Turn, linked: boolean, health: Health | null, onClose: () => void}} props */
export function OraclePanel({ view, turn, linked, health, onClose }) {
  const report = useReport(view, linked);
  const favoured = report?.status === "final" && (report.best_for_win ?? report.best_for_margin);
  const moves = report?.moves?.filter(({ move }, n) => n < MOST_SHOWN || move === favoured) ?? [];
  const count = report?.moves?.length ?? 0;
  const evenly = report?.moves?.every(({ playouts }) => playouts === moves[0].playouts);
  // The button that a preview brings would otherwise cover the row that was tapped.
  useEffect(() => {
    document.querySelector('.ranked[aria-pressed="true"]')?.scrollIntoView({ block: "nearest" });
  }, [turn.previewed]);
  return html`<section class="panel oracle" aria-label="The Oracle">
    <header>
      <div>
        <h2>The Oracle</h2>
        <p>${view.options.word_dominoes ? "Points you are likely to be left with" : "Pips you are likely to be left holding"}</p>
      </div>
      <button class="button" onClick=${onClose}>Close</button>
    </header>
    <div class="oracle-body" tabindex="0" role="group" aria-label="Advice">
      <ol>
        ${moves.map((ranked, rank) => html`<${Ranked} key=${ranked.move} ...${{ view, turn, ranked, moves, report }} best=${rank < (report?.too_close || 1)} />`)}
      </ol>
      ${count > MOST_SHOWN && html`<p>These are the best of your ${count} moves.</p>`}
      ${
        Boolean(report?.proofs?.length) &&
        html`<h3>What their draws have shown</h3>
          <ul>${report?.proofs?.map((proof) => html`<li>${proof}</li>`)}</ul>`
      }
    </div>
    <footer>
      <p class="verdict" role="status">${verdictOf(view, report, health)}</p>
      ${moves.length > 0 && html`<p>Played out ${moves[0].playouts.toLocaleString("en")} rounds${count > 1 && (evenly ? " for each move" : " for the first move")}.</p>`}
      ${turn.previewed && html`<button class="button gold" onClick=${() => turn.play(turn.previewed)}>Make this move</button>`}
    </footer>
  </section>`;
}

/** @type {(view: View, linked: boolean) => Report | null} It asks again when a lost link returns. */
function useReport(view, linked) {
  const [report, setReport] = useState(/** @type {Report | null} */ (null));
  const asked = view.legal.length && !view.draft?.length ? view.seq : null;
  useEffect(() => {
    if (asked === null) return;
    const request = new AbortController();
    askOracle(view, request.signal, setReport).catch((error) => {
      if (!request.signal.aborted)
        setReport({ status: "failed", seq: asked, detail: error.message });
    });
    return () => request.abort();
  }, [asked, linked]);
  return report?.seq === asked ? report : null;
}

/** @type {(view: View, report: Report | null, health: Health | null) => string} */
function verdictOf(view, report, health) {
  if (view.draft?.length) return "Finish your chain, or take it back to ask again.";
  if (!view.legal.length) return "I'll look again on your turn. I see only what you see.";
  if (report?.status === "warming") return warmUpPhrase(health);
  if (report?.status === "failed") return report.detail ?? "";
  if (report?.status !== "final") return "Thinking…";
  if (view.legal.length === 1) return "That is your only move.";
  const favoured = report.best_for_win ?? report.best_for_margin;
  if (!favoured) return closeness(report);
  const place = PLACES[report.moves?.findIndex(({ move }) => move === favoured) ?? 0] ?? "last";
  const merit = report.best_for_win ? "is likelier to win the game" : "gains more on the others";
  return `${closeness(report)} The ${place} ${merit}.`;
}

/** @param {Report} report */
function closeness(report) {
  const tied = report.too_close;
  if (tied && tied > MOST_SHOWN) return "These are all too close to call.";
  return tied
    ? `The first ${COUNTS[tied] ?? tied} are too close to call.`
    : "The first move leaves you the fewest.";
}

/** @param {number} chance Never rounded to a certainty that it isn't. */
function percent(chance) {
  if (chance > 0 && chance < 0.005) return "under 1%";
  return chance < 1 && chance >= 0.995 ? "over 99%" : `${Math.round(100 * chance)}%`;
}

/** @type {(view: View, move: Move) => string} What a move's picture leaves unsaid. */
function detailOf(view, { verb, domino, train, giving }) {
  if (verb === "draws") return `Take one from the ${termsAt(view).boneyard}`;
  if (!domino) return verb === "stops" ? "End your chain here" : "End your turn";
  if (giving) return `Give ${dominoPhrase(giving)} to ${trainLabel(view, train)}`;
  if (domino === "wild" && train) return `Wild on ${trainPhrase(view, train)}`;
  return train ? trainLabel(view, train) : `Play ${WORDS[domino].title}`;
}

/** @param {number} margin How many more the others are left with, on average. */
function marginPhrase(margin) {
  const size = Math.abs(margin).toFixed(0);
  return size === "0"
    ? "Level with the others"
    : `${size} ${margin > 0 ? "fewer" : "more"} than the others`;
}

/** @type {(report: Report, move: string) => string} What a move is best for, if not for pips. */
function bestFor(report, move) {
  if (move === report.best_for_win) return "Best for winning the game";
  return move === report.best_for_margin ? "Best for gaining on the others" : "";
}

/**
 * @param {object} props
 * @param {View} props.view
 * @param {Turn} props.turn
 * @param {Report} props.report
 * @param {RankedMove} props.ranked
 * @param {RankedMove[]} props.moves Those on show.
 * @param {boolean} props.best
 */
function Ranked({ view, turn, report, ranked, moves, best }) {
  // Words wait for the last report, so that they don't flicker.
  const final = report.status === "final";
  const favoured = final && bestFor(report, ranked.move);
  const move = readMove(ranked.move);
  const { domino, laid, train } = move;
  const label = train && !move.giving ? `${capital(playedPhrase(move))} on` : dominoLabel(domino);
  const shown = turn.previewed === ranked.move;
  const worst = Math.max(1, ...moves.map(({ pips }) => pips));
  const pips = ranked.pips.toFixed(1);
  return html`<li class=${best ? "best" : ""}>
    <button
      class="ranked"
      aria-pressed=${shown}
      onClick=${() => turn.preview(ranked.move)}
    >
      ${domino && html`<${DominoPicture} name=${domino === "wild" && laid ? laid : domino} label=${label} faces="numerals" />`}
      <span class="where">
        <strong style=${{ color: trainColour(train || "mexican") }}>${detailOf(view, move)}</strong>
        <span>${marginPhrase(ranked.margin)}</span>
        <span>Go out: ${percent(ranked.out)}${ranked.win !== null && ` · Win: ${percent(ranked.win)}`}</span>
      </span>
      <span class="figure">${pips}</span>
      <span class="meter"><i style=${{ width: `${(100 * ranked.pips) / worst}%` }} /></span>
      ${favoured && html`<span class="favoured">${favoured}</span>`}
      ${final && ranked === moves[0] && view.legal.length > 1 && html`<span class="why">${report.why}</span>`}
    </button>
  </li>`;
}

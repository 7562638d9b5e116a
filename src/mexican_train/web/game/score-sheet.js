/** The sheet at a round's end, and the sheet of all the rounds. */

import { Onward, RoundNotes } from "../friends/round-end.js";
import { Link } from "../navigation.js";
import { DominoPicture } from "../parts/domino.js";
import { Problem } from "../parts/page.js";
import { Sheet } from "../parts/sheet.js";
import { WORDS } from "../parts/word-dominoes.js";
import { classes, html, needStyles, prefersStillness, useEffect, useState } from "../ui.js";
import { Celebration, placeOf } from "./celebration.js";
import { seatColour } from "./colours.js";
import { seatsFromYou } from "./moves.js";
import { dominoLabel, listOf, nameOf, outcome, verdict } from "./words.js";

/** @import { View } from "../types.js" */
/** @import { Turn } from "./turn.js" */

const COUNTING_MS = 900;

needStyles("/web/styles/scores.css");

/** @param {{view: View, turn: Turn, onClose: () => void}} props */
export function RoundEnd({ view, turn, onClose }) {
  const counted = useCounting();
  const scores = view.scores[view.round];
  useEffect(() => {
    document.querySelector(".standings .yours")?.scrollIntoView({ block: "nearest" });
  }, []);
  const actions = html`
    <button class="button" onClick=${onClose}>See the table</button>
    <${ReviewLink} view=${view} />
    ${view.finished && html`<${Link} class="button" to="/">Home<//>`}
    <${Onward} view=${view} />`;

  return html`<${Sheet} class=${view.finished ? "game-over" : ""} title=${view.finished ? verdict(view) : outcome(view)} insistent onClose=${onClose} actions=${actions}>
    <p class="lead">
      ${view.finished ? `${outcome(view)} in the last round.` : `Round ${view.round + 1} of ${view.round_count}.`} The lowest total wins.
    </p>
    ${view.finished && html`<${Celebration} view=${view} ranked=${lowestFirst(view)} />`}
    <table class="standings">
      <thead>
        <tr><th scope="col">Left in hand</th><th scope="col">Round</th><th scope="col">Total</th></tr>
      </thead>
      <tbody>
        ${lowestFirst(view).map((seat) => {
          const points = Math.round(scores[seat] * counted);
          const hand = view.result?.leftovers[seat] ?? [];
          return html`<tr class=${classes({ winner: view.winners.includes(seat), yours: seat === view.seat })}>
            <th scope="row">
              <div>
                <span class="who" style=${{ color: seatColour(seat) }}><b>${placeOf(view, seat)}</b><span class="name">${nameOf(view, seat)}</span></span>
                <span class="leftovers">
                  ${hand.map((name) => html`<${DominoPicture} name=${name} label=${dominoLabel(name)} faces="numerals" />`)}
                  ${!hand.length && "Went out"}
                </span>
              </div>
            </th>
            <td>+${points}</td>
            <td class="total">${view.totals[seat] - scores[seat] + points}</td>
          </tr>`;
        })}
      </tbody>
    </table>
    <${Costs} view=${view} />
    ${view.round > 0 && html`<details><summary>Round by round</summary><${AllRounds} view=${view} /></details>`}
    <${RoundNotes} view=${view} />
    <${Problem} text=${turn.remark} />
  <//>`;
}

/** @param {{view: View}} props */
const ReviewLink = ({ view }) =>
  view.scores.length > 0 &&
  html`<${Link} class="button" to="/review/${view.id}/${view.seat ?? ""}">Review<//>`;

/**
 * Explains the dominoes left in hand whose points can't be counted from their pips.
 * @param {{view: View}} props
 */
function Costs({ view }) {
  const left = view.result?.leftovers.flat() ?? [];
  const blank = left.includes("0-0") && view.options.double_blank;
  const words = Object.entries(WORDS).filter(([word]) => left.includes(word));
  const costs = words.map(
    ([, { title, points }], index) => `${title} ${index ? "" : "costs "}${points}`,
  );
  const text = [blank && `The double blank costs ${blank}.`, costs.length && `${listOf(costs)}.`];
  return text.some(Boolean) ? html`<p class="lead">${text.filter(Boolean).join(" ")}</p>` : null;
}

/** @param {{view: View, onClose: () => void}} props */
export const Scores = ({ view, onClose }) => html`<${Sheet}
  title="Scores"
  onClose=${onClose}
  actions=${html`<${ReviewLink} view=${view} /><button class="button strong" onClick=${onClose}>Back to the game</button>`}
>
  <p class="lead">${view.scores.length ? "" : "No round has ended yet. "}The lowest total wins.</p>
  <${AllRounds} view=${view} />
<//>`;

/** @param {{view: View}} props */
function AllRounds({ view }) {
  const rounds = view.scores.map((_, round) => round);
  return html`<div class="all-rounds" tabindex="0" role="group" aria-label="Every round">
    <table>
      <thead>
        <tr>
          <th scope="col">Player</th>
          <th scope="col">Total</th>
          ${rounds.map((round) => html`<th scope="col" aria-label="Round ${round + 1}">${round + 1}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${lowestFirst(view).map(
          (seat) => html`<tr>
            <th scope="row" style=${{ color: seatColour(seat) }}><span class="name">${nameOf(view, seat)}</span></th>
            <td class="total">${view.totals[seat]}</td>
            ${rounds.map((round) => html`<td>${view.scores[round][seat]}</td>`)}
          </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}

/** @param {View} view */
const lowestFirst = (view) => seatsFromYou(view).sort((a, b) => view.totals[a] - view.totals[b]);

/** Rises from 0 to 1 as the points count into the sheet. */
function useCounting() {
  const [counted, setCounted] = useState(prefersStillness() ? 1 : 0);
  const [started] = useState(() => performance.now());
  useEffect(() => {
    if (counted === 1) return;
    const timer = setTimeout(
      () => setCounted(Math.min(1, (performance.now() - started) / COUNTING_MS)),
      30,
    );
    return () => clearTimeout(timer);
  }, [counted]);
  return counted;
}

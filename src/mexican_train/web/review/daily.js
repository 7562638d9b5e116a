/** The daily deal: today's game, its result beside par, and the days before. */

import { warmUpPhrase } from "../game/warm-up.js";
import { goTo, Link } from "../navigation.js";
import { call } from "../net/api.js";
import { useHealth } from "../net/health.js";
import { justOpened } from "../net/new-game.js";
import { useCopying } from "../parts/copying.js";
import { Page, Problem } from "../parts/page.js";
import { settings } from "../settings.js";
import { html, useRequest, useState } from "../ui.js";
import { Awaited, Way } from "./parts.js";
import { useAnswer } from "./review-api.js";
import { dayLabel } from "./wording.js";

/**
 * @typedef {{day: string, id: string, scores: number[], assisted: boolean, par: number[] | null}} Result
 * @typedef {{par: number[] | null, warming: boolean, begun: boolean, results: Result[]}} Day
 */

const TITLE = "Daily deal";
// A round within this many points of par is a near miss.
const NEAR_PAR = 15;

/** @param {number[]} scores */
const sum = (scores) => scores.reduce((total, points) => total + points, 0);

function localDay() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @type {(scores: number[], par: number[]) => string} */
function againstPar(scores, par) {
  const over = sum(scores) - sum(par);
  return over ? `${Math.abs(over)} ${over > 0 ? "over" : "under"} par` : "Level with par";
}

export function Daily() {
  const [today] = useState(localDay);
  const { answer, error } = useAnswer(`/page/daily/${today}`, (/** @type {Day} */ { par }) => par);
  if (!answer) return html`<${Awaited} title=${TITLE} error=${error} />`;
  const result = answer.results.find(({ day }) => day === today);
  const earlier = answer.results.filter((other) => other !== result);
  return html`<${Page} title=${TITLE}>
    <div class="set-up review single">
      <section class="card">
        <p class="note">${dayLabel(today, { weekday: "long" })}</p>
        ${result ? html`<${Played} result=${result} par=${answer.par} />` : html`<${ToPlay} today=${today} ...${answer} />`}
        <${Problem} text=${error} />
      </section>
      ${result && answer.par && html`<${Share} result=${result} par=${answer.par} />`}
      ${
        earlier.length > 0 &&
        html`<section class="card">
          <h2>Earlier days</h2>
          <ol>
            ${earlier.map(
              ({
                day,
                id,
                scores,
                par,
                assisted,
              }) => html`<${Way} to="/review/${id}/0" points=${sum(scores)}>
                <p><strong>${dayLabel(day)}</strong> <span>${par && againstPar(scores, par)}${assisted && " (assisted)"}</span></p>
              <//>`,
            )}
          </ol>
        </section>`
      }
    </div>
  <//>`;
}

/** @param {Day & {today: string}} props */
function ToPlay({ today, par, warming, begun }) {
  const { run, error } = useRequest();
  async function play() {
    const { id } = await call("POST", `/page/daily/${today}`, { name: settings.name || "You" });
    if (!begun) justOpened.add(id);
    goTo(`/t/${id}`);
  }
  const health = useHealth();
  const failed = health?.oracle === "failed";
  const waiting =
    warming || failed
      ? `${warmUpPhrase(health)} ${failed ? "It can't set par." : "Then it will set par."}`
      : "The Oracle is setting par…";
  return html`<h2 class="summing-up">Three rounds, with the same dominoes for everyone.</h2>
    <p class="lead">You have one try, against three bots, with no Oracle to ask. Par is what the Oracle itself scored in your seat, seeing no more than you will. Lower is better.</p>
    <p class="par" role="status">${par ? html`Today's par is <b>${sum(par)}</b>` : waiting}</p>
    <button class="button gold huge" onClick=${() => run(play)}>${begun ? "Carry on" : "Play today's deal"}</button>
    <${Problem} text=${error} />`;
}

/** @param {{result: Result, par: number[] | null}} props */
function Played({ result: { id, scores, assisted }, par }) {
  /** @type {(title: string, points: number[]) => unknown} */
  const row = (title, points) =>
    html`<tr><th scope="row">${title}</th>${points.map((each) => html`<td>${each}</td>`)}<td><b>${sum(points)}</b></td></tr>`;
  const beaten = par && sum(scores) < sum(par);
  return html`<h2 class="summing-up">You scored ${sum(scores)}${par && `, which is ${againstPar(scores, par).toLowerCase()}`}. ${beaten && "You beat the Oracle!"}</h2>
    <table class="ledger">
      <thead><tr><th scope="col">Round</th>${scores.map((_, round) => html`<th scope="col">${round + 1}</th>`)}<th scope="col">Total</th></tr></thead>
      <tbody>${row("You", scores)}${par && row("Par", par)}</tbody>
    </table>
    <p class="note">${assisted && "A move was taken back, so it counts as assisted. "}Lower is better. There is a new deal at midnight.</p>
    <${Link} class="button gold" to="/review/${id}/0">Review the game<//>`;
}

/** @param {{result: Result, par: number[]}} props */
function Share({ result: { day, scores, assisted }, par }) {
  const marks = scores.map((points, round) =>
    points <= par[round] ? "🟩" : points <= par[round] + NEAR_PAR ? "🟨" : "⬜",
  );
  const text = `Mexican Train, ${dayLabel(day, { year: "numeric" })}\n${marks.join("")} ${againstPar(scores, par)}${assisted ? " (assisted)" : ""}`;
  const { field, copy, outcome } = useCopying(text);
  return html`<section class="card">
    <h2>Tell your friends</h2>
    <textarea ref=${field} class="boast" readonly rows="2" aria-label="Your result" value=${text} />
    <div class="side-by-side">
      ${"share" in navigator && html`<button class="button" onClick=${() => navigator.share({ text }).catch(() => {})}>Send…</button>`}
      <button class="button" onClick=${copy}>Copy the result</button>
    </div>
    <p class="note" role="status">${outcome || `It gives nothing away. Green is a round at par or better, and yellow is one within ${NEAR_PAR}.`}</p>
  </section>`;
}

/** A game's running luck and loss, with its worst moments marked and listed. */

import { capital } from "../game/terms.js";
import { Link } from "../navigation.js";
import { Plot, pointsOf } from "../parts/plot.js";
import { html } from "../ui.js";
import { momentsOf, worstOf } from "./moments.js";
import { Way } from "./parts.js";
import { aboutPips, Grade, luckPhrase, momentPath, movePhrase, signed } from "./wording.js";

/** @import { Scales } from "../parts/plot.js" */
/** @import { Moment } from "./moments.js" */
/** @import { PastGame, Review } from "./review-api.js" */

const PIN_PX = 44;

/** @param {{game: PastGame, seat: number, review: Review}} props */
export function GameChart({ game, seat, review: { rounds, totals } }) {
  const moments = momentsOf(rounds);
  const worst = worstOf(moments);
  const table = { seat, players: game.players };
  /** @param {Moment} at */
  const pathTo = ({ round, moment }) => momentPath(game.id, seat, round, moment);
  /** @param {Moment} at */
  const told = ({ decision, swing }) =>
    decision
      ? `${capital(movePhrase(table, decision.played))} gave away ${aboutPips(decision.loss)}`
      : swing && luckPhrase(swing);

  /** @param {Scales} scales */
  const draw = (scales) => html`
    <g class="line of-luck"><polyline points=${pointsOf([[0, 0], ...moments.luck.map(({ along, total }) => [along, total])], scales)} /></g>
    <g class="line of-choices"><polyline points=${pointsOf(steps(moments.choices, moments.luck.at(-1)?.along ?? 0), scales)} /></g>
    ${pinned(worst, scales).map(
      ({ at, x, y }) => html`<g class="line ${kindOf(at)}">
        <path d="M${scales.x(at.along)} ${scales.y(at.total)}L${x} ${y}" />
        <circle cx=${scales.x(at.along)} cy=${scales.y(at.total)} r="5" />
      </g>`,
    )}`;

  /** @param {Scales} scales */
  const over = (scales) =>
    pinned(worst, scales).map(
      (
        { at, x, y },
        place,
      ) => html`<${Link} class="pin" to=${pathTo(at)} style=${{ left: `${x}px`, top: `${y}px` }} aria-label="${place + 1}: ${told(at)}">
        <b class="badge ${kindOf(at)}">${place + 1}</b>
      <//>`,
    );

  return html`<section class="card">
    <h2>How it went</h2>
    <p class="legend">
      <span class="of-luck">Luck</span> <span class="of-choices">Your choices</span>
      <span class="note">Pips saved or lost so far, by round</span>
    </p>
    <${Plot}
      label="Chart of the game. Luck comes to ${signed(totals.luck)}, and your choices to ${signed(-totals.loss)}."
      values=${[...moments.luck, ...moments.choices].map(({ total }) => total)}
      length=${rounds.length}
      ticks=${rounds.map((_, round) => [round + 0.5, round + 1])}
      height=${280}
      format=${signed}
      ...${{ draw, over }}
    />
    ${worst.length > 0 && html`<h3>The worst moments</h3>`}
    <ol>
      ${worst.map(
        (at, place) => html`<${Way} to=${pathTo(at)}>
          <b class="badge ${kindOf(at)}">${place + 1}</b>
          <p>
            <strong>${at.decision ? html`<${Grade} verdict=${at.decision.verdict} />` : "Bad luck"} in round ${at.round + 1}</strong>
            <span>${told(at)}.</span>
          </p>
        <//>`,
      )}
    </ol>
  </section>`;
}

/** @param {Moment} at */
const kindOf = ({ decision }) => (decision ? "of-choices" : "of-luck");

/** @type {(choices: Moment[], end: number) => number[][]} It stays level between choices. */
function steps(choices, end) {
  const drops = choices.flatMap(({ along, total, change }) => [
    [along, total - change],
    [along, total],
  ]);
  return [
    [0, 0],
    ...drops,
    [Math.max(end, choices.at(-1)?.along ?? 0), choices.at(-1)?.total ?? 0],
  ];
}

/**
 * Each pin goes in the nearest free place, so that a finger can tell them apart.
 * @type {(worst: Moment[], scales: Scales) => {at: Moment, x: number, y: number}[]}
 */
function pinned(worst, scales) {
  /** @type {ReturnType<typeof pinned>} */
  const pins = [];
  for (const at of worst) {
    const [x, y] = [scales.x(at.along), scales.y(at.total)];
    const places = [-0.7, 0.7, -1.8, 1.8, -2.9, 2.9, -4, 4].map((away) => y + away * PIN_PX);
    /** @param {number} place */
    const isFree = (place) =>
      place > 16 &&
      place < 232 &&
      pins.every((pin) => Math.max(Math.abs(pin.x - x), Math.abs(pin.y - place)) >= PIN_PX);
    pins.push({ at, x, y: places.find(isFree) ?? y });
  }
  return pins;
}

/** One round: the double that starts it, and each player's score. */

import { DominoPicture } from "../parts/domino.js";
import { Locomotive } from "../parts/locomotive.js";
import { counted } from "../screens/options.js";
import { html, useRef } from "../ui.js";
import { dominoCount } from "./tile-keys.js";
import { colourOf, doubleOf } from "./wording.js";

/** @import { Pad, Player, Score } from "./pad-api.js" */

/**
 * @param {object} props
 * @param {Pad} props.pad
 * @param {number} props.round
 * @param {(round: number) => void} props.onTurn
 * @param {(playerId: number, round: number) => void} [props.onEdit] Only for the keeper.
 */
export function RoundCard({ pad, round, onTurn, onEdit }) {
  const { station, scores, complete } = pad.rounds[round];
  const title = useRef(/** @type {HTMLElement | null} */ (null));

  /** @type {(to: number, label: string, sign: string) => unknown} */
  const turner = (to, label, sign) =>
    html`<button class="button" aria-label=${label} disabled=${!pad.rounds[to]} onClick=${() => onTurn(to)}>${sign}</button>`;

  /** The button goes with the round that it ends, and the new double may be out of view. */
  function goOn() {
    onTurn(pad.round);
    title.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  const elsewhere = !pad.finished && round !== pad.round;
  const isNext = complete && pad.round === round + 1;
  return html`<section class="card round-card" aria-labelledby="round-title">
    <div class="round-turner">
      ${turner(round - 1, "Earlier round", "‹")}
      <h2 id="round-title" tabindex="-1" ref=${title}>Round ${round + 1} of ${pad.rounds.length}</h2>
      ${turner(round + 1, "Later round", "›")}
    </div>
    <div class="round-station">
      <${DominoPicture} name="${station}-${station}" faces="pips" />
      <p role="status">Starts with the <strong>${doubleOf(station)}</strong></p>
    </div>
    <ul class="round-scores">
      ${pad.players.map(
        (player, place) => html`<li key=${player.id}>
          <${ScoreRow} player=${player} score=${scores[place]} onEdit=${onEdit && (() => onEdit(player.id, round))} />
        </li>`,
      )}
    </ul>
    ${
      elsewhere &&
      html`<button class="button huge ${complete ? "gold" : ""}" onClick=${goOn}>
        ${isNext ? "Next round" : `Go to round ${pad.round + 1}`}
      </button>`
    }
  </section>`;
}

/** @param {Score} score */
function howItCame({ sat_out, dominoes }) {
  if (sat_out) return "Sat out";
  return dominoes?.length ? dominoCount(dominoes.length) : "";
}

/** @param {{player: Player, score: Score | null, onEdit?: () => void}} props */
function ScoreRow({ player, score, onEdit }) {
  const content = html`
    <span style=${{ color: colourOf(player) }}><${Locomotive} /></span>
    <span class="round-name"><span>${player.name}</span> ${score && html`<small>${howItCame(score)}</small>`}</span>${" "}
    ${score ? html`<b>${score.points ?? "–"}</b>` : onEdit && html`<span class="button gold">Add score</span>`}
  `;
  if (!onEdit) return html`<div>${content}</div>`;
  const points = score && score.points !== null && counted(score.points, "point");
  const told = score
    ? [howItCame(score), points, "change"].filter(Boolean).join(", ")
    : "Add score";
  const label = `${player.name}: ${told}`;
  return html`<button aria-label=${label} onClick=${onEdit}>${content}</button>`;
}

/** The whole sheet, as it would be on paper. */

import { classes, html, useSize } from "../ui.js";
import { FOR_MISSING } from "./scoring.js";
import { colourOf, hasScores } from "./wording.js";

/** @import { Pad, Score } from "./pad-api.js" */

/** @param {Score | null} score */
const written = (score) => (score?.sat_out ? `(${score.points ?? "–"})` : (score?.points ?? ""));

/** @param {{pad: Pad, onEdit?: (playerId: number, round: number) => void}} props */
export function AllRounds({ pad: { players, rounds, round: now, missed }, onEdit }) {
  const anyMissed = rounds.some(({ scores }) => scores.some((score) => score?.sat_out));
  const begun = rounds.some(hasScores);
  const [frame, { width }] = useSize();
  const [table, whole] = useSize();

  /** @type {(score: Score | null, place: number, index: number) => unknown} */
  function cell(score, place, index) {
    if (!onEdit) return written(score);
    const { id, name } = players[place];
    const label = `${name}, round ${index + 1}: ${score ? written(score) : "no score"}`;
    return html`<button aria-label=${label} onClick=${() => onEdit(id, index)}>${written(score)}</button>`;
  }

  return html`<section class=${classes({ card: true, "pad-rounds": true, "to-come": !begun })}>
    <div>
      <h2 id="every-round">Every round</h2>
      ${onEdit && html`<p class="lead">Tap a score to correct it.</p>`}
      ${whole.width > width + 4 && html`<p class="lead">Slide sideways to see everyone.</p>`}
    </div>
    <div ref=${frame} class="slides" tabindex="0" role="group" aria-labelledby="every-round">
      <table ref=${table}>
        <thead>
          <tr>
            <th scope="col">Round</th>
            ${players.map((player) => html`<th scope="col" style=${{ color: colourOf(player) }}>${player.name}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rounds.map(
            (
              round,
              index,
            ) => html`<tr class=${classes({ "to-come": index > now && !hasScores(round) })}>
              <th scope="row">${index + 1} <small>${round.station}-${round.station}</small></th>
              ${round.scores.map((score, place) => html`<td class=${classes({ missed: score?.sat_out })}>${cell(score, place, index)}</td>`)}
            </tr>`,
          )}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Total</th>
            ${players.map(({ total }) => html`<td>${begun ? total : ""}</td>`)}
          </tr>
        </tfoot>
      </table>
    </div>
    ${anyMissed && html`<p class="note">Brackets mark a missed round, which gets ${FOR_MISSING[missed]}.</p>`}
  </section>`;
}

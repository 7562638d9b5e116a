/** Who is ahead, and who has won. */

import { Locomotive } from "../parts/locomotive.js";
import { Problem } from "../parts/page.js";
import { counted } from "../screens/options.js";
import { html, useEffect, useRequest } from "../ui.js";
import { beginPad } from "./pad-api.js";
import { byPlace, colourOf, hasScores, stateOfPlay } from "./wording.js";

/** @import { Pad } from "./pad-api.js" */

/** @param {{pad: Pad}} props */
export const Standings = ({
  pad,
}) => html`<section class="card pad-standings" aria-label="Standings">
  <div>
    <h2>Standings</h2>
    <p class="lead" role="status">${stateOfPlay(pad)}</p>
  </div>
  <ol>
    ${byPlace(pad).map(
      (player) => html`<li key=${player.id}>
        <span class="pad-place" style=${{ color: colourOf(player) }}>${pad.rounds.some(hasScores) ? player.place : "–"}</span>
        <span class="name">${player.name}</span>
        <b>${player.total}</b>
      </li>`,
    )}
  </ol>
</section>`;

/** @param {{pad: Pad}} props */
export function Winner({ pad }) {
  const { run, error } = useRequest();
  const [first] = byPlace(pad);
  const names = pad.players.map(({ name }) => name);
  // After the last score's sheet has handed the focus back, which scrolls too.
  useEffect(() => void requestAnimationFrame(() => scrollTo(0, 0)), []);
  return html`<section class="card pad-winner">
    <span style=${{ color: colourOf(first) }}><${Locomotive} /></span>
    <div>
      <h2>${stateOfPlay(pad)}</h2>
      <p class="lead">${counted(first.total, "point")} in ${counted(pad.rounds.length, "round")}</p>
    </div>
    ${pad.yours && html`<button class="button gold huge" onClick=${() => run(() => beginPad(names, pad))}>Play again</button>`}
    <${Problem} text=${error} />
  </section>`;
}

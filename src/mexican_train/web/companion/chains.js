/** The builder's answer, drawn as dominoes. */

import { dominoLabel } from "../game/words.js";
import { DominoPicture, isDouble } from "../parts/domino.js";
import { counted } from "../screens/options.js";
import { html } from "../ui.js";
import { dominoCount } from "./tile-keys.js";

/**
 * @typedef {{dominoes: string[], spares: string[], points: number, exact: boolean}} Chain
 * @typedef {{hand: string[], longest: Chain, heaviest: Chain}} Answer
 */

/** @param {{answer: Answer, start: number}} props */
export function Chains({ answer: { hand, longest, heaviest }, start }) {
  if (!longest.dominoes.length) {
    return html`<section class="card no-train">
      <h2>${hand.length ? "No train yet" : "Your best train"}</h2>
      <p class="lead">
        ${hand.length ? `None of your dominoes has the number ${start}.` : "Tap in your dominoes, and it will appear here."}
      </p>
    </section>`;
  }
  if (longest.points === heaviest.points) {
    const chain = { ...longest, exact: longest.exact && heaviest.exact };
    return html`<${ChainCard} title="Longest, and most points" chain=${chain} start=${start} />`;
  }
  return html`
    <${ChainCard} title="Longest" chain=${longest} start=${start} />
    <${ChainCard} title="Most points" chain=${heaviest} start=${start} />
  `;
}

/** @param {{title: string, chain: Chain, start: number}} props */
const ChainCard = ({ title, chain, start }) => html`<section class="card" aria-label=${title}>
  <div>
    <h2>${title}</h2>
    <p class="lead" role="status">${dominoCount(chain.dominoes.length)}, ${counted(chain.points, "point")}</p>
  </div>
  <ol class="built-train" aria-label="In playing order">
    <li class="end open" aria-hidden="true">${start}</li>
    ${chain.dominoes.map(
      (name) => html`<li class=${isDouble(name) ? "crosswise" : ""}>
        <${DominoPicture} name=${name} label=${name} upright=${isDouble(name)} />
      </li>`,
    )}
  </ol>
  ${!chain.exact && html`<p class="note">This is the best found. The hand has too many trains to try them all.</p>`}
  <div class="spares">
    <h3>${chain.spares.length ? "Spare" : "Nothing is left over"}</h3>
    ${chain.spares.map((name) => html`<${DominoPicture} name=${name} label=${dominoLabel(name)} />`)}
  </div>
</section>`;

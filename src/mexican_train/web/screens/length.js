import { Choice } from "../parts/choice.js";
import { html } from "../ui.js";

/** @import { Options } from "../net/house-rules.js" */

const SHORT_GAMES = [1, 3, 5];

/** @param {{options: Options, onChange: (change: Partial<Options>) => void}} props */
export function Length({ options: { rounds, set }, onChange }) {
  const short = new Set(rounds === "all" ? SHORT_GAMES : [...SHORT_GAMES, rounds]);
  const lengths = [...short].sort((a, b) => a - b).map((count) => [count, count]);
  return html`<section class="card">
    <${Choice}
      legend="How many rounds?"
      options=${[...lengths, ["all", `All ${set + 1}`]]}
      value=${rounds}
      onChange=${(/** @type {Options["rounds"]} */ count) => onChange({ rounds: count })}
    />
  </section>`;
}

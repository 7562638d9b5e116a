/** The few rules that change how a game is scored. */

import { Answer, Choice, Dropdown } from "../parts/choice.js";
import { BlankPoints } from "../screens/blank-points.js";
import { changed } from "../screens/options.js";
import { html } from "../ui.js";
import { numbersUpTo } from "./tile-keys.js";

/** @import { House, Options } from "../net/house-rules.js" */
/** @import { Missed, Scoring } from "./pad-api.js" */

/** @type {Record<Missed, string>} */
export const FOR_MISSING = {
  average: "the average of the others' scores",
  highest: "the highest of the others' scores",
  nothing: "no points",
};

/** @param {{house: House, value: number, onChange: (top: number) => void}} props */
export const WhichSet = ({ house, value, onChange }) => html`<${Choice}
  legend="What is the highest double in your set?"
  options=${house.choices.set.map((top) => [top, top])}
  value=${value}
  onChange=${onChange}
/>`;

/** @param {{scoring: Scoring, onChange: (scoring: Scoring) => void}} props */
export function ScoringFields({ scoring: { options, missed }, onChange }) {
  /** @param {Partial<Options>} change */
  const setOptions = (change) => onChange({ missed, options: changed(options, change) });
  const shorter = numbersUpTo(options.set).slice(1);
  return html`
    <${Dropdown}
      label="Rounds to play"
      options=${[["all", `All ${options.set + 1}`], ...shorter.map((count) => [count, count])]}
      value=${options.rounds}
      onChange=${(/** @type {Options["rounds"]} */ rounds) => setOptions({ rounds })}
    />
    <${BlankPoints} value=${options.double_blank} onChange=${(/** @type {number} */ points) => setOptions({ double_blank: points })} />
    <${Answer} checked=${options.word_dominoes} onChange=${() => setOptions({ word_dominoes: !options.word_dominoes })}>
      Our set has word dominoes
    <//>
    <fieldset class="answers question">
      <legend>Someone who misses a round gets…</legend>
      ${Object.entries(FOR_MISSING).map(
        ([choice, text]) => html`<${Answer}
          group="missed"
          checked=${choice === missed}
          onChange=${() => onChange({ options, missed: /** @type {Missed} */ (choice) })}
        >${text}<//>`,
      )}
    </fieldset>
  `;
}

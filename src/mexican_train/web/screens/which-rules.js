/** The choice between the presets, a family's kept rules, and any that came in a link. */

import { capital } from "../game/terms.js";
import { keepRules, removeRules } from "../net/house-rules.js";
import { Answer } from "../parts/choice.js";
import { Problem } from "../parts/page.js";
import { html, useRequest, useState } from "../ui.js";
import { departures, summary } from "./options.js";

/** @import { House, NamedRules, Options } from "../net/house-rules.js" */

/** @type {Record<string, string>} */
const ABOUT = {
  classic: "One domino a turn, and every double must be covered.",
  deluxe: "Hands of seven, with word dominoes such as Wild, Skip and Trade.",
  traditional: "Lay as long a train as you can on your first turn.",
};

/** @type {(one: NamedRules, other: NamedRules | null) => boolean} */
const same = (one, other) =>
  one.name === other?.name && !departures(one.options, other.options).length;

/**
 * @param {object} props
 * @param {House} props.house
 * @param {NamedRules | null} props.linked
 * @param {NamedRules[]} props.kept
 * @param {NamedRules | null} props.chosen Null while it is a preset.
 * @param {Options} props.options
 * @param {(chosen: NamedRules | null, options: Options) => void} props.onChoose
 * @param {(kept: NamedRules[]) => void} props.onKept
 */
export function WhichRules({ house, linked, kept, chosen, options, onChoose, onKept }) {
  const [removed, setRemoved] = useState(/** @type {NamedRules | null} */ (null));
  const { run, error } = useRequest();

  /** @param {NamedRules} rules */
  async function remove(rules) {
    onKept(await removeRules(rules));
    setRemoved(rules);
    if (same(rules, chosen)) onChoose(null, options);
  }

  /** @param {NamedRules} rules */
  async function bringBack(rules) {
    onKept(await keepRules(rules));
    setRemoved(null);
  }

  /** @type {(rules: NamedRules, about: string) => unknown} */
  const family = (rules, about) => html`<${Answer}
    group="rules"
    title=${rules.name || "Rules from your link"}
    checked=${same(rules, chosen)}
    onChange=${() => onChoose(rules, rules.options)}
  >${about}<//>`;
  const unkept = linked && !kept.some((rules) => same(rules, linked));

  return html`<section class="card">
    <fieldset class="answers">
      <legend>Which rules?</legend>
      ${unkept && family(linked, `Sent to you: ${summary(linked.options, house)}.`)}
      ${Object.entries(house.presets).map(
        ([name, preset]) => html`<${Answer}
          group="rules"
          title=${capital(name)}
          checked=${!chosen && options.preset === name}
          onChange=${() => onChoose(null, { ...preset, rounds: options.rounds })}
        >${ABOUT[name]}<//>`,
      )}
      ${kept.map(
        (rules) => html`<div class="kept" key=${rules.id}>
          ${family(rules, `${summary(rules.options, house)}.`)}
          <button type="button" class="button quiet" aria-label="Remove ${rules.name}" onClick=${() => run(() => remove(rules))}>
            Remove
          </button>
        </div>`,
      )}
    </fieldset>
    ${
      removed &&
      html`<div class="kept">
        <p class="note" role="status">Removed “${removed.name}”.</p>
        <button type="button" class="button" onClick=${() => run(() => bringBack(removed))}>Bring back</button>
      </div>`
    }
    <${Problem} text=${error} />
  </section>`;
}

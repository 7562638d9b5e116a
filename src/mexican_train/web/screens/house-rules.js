/** Every option, behind one tap. */

import { capital } from "../game/terms.js";
import { Answer, Dropdown } from "../parts/choice.js";
import { Drawer } from "../parts/page.js";
import { html } from "../ui.js";
import { BlankPoints } from "./blank-points.js";
import { counted, houseRules, usualHand } from "./options.js";
import { questions } from "./questions.js";

/** @import { House, Options } from "../net/house-rules.js" */
/** @typedef {{options: Options, house: House, onChange: (change: Partial<Options>) => void}} Props */

// The list stops at what is likely. A link may bring any other number.
const LARGEST_HAND_LISTED = 24;

/** @type {(from: number, to: number) => number[]} */
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, step) => from + step);

/** @type {(numbers: number[], chosen: unknown) => number[]} */
const including = (numbers, chosen) =>
  typeof chosen === "number" ? [...new Set([...numbers, chosen])].sort((a, b) => a - b) : numbers;

/** @param {Props & {players: number}} props */
export function HouseRules({ options, players, house, onChange }) {
  const preset = house.presets[options.preset];
  const { length } = houseRules(options, preset);
  const title = capital(options.preset);
  const hint = length ? `${counted(length, "change")} from ${title}` : "Play it your family's way";
  const hands = including(range(house.smallest_hand, LARGEST_HAND_LISTED), options.hand_size);

  /** @type {(label: string, option: string, choices: unknown[][]) => unknown} */
  const dropdown = (label, option, choices) => html`<${Dropdown}
    label=${label}
    options=${choices}
    value=${options[option]}
    onChange=${(/** @type {unknown} */ value) => onChange({ [option]: value })}
  />`;

  return html`<${Drawer} title="House rules" hint=${hint}>
    ${dropdown(
      "Set of dominoes",
      "set",
      house.choices.set.map((top) => [top, `Double-${top}`]),
    )}
    ${dropdown("Rounds to play", "rounds", [
      ["all", `All ${options.set + 1}`],
      ...range(1, options.set).map((count) => [count, count]),
    ])}
    ${dropdown("Dealt to each", "hand_size", [
      ["table", `The usual ${usualHand(house, options.set, players)}`],
      ...hands.map((size) => [size, size]),
    ])}
    <${BlankPoints} value=${options.double_blank} onChange=${(/** @type {number} */ points) => onChange({ double_blank: points })} />
    <${Questions} ...${{ options, house, onChange }} />
    <button type="button" class="button" onClick=${() => onChange({ ...preset, rounds: options.rounds })}>
      Go back to plain ${title}
    </button>
  <//>`;
}

/** @param {Props} props */
const Questions = ({ options, house, onChange }) =>
  questions(options).map(
    ({ option, ask, answers, moot }) => html`<fieldset class="answers question" disabled=${!!moot}>
      <legend>${ask}</legend>
      ${house.choices[option].map(
        (value) => html`<${Answer}
          group=${option}
          checked=${options[option] === value}
          onChange=${() => onChange({ [option]: value })}
        >
          ${answers[String(value)]}
          ${value === house.presets[options.preset][option] && html`<small>As in ${capital(options.preset)}</small>`}
        <//>`,
      )}
      ${moot && html`<p class="note">${moot}</p>`}
    </fieldset>`,
  );

/** Who sits at a new table. */

import { seatColour } from "../game/colours.js";
import { Choice, typed } from "../parts/choice.js";
import { Locomotive } from "../parts/locomotive.js";
import { html } from "../ui.js";
import { LEVELS } from "./levels.js";
import { TABLE_SIZES } from "./options.js";

/** @import { Visit } from "../types.js" */
/** @typedef {{name: string, bot: string | null}} Sitter `bot` may also be one of the two below. */

export const [HERE, INVITED] = ["here", "invited"];

/**
 * @param {object} props
 * @param {Sitter[]} props.sitters Enough for the largest table, so that a smaller one loses none.
 * @param {number} props.players
 * @param {Visit} props.house
 * @param {(players: number) => void} props.onResize
 * @param {(sitters: Sitter[]) => void} props.onChange
 * @param {unknown} props.children Whatever the rules have to say about this table.
 */
export function Sitters({ sitters, players, house, onResize, onChange, children }) {
  /** @type {(seat: number) => (change: Partial<Sitter>) => void} */
  const changer = (seat) => (change) =>
    onChange(sitters.map((sitter, other) => (other === seat ? { ...sitter, ...change } : sitter)));

  return html`<section class="card sitters">
    <${Choice} legend="How many players?" options=${TABLE_SIZES.map((n) => [n, n])} value=${players} onChange=${onResize} />
    ${children}
    ${sitters
      .slice(0, players)
      .map(
        (sitter, seat) =>
          html`<${SeatRow} ...${{ sitter, seat, house }} onChange=${changer(seat)} />`,
      )}
    <ul class="note">
      ${LEVELS.map(({ title, about }) => html`<li><strong>${title}</strong> ${about}.</li>`)}
      <li>No bot ever sees your dominoes.</li>
    </ul>
  </section>`;
}

/** @param {{sitter: Sitter, seat: number, house: Visit, onChange: (change: Partial<Sitter>) => void}} props */
const SeatRow = ({ sitter, seat, house, onChange }) => html`<div class="sitter">
  <span style=${{ color: seatColour(seat) }}><${Locomotive} /></span>
  <input
    aria-label=${seat ? `Name of player ${seat + 1}` : "Your name"}
    placeholder=${seat ? (sitter.bot === INVITED ? "They type it" : "Name") : "Your name"}
    disabled=${sitter.bot === INVITED}
    maxlength=${house.longest_name}
    autocomplete="off"
    value=${sitter.bot === INVITED ? "" : sitter.name}
    onInput=${(/** @type {Event} */ event) => onChange({ name: typed(event) })}
  />
  ${
    sitter.bot
      ? html`<select
          aria-label="Level of player ${seat + 1}"
          value=${sitter.bot}
          onChange=${(/** @type {Event} */ event) => onChange({ bot: typed(event) })}
        >
          ${LEVELS.map(({ bot, title }) => html`<option value=${bot}>${title}</option>`)}
          <optgroup label="A person">
            <option value=${HERE}>This device</option>
            <option value=${INVITED}>Invited</option>
          </optgroup>
        </select>`
      : html`<span class="you">That's you</span>`
  }
</div>`;

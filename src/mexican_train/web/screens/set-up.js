import { seatColour } from "../game/colours.js";
import { visit } from "../net/api.js";
import { startGame } from "../net/new-game.js";
import { Choice } from "../parts/choice.js";
import { Locomotive } from "../parts/locomotive.js";
import { Page, Problem } from "../parts/page.js";
import { changeSettings, settings } from "../settings.js";
import { html, useEffect, useRequest, useState } from "../ui.js";
import { LEVELS, USUAL_BOT } from "./levels.js";

/** @import { Visit } from "../types.js" */
/** @typedef {{name: string, bot: string | null}} Sitter */
/** @typedef {{set: number, rounds: number | null, hand_size: number | null}} Options */

const TABLE_SIZES = [2, 3, 4, 5, 6, 7, 8];

export function SetUp() {
  const [house, setHouse] = useState(/** @type {Visit | null} */ (null));
  const { run, error } = useRequest();
  useEffect(() => void run(async () => setHouse(await visit())), []);
  return html`<${Page} title="Set up a game">
    ${house ? html`<${Form} house=${house} />` : html`<${Problem} text=${error} />`}
  <//>`;
}

/** @param {{house: Visit}} props */
function Form({ house }) {
  const [size, setSize] = useState(4);
  const [sitters, setSitters] = useState(() => {
    const names = house.house_names.filter((name) => name !== settings.name);
    const bots = names.map((name) => ({ name, bot: USUAL_BOT }));
    return /** @type {Sitter[]} */ ([{ name: settings.name, bot: null }, ...bots]);
  });
  const [options, setOptions] = useState(
    /** @type {Options} */ ({ set: 12, rounds: null, hand_size: null }),
  );
  const { run, error } = useRequest();

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    const seats = sitters
      .slice(0, size)
      .map(({ name, bot }) => ({ name: name.trim() || (bot ? null : "You"), bot }));
    changeSettings({ name: sitters[0].name.trim() });
    run(() => startGame(options, seats));
  }

  /** @type {(seat: number) => (change: Partial<Sitter>) => void} */
  const changer = (seat) => (change) =>
    setSitters(
      sitters.map((sitter, other) => (other === seat ? { ...sitter, ...change } : sitter)),
    );

  return html`<form class="set-up" onSubmit=${submit}>
    <section class="card">
      <${Choice} legend="How many players?" options=${TABLE_SIZES.map((n) => [n, n])} value=${size} onChange=${setSize} />
      ${sitters
        .slice(0, size)
        .map(
          (sitter, seat) =>
            html`<${SeatRow} ...${{ sitter, seat, house }} onChange=${changer(seat)} />`,
        )}
      <ul class="levels">
        ${LEVELS.map(({ title, about }) => html`<li><strong>${title}</strong> ${about}.</li>`)}
        <li>No bot ever sees your dominoes.</li>
      </ul>
    </section>
    <${GameOptions} ...${{ options, size, house }} onChange=${setOptions} />
    <${Problem} text=${error} />
    <button class="button gold huge">Start the game</button>
  </form>`;
}

/** @param {Event} event */
const typed = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/** @param {{sitter: Sitter, seat: number, house: Visit, onChange: (change: Partial<Sitter>) => void}} props */
const SeatRow = ({ sitter, seat, house, onChange }) => html`<div class="sitter">
  <span style=${{ color: seatColour(seat) }}><${Locomotive} /></span>
  <input
    aria-label=${seat ? `Name of player ${seat + 1}` : "Your name"}
    placeholder=${seat ? "Name" : "Your name"}
    maxlength=${house.longest_name}
    autocomplete="off"
    value=${sitter.name}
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
        </select>`
      : html`<span class="you">That's you</span>`
  }
</div>`;

/** @type {(from: number, to: number) => number[]} */
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, step) => from + step);

/** @param {{options: Options, size: number, house: Visit, onChange: (options: Options) => void}} props */
function GameOptions({ options, size, house, onChange }) {
  const { set } = options;
  const usualHand = house.hand_sizes[set][size - TABLE_SIZES[0]];
  const largestHand = Math.floor(((set + 1) * (set + 2)) / 2 / size);

  /** @type {(label: string, name: keyof Options, choices: [number | "", string][]) => unknown} */
  const menu = (label, name, choices) => {
    /** @param {Event} event */
    const choose = (event) => {
      const others = name === "set" ? { ...options, rounds: null, hand_size: null } : options;
      onChange({ ...others, [name]: Number(typed(event)) || null });
    };
    return html`<label class="option">
      <span>${label}</span>
      <select value=${options[name] ?? ""} onChange=${choose}>
        ${choices.map(([value, text]) => html`<option value=${value}>${text}</option>`)}
      </select>
    </label>`;
  };
  /** @type {(numbers: number[]) => [number, string][]} */
  const plainly = (numbers) => numbers.map((number) => [number, String(number)]);

  return html`<section class="card">
    ${menu(
      "Dominoes",
      "set",
      Object.keys(house.hand_sizes).map((top) => [Number(top), `Double-${top}`]),
    )}
    ${menu("Rounds", "rounds", [["", `All ${set + 1}`], ...plainly(range(1, set))])}
    ${menu("Dealt to each", "hand_size", [
      ["", `The usual ${usualHand}`],
      ...plainly(range(2, Math.max(largestHand, options.hand_size ?? 0))),
    ])}
  </section>`;
}

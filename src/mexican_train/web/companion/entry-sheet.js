/** One player's score for one round: typed as a number, or counted from their dominoes. */

import { Choice, typed } from "../parts/choice.js";
import { pipsIn } from "../parts/domino.js";
import { Problem } from "../parts/page.js";
import { Sheet } from "../parts/sheet.js";
import { isWord } from "../parts/word-dominoes.js";
import { counted } from "../screens/options.js";
import { html, needStyles, useEffect, useRef, useRequest, useState } from "../ui.js";
import { write } from "./pad-api.js";
import { TileKeys, Tray } from "./tile-keys.js";

/** @import { Editing, Entry, Pad, Player } from "./pad-api.js" */
/** @typedef {{round: number, counting: boolean, setCounting: (counting: boolean) => void}} Where */

needStyles("/web/companion/entry-sheet.css");

const MOST_DIGITS = 4;
const DIGITS = [..."1234567890"];

/** @param {Editing & Where & {playerId: number}} props `counting` is the way that was last used. */
export function EntrySheet({ playerId, ...props }) {
  const player = props.pad.players.find(({ id }) => id === playerId);
  return player && html`<${PlayersEntry} player=${player} ...${props} />`;
}

/** @param {Editing & Where & {player: Player}} props */
function PlayersEntry({ pad, player, round, counting, setCounting, onChanged, onClose }) {
  const score = pad.rounds[round].scores[pad.players.indexOf(player)];
  const played = score?.sat_out ? null : score;
  const [byDominoes, setByDominoes] = useState(played ? !!played.dominoes : counting);
  const [digits, setDigits] = useState(String(played?.points ?? ""));
  const [tiles, setTiles] = useState(played?.dominoes ?? []);
  const { run, error } = useRequest();

  /** @param {Entry} entry */
  const save = (entry) =>
    run(async () => {
      onChanged(await write(pad, player, round, entry));
      onClose();
    });

  /** @param {string} way */
  function chooseWay(way) {
    setByDominoes(way === "dominoes");
    setCounting(way === "dominoes");
  }

  const count = tiles.reduce((sum, tile) => sum + (pad.values[tile] ?? pipsIn(tile)), 0);
  const ready = byDominoes ? tiles.length > 0 : digits !== "";
  const saveShown = () => ready && save(byDominoes ? tiles : Number(digits));
  const actions = html`
    <${Problem} text=${error} />
    <button class="button" onClick=${onClose}>Cancel</button>
    <button class="button gold" disabled=${!ready} onClick=${saveShown}>
      Save${ready && ` ${counted(byDominoes ? count : Number(digits), "point")}`}
    </button>
  `;

  return html`<${Sheet} class="pad-sheet entry" title="${player.name}, round ${round + 1}" insistent ...${{ onClose, actions }}>
    <${Choice}
      legend="How to score"
      options=${[["points", "Type the points"], ["dominoes", "Tap in dominoes"]]}
      value=${byDominoes ? "dominoes" : "points"}
      onChange=${chooseWay}
    />
    ${
      byDominoes
        ? html`
          <${TileKeys} top=${pad.options.set} words=${pad.options.word_dominoes} tiles=${tiles} onChange=${setTiles} />
          <${Tray} label="Left in hand" tiles=${tiles} onChange=${setTiles} />
          ${remarks(pad, player, round, tiles).map((remark) => html`<p class="note">${remark}</p>`)}`
        : html`<${Keypad} digits=${digits} onChange=${setDigits} onEnter=${saveShown} />`
    }
    <div class="other-entries">
      <button class="button" onClick=${() => save(0)}>Went out <small>0 points</small></button>
      <button class="button" onClick=${() => save("sat_out")}>
        Sat out <small>${pad.missed === "nothing" ? "0 points" : `the ${pad.missed}`}</small>
      </button>
      ${score && html`<button class="button" onClick=${() => save(null)}>Erase</button>`}
    </div>
  <//>`;
}

/**
 * What might surprise. A domino that can't be there is only remarked on: the slip may be elsewhere.
 * @type {(pad: Pad, player: Player, round: number, tiles: string[]) => string[]}
 */
function remarks({ rounds, players, values }, player, round, tiles) {
  const { station, scores } = rounds[round];
  return tiles.flatMap((tile) => {
    const other = players.find(
      (holder, place) => holder !== player && scores[place]?.dominoes?.includes(tile),
    );
    if (isWord(tile)) return [];
    if (other) return `The ${tile} was counted for ${other.name} too.`;
    if (tile === `${station}-${station}`) return `The ${tile} started this round.`;
    return tile in values ? `The ${tile} costs ${counted(values[tile], "point")}.` : [];
  });
}

/** @param {{digits: string, onChange: (digits: string) => void, onEnter: () => void}} props */
function Keypad({ digits, onChange, onEnter }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  // As on a calculator, the first digit takes the place of the score being corrected.
  const [fresh, setFresh] = useState(true);
  useEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);

  /** @param {string} text */
  function set(text) {
    const whole = /^\d*$/.test(text) && text.length <= MOST_DIGITS;
    const next = whole ? text.replace(/^0+(?=\d)/, "") : digits;
    if (field.current) field.current.value = next;
    setFresh(false);
    onChange(next);
  }

  /** @param {KeyboardEvent} event */
  function saveOnEnter(event) {
    if (event.key !== "Enter") return;
    event.preventDefault();
    onEnter();
  }

  return html`<div class="keypad">
    <input
      ref=${field}
      aria-label="Points"
      placeholder="Points"
      inputmode="none"
      autocomplete="off"
      value=${digits}
      onInput=${(/** @type {Event} */ event) => set(typed(event))}
      onKeyDown=${saveOnEnter}
    />
    ${DIGITS.map((digit) => html`<button onClick=${() => set(fresh ? digit : digits + digit)}>${digit}</button>`)}
    <button class="rub-out" onClick=${() => set(digits.slice(0, -1))}>Delete</button>
  </div>`;
}

/** Tapping in real dominoes: one end and then the other, on keys that never move. */

import { dominoLabel } from "../game/words.js";
import { DominoPicture } from "../parts/domino.js";
import { pipsOf } from "../parts/pips.js";
import { Emblem, isWord, WORDS } from "../parts/word-dominoes.js";
import { html, needStyles, useState } from "../ui.js";

needStyles("/web/companion/tile-keys.css");

const COPIES_OF_A_WORD = 2;

/** @param {number} top */
export const numbersUpTo = (top) => Array.from({ length: top + 1 }, (_, number) => number);

/** @param {number} count */
export const dominoCount = (count) => `${count} domino${count === 1 ? "" : "es"}`;

/**
 * @param {object} props
 * @param {number} props.top The set's highest number.
 * @param {boolean} [props.words]
 * @param {string[]} props.tiles
 * @param {(tiles: string[]) => void} props.onChange
 */
export function TileKeys({ top, words, tiles, onChange }) {
  const [first, setFirst] = useState(/** @type {number | null} */ (null));
  const [last, setLast] = useState({ tile: "", added: true });

  /** @param {string} tile */
  function add(tile) {
    const copies = tiles.filter((held) => held === tile).length;
    const added = copies < (isWord(tile) ? COPIES_OF_A_WORD : 1);
    if (added) onChange([...tiles, tile]);
    setLast({ tile, added });
    setFirst(null);
  }

  /** @param {number} number */
  const tap = (number) =>
    first === null
      ? setFirst(number)
      : add(`${Math.max(first, number)}-${Math.min(first, number)}`);

  const undo = () => (first === null ? onChange(tiles.slice(0, -1)) : setFirst(null));
  const shown = first === null && tiles.includes(last.tile) ? last.tile : "";

  function prompt() {
    if (first !== null) return "Now tap its other end.";
    if (!shown) return "Tap one end of a domino.";
    if (last.added) return `Added ${dominoLabel(shown)}. Any more?`;
    return isWord(shown)
      ? `A set has only two of ${dominoLabel(shown)}.`
      : `The ${shown} is already in.`;
  }

  return html`<div class="tile-keys">
    <div class="keys-prompt">
      ${shown ? html`<${DominoPicture} name=${shown} />` : html`<${HalfTold} number=${first} />`}
      <p role="status">${prompt()}</p>
      <button type="button" class="button" disabled=${first === null && !tiles.length} onClick=${undo}>Undo</button>
    </div>
    <div class="keys" role="group" aria-label="The ends of a domino">
      ${numbersUpTo(top).map(
        (
          number,
        ) => html`<button type="button" aria-pressed=${number === first} onClick=${() => tap(number)}>
          <span class="number-${number}"><${Pips} number=${number} />${number}</span>
        </button>`,
      )}
    </div>
    ${
      words &&
      html`<div class="keys word-keys" role="group" aria-label="Word dominoes">
        ${Object.entries(WORDS).map(
          ([
            word,
            { title },
          ]) => html`<button type="button" class="word-${word}" onClick=${() => add(word)}>
            <${Emblem} word=${word} />${title}
          </button>`,
        )}
      </div>`
    }
  </div>`;
}

/** @param {{number: number}} props */
function Pips({ number }) {
  const { places, radius } = pipsOf(number);
  return html`<svg viewBox="-42 -42 84 84" aria-hidden="true">
    ${places.map(([x, y]) => html`<circle cx=${x} cy=${y} r=${radius} />`)}
  </svg>`;
}

/** @param {{number: number | null}} props A domino of which one end is known, or neither. */
const HalfTold = ({ number }) =>
  html`<div class="half-told" aria-hidden="true"><span>${number ?? "?"}</span><span>?</span></div>`;

/** @param {{label: string, tiles: string[], onChange: (tiles: string[]) => void}} props */
export const Tray = ({ label, tiles, onChange }) =>
  tiles.length > 0 &&
  html`<div class="tapped-in" role="group" aria-label=${label}>
    ${tiles.map(
      (tile, place) => html`<button
        type="button"
        key="${tile} ${tiles.indexOf(tile) === place}"
        onClick=${() => onChange(tiles.filter((_, other) => other !== place))}
      ><${DominoPicture} name=${tile} label="Take out ${dominoLabel(tile)}" /></button>`,
    )}
    <p class="note">Tap a domino to take it out.</p>
  </div>`;

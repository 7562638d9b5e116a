/** Tapping in real dominoes: one end and then the other, on keys that never move. */

import { useState } from "preact/hooks";
import { DominoPicture } from "@/components/dominoes/domino";
import { Emblem } from "@/components/dominoes/word-faces";
import { isWord, WORDS } from "@/model/notation/dominoes";
import { pipsOf } from "@/model/notation/pips";
import { dominoLabel } from "@/model/wording/names";
import "./tile-keys.css";

const COPIES_OF_A_WORD = 2;

export const numbersUpTo = (top: number) => Array.from({ length: top + 1 }, (_, number) => number);

export const dominoCount = (count: number) => `${count} domino${count === 1 ? "" : "es"}`;

export function TileKeys({
  top,
  words,
  tiles,
  onChange,
}: {
  /** The set's highest number. */
  top: number;
  words?: boolean;
  tiles: string[];
  onChange: (tiles: string[]) => void;
}) {
  const [first, setFirst] = useState<number | null>(null);
  const [last, setLast] = useState({ tile: "", added: true });

  function add(tile: string) {
    const copies = tiles.filter((held) => held === tile).length;
    const added = copies < (isWord(tile) ? COPIES_OF_A_WORD : 1);
    if (added) onChange([...tiles, tile]);
    setLast({ tile, added });
    setFirst(null);
  }

  const tap = (number: number) =>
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

  return (
    <div class="tile-keys">
      <div class="keys-prompt">
        {shown ? <DominoPicture name={shown} /> : <HalfTold number={first} />}
        <p role="status">{prompt()}</p>
        <button
          type="button"
          class="button"
          disabled={first === null && !tiles.length}
          onClick={undo}
        >
          Undo
        </button>
      </div>
      <div class="keys" role="group" aria-label="The ends of a domino">
        {numbersUpTo(top).map((number) => (
          <button type="button" aria-pressed={number === first} onClick={() => tap(number)}>
            <span class={`number-${number}`}>
              <Pips number={number} />
              {number}
            </span>
          </button>
        ))}
      </div>
      {words && (
        <div class="keys word-keys" role="group" aria-label="Word dominoes">
          {Object.entries(WORDS).map(([word, { title }]) => (
            <button type="button" class={`word-${word}`} onClick={() => add(word)}>
              <Emblem word={word} />
              {title}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

function Pips({ number }: { number: number }) {
  const { places, radius } = pipsOf(number);
  return (
    <svg viewBox="-42 -42 84 84" aria-hidden="true">
      {places.map(([x, y]) => (
        <circle cx={x} cy={y} r={radius} />
      ))}
    </svg>
  );
}

/** A domino of which one end is known, or neither. */
const HalfTold = ({ number }: { number: number | null }) => (
  <div class="half-told" aria-hidden="true">
    <span>{number ?? "?"}</span>
    <span>?</span>
  </div>
);

export const Tray = ({
  label,
  tiles,
  onChange,
}: {
  label: string;
  tiles: string[];
  onChange: (tiles: string[]) => void;
}) =>
  tiles.length > 0 && (
    <div class="tapped-in" role="group" aria-label={label}>
      {tiles.map((tile, place) => (
        <button
          type="button"
          key={`${tile} ${tiles.indexOf(tile) === place}`}
          onClick={() => onChange(tiles.filter((_, other) => other !== place))}
        >
          <DominoPicture name={tile} label={`Take out ${dominoLabel(tile)}`} />
        </button>
      ))}
      <p class="note">Tap a domino to take it out.</p>
    </div>
  );

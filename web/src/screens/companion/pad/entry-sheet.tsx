/** One player's score for one round: typed as a number, or counted from their dominoes. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { Editing, Entry, Pad, Player } from "@/api/pads";
import { write } from "@/api/pads";
import { useRequest } from "@/browser/hooks";
import { Choice, typed } from "@/components/controls/choice";
import { Problem } from "@/components/controls/page";
import { Sheet } from "@/components/controls/sheet";
import { isWord, pipsIn } from "@/model/notation/dominoes";
import { counted } from "@/model/rules/options";
import { TileKeys, Tray } from "@/screens/companion/counting/tile-keys";
import "./entry-sheet.css";

export type Where = { round: number; counting: boolean; setCounting: (counting: boolean) => void };

const MOST_DIGITS = 4;
const DIGITS = [..."1234567890"];

/** @param props `counting` is the way that was last used. */
export function EntrySheet({ playerId, ...props }: Editing & Where & { playerId: number }) {
  const player = props.pad.players.find(({ id }) => id === playerId);
  return player && <PlayersEntry player={player} {...props} />;
}

function PlayersEntry({
  pad,
  player,
  round,
  counting,
  setCounting,
  onChanged,
  onClose,
}: Editing & Where & { player: Player }) {
  const score = pad.rounds[round].scores[pad.players.indexOf(player)];
  const played = score?.sat_out ? null : score;
  const [byDominoes, setByDominoes] = useState(played ? !!played.dominoes : counting);
  const [digits, setDigits] = useState(String(played?.points ?? ""));
  const [tiles, setTiles] = useState(played?.dominoes ?? []);
  const { run, error } = useRequest();

  const save = (entry: Entry) =>
    run(async () => {
      onChanged(await write(pad, player, round, entry));
      onClose();
    });

  function chooseWay(way: string) {
    setByDominoes(way === "dominoes");
    setCounting(way === "dominoes");
  }

  const count = tiles.reduce((sum, tile) => sum + (pad.values[tile] ?? pipsIn(tile)), 0);
  const ready = byDominoes ? tiles.length > 0 : digits !== "";
  const saveShown = () => ready && save(byDominoes ? tiles : Number(digits));
  const actions = (
    <>
      <Problem text={error} />
      <button class="button" onClick={onClose}>
        Cancel
      </button>
      <button class="button gold" disabled={!ready} onClick={saveShown}>
        Save{ready && ` ${counted(byDominoes ? count : Number(digits), "point")}`}
      </button>
    </>
  );

  return (
    <Sheet
      class="pad-sheet entry"
      title={`${player.name}, round ${round + 1}`}
      insistent
      onClose={onClose}
      actions={actions}
    >
      <Choice
        legend="How to score"
        options={[
          ["points", "Type the points"],
          ["dominoes", "Tap in dominoes"],
        ]}
        value={byDominoes ? "dominoes" : "points"}
        onChange={chooseWay}
      />
      {byDominoes ? (
        <>
          <TileKeys
            top={pad.options.set}
            words={pad.options.word_dominoes}
            tiles={tiles}
            onChange={setTiles}
          />
          <Tray label="Left in hand" tiles={tiles} onChange={setTiles} />
          {remarks(pad, player, round, tiles).map((remark) => (
            <p class="note">{remark}</p>
          ))}
        </>
      ) : (
        <Keypad digits={digits} onChange={setDigits} onEnter={saveShown} />
      )}
      <div class="other-entries">
        <button class="button" onClick={() => save(0)}>
          Went out <small>0 points</small>
        </button>
        <button class="button" onClick={() => save("sat_out")}>
          Sat out <small>{pad.missed === "nothing" ? "0 points" : `the ${pad.missed}`}</small>
        </button>
        {score && (
          <button class="button" onClick={() => save(null)}>
            Erase
          </button>
        )}
      </div>
    </Sheet>
  );
}

/**
 * What might surprise. A domino that can't be there is only remarked on: the slip may be elsewhere.
 */
function remarks(
  { rounds, players, values }: Pad,
  player: Player,
  round: number,
  tiles: string[],
): string[] {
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

function Keypad({
  digits,
  onChange,
  onEnter,
}: {
  digits: string;
  onChange: (digits: string) => void;
  onEnter: () => void;
}) {
  const field = useRef<HTMLInputElement | null>(null);
  // As on a calculator, the first digit takes the place of the score being corrected.
  const [fresh, setFresh] = useState(true);
  useEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);

  function set(text: string) {
    const whole = /^\d*$/.test(text) && text.length <= MOST_DIGITS;
    const next = whole ? text.replace(/^0+(?=\d)/, "") : digits;
    if (field.current) field.current.value = next;
    setFresh(false);
    onChange(next);
  }

  function saveOnEnter(event: KeyboardEvent) {
    if (event.key !== "Enter") return;
    event.preventDefault();
    onEnter();
  }

  return (
    <div class="keypad">
      <input
        ref={field}
        aria-label="Points"
        placeholder="Points"
        inputmode="none"
        autocomplete="off"
        value={digits}
        onInput={(event: Event) => set(typed(event))}
        onKeyDown={saveOnEnter}
      />
      {DIGITS.map((digit) => (
        <button onClick={() => set(fresh ? digit : digits + digit)}>{digit}</button>
      ))}
      <button class="rub-out" onClick={() => set(digits.slice(0, -1))}>
        Delete
      </button>
    </div>
  );
}

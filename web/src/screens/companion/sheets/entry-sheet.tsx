/** One player's score for one round: typed as a number, or counted from their dominoes. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import * as text from "#text/pad-sheets";
import { writeEntry } from "@/api/pads";
import type { EntryRequest, Standing } from "@/api/types";
import { useRequest } from "@/browser/hooks";
import { Choice } from "@/components/controls/choice";
import { Problem } from "@/components/controls/page";
import { Sheet } from "@/components/controls/sheet";
import { type Method, openingDraft, pointsIn, remarks } from "@/model/pad/entry";
import { TileKeys, Tray } from "@/screens/companion/counting/tile-keys";
import type { Editing } from "./frames";
import { Keypad } from "./keypad";
import "./entry-sheet.css";

const small = (children: ComponentChildren) => <small>{children}</small>;

export function EntrySheet({
  pad,
  player,
  round,
  lastMethod,
  onMethod,
  onChanged,
  onClose,
}: Editing & {
  player: Standing;
  round: number;
  /** A new score starts with the method that was last chosen. */
  lastMethod: Method;
  onMethod: (method: Method) => void;
}) {
  const score = pad.rounds[round].scores[pad.players.indexOf(player)];
  const opening = openingDraft(score, lastMethod);
  const [method, setMethod] = useState(opening.method);
  const [digits, setDigits] = useState(opening.digits);
  const [tiles, setTiles] = useState(opening.tiles);
  const { run, error } = useRequest();

  const save = (entry: EntryRequest["entry"]) =>
    run(() => writeEntry(pad, player.id, round, entry).then(onChanged).then(onClose));

  function chooseMethod(chosen: Method) {
    setMethod(chosen);
    onMethod(chosen);
  }

  const counting = method === "dominoes";
  const ready = counting ? tiles.length > 0 : /\d/.test(digits);
  const points = counting ? pointsIn(pad, tiles) : Number(digits) || 0;
  const saveDraft = () => ready && save(counting ? tiles : points);
  const actions = (
    <>
      <Problem text={error} />
      <button type="button" class="button" onClick={onClose}>
        {text.cancel()}
      </button>
      <button type="button" class="button gold" disabled={!ready} onClick={saveDraft}>
        {ready ? text.savePoints({ points }) : text.save()}
      </button>
    </>
  );

  return (
    <Sheet
      class="pad-sheet entry"
      title={text.entryTitle({ name: player.name, round: round + 1 })}
      insistent
      onClose={onClose}
      actions={actions}
    >
      <Choice<Method>
        legend={text.howToScore()}
        options={[
          ["points", text.typePoints()],
          ["dominoes", text.tapDominoes()],
        ]}
        value={method}
        onChange={chooseMethod}
      />
      {counting ? (
        <>
          <TileKeys
            top={pad.options.set}
            words={pad.options.word_dominoes}
            tiles={tiles}
            onChange={setTiles}
          />
          <Tray label={text.leftInHand()} tiles={tiles} onChange={setTiles} />
          {remarks(pad, player.id, round, tiles).map((remark) => (
            <p class="note">{remark}</p>
          ))}
        </>
      ) : (
        <Keypad digits={digits} onChange={setDigits} onEnter={saveDraft} />
      )}
      <div class="other-entries">
        <button type="button" class="button" onClick={() => save("went_out")}>
          {text.wentOut({ small, points: 0 - pad.options.out_bonus })}
        </button>
        <button type="button" class="button" onClick={() => save("sat_out")}>
          {text.satOut({ small, missed: pad.missed })}
        </button>
        {score && (
          <button type="button" class="button" onClick={() => save(null)}>
            {text.erase()}
          </button>
        )}
      </div>
    </Sheet>
  );
}

/** Where the highest double starts each round, the keeper taps which one it was. */

import * as text from "#text/pad-sheets";
import { setStation } from "@/api/pads";
import { useRequest } from "@/browser/hooks";
import { Problem } from "@/components/controls/page";
import { Sheet } from "@/components/controls/sheet";
import { DominoPicture } from "@/components/dominoes/domino";
import { unusedDoubles } from "@/model/pad/pad";
import type { Editing } from "./frames";
import "./station-sheet.css";

export function StationSheet({ pad, round, onChanged, onClose }: Editing & { round: number }) {
  const { run, error } = useRequest();
  const { station } = pad.rounds[round];
  const save = (number: number | null) =>
    run(() => setStation(pad, round, number).then(onChanged).then(onClose));
  const actions = (
    <>
      <Problem text={error} />
      <button type="button" class="button" onClick={onClose}>
        {text.cancel()}
      </button>
      {station !== null && (
        <button type="button" class="button" onClick={() => save(null)}>
          {text.erase()}
        </button>
      )}
    </>
  );
  return (
    <Sheet
      class="pad-sheet"
      title={text.whichDouble({ round: round + 1 })}
      onClose={onClose}
      actions={actions}
    >
      <div class="doubles-to-tap">
        {unusedDoubles(pad, round).map((number) => (
          <button
            key={number}
            type="button"
            aria-label={`${number}-${number}`}
            aria-pressed={number === station}
            onClick={() => save(number)}
          >
            <DominoPicture name={`${number}-${number}`} faces="numerals" />
          </button>
        ))}
      </div>
    </Sheet>
  );
}

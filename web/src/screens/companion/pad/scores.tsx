/** The body of a score pad: one round, the standings, every round, and the keeper's tools. */

import { useState } from "preact/hooks";
import { roundsAndScoring } from "#text/counting";
import * as text from "#text/pad";
import { addPlayer, players } from "#text/pad-sheets";
import { spreadsheetAddress } from "@/api/pads";
import type { PadView } from "@/api/types";
import { classes } from "@/browser/hooks";
import { Link } from "@/browser/navigation";
import { SpreadsheetLink } from "@/components/controls/spreadsheet-link";
import { builderAddress } from "@/model/builder/puzzle";
import { dayBegun, hasBegun } from "@/model/pad/pad";
import { KeeperSheets, type OpenSheet } from "@/screens/companion/sheets/keeper-sheets";
import { AllRounds } from "./all-rounds";
import { Chart } from "./chart";
import { RoundCard } from "./round-card";
import { Standings, Winner } from "./standings";

export function Scores({ pad, onChanged }: { pad: PadView; onChanged: (pad: PadView) => void }) {
  // The keeper stays on a round until they leave it, to check its scores. A follower starts with
  // null, which moves on with the game.
  const [chosenRound, setChosenRound] = useState(pad.yours ? pad.round : null);
  const [open, setOpen] = useState<OpenSheet | null>(null);
  const round = Math.min(chosenRound ?? pad.round, pad.rounds.length - 1);

  const onTurn = (index: number) =>
    setChosenRound(!pad.yours && index === pad.round ? null : index);

  const edit = (playerId: number, index: number) =>
    setOpen({ kind: "entry", playerId, round: index });
  const onEdit = pad.yours ? edit : undefined;

  const keeperButton = (sheet: OpenSheet, label: string) =>
    pad.yours && (
      <button type="button" class="button" onClick={() => setOpen(sheet)}>
        {label}
      </button>
    );

  return (
    <>
      <p class="on-paper">{text.paperHeading({ day: dayBegun(pad) })}</p>
      {!pad.yours && <p class="following">{text.following()}</p>}
      {pad.finished && <Winner pad={pad} />}
      <div class={classes({ halves: true, finished: pad.finished, "no-scores": !hasBegun(pad) })}>
        <div>
          <RoundCard
            pad={pad}
            round={round}
            onTurn={onTurn}
            onEdit={onEdit}
            onStation={pad.yours ? () => setOpen({ kind: "station", round }) : undefined}
          />
          {!pad.finished && (
            <div class="pad-tools">
              {keeperButton({ kind: "join" }, addPlayer())}
              <Link class="button" to={builderAddress(pad.rounds[round].station, pad.options)}>
                {text.trainBuilder()}
              </Link>
            </div>
          )}
        </div>
        <div>
          <Standings pad={pad} />
          <Chart pad={pad} />
        </div>
      </div>
      <AllRounds pad={pad} onEdit={onEdit} />
      <div class="pad-tools">
        <button type="button" class="button" onClick={() => print()}>
          {text.print()}
        </button>
        <SpreadsheetLink address={spreadsheetAddress(pad)}>
          {text.saveSpreadsheet()}
        </SpreadsheetLink>
        {keeperButton({ kind: "players" }, players())}
        {keeperButton({ kind: "scoring" }, roundsAndScoring())}
        {keeperButton({ kind: "throwAway" }, text.throwAway())}
      </div>
      <KeeperSheets open={open} pad={pad} onChanged={onChanged} onClose={() => setOpen(null)} />
    </>
  );
}

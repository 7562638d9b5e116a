/** A score pad, as its keeper and its followers see it. */

import { useState } from "preact/hooks";
import type { Pad } from "@/api/pads";
import { usePad } from "@/api/pads";
import { classes } from "@/browser/hooks";
import { BackLink, Link } from "@/browser/navigation";
import { useRootClass } from "@/browser/root-class";
import { Problem } from "@/components/controls/page";
import { SpreadsheetLink } from "@/components/controls/spreadsheet-link";
import { builderAddress } from "@/screens/companion/builder/builder";
import { AllRounds } from "./all-rounds";
import { Chart } from "./chart";
import { EntrySheet } from "./entry-sheet";
import { ScoringSheet, ShareSheet, ThrowAwaySheet } from "./pad-sheets";
import { JoinSheet, PlayersSheet } from "./player-sheets";
import { RoundCard } from "./round-card";
import { Standings, Winner } from "./standings";
import { dayOf, hasScores } from "./wording";
import "./pad.css";
import "./print.css";

const NOT_FOUND = 404;

export function PadScreen({ id }: { id: string }) {
  const { pad, trouble, onChanged } = usePad(id);
  const gone = trouble?.status === NOT_FOUND;
  const [sharing, setSharing] = useState(false);
  const shown = gone ? null : pad;
  useRootClass("on-pad");
  return (
    <div class="companion pad">
      <main class="page">
        <header>
          <BackLink otherwise={shown?.yours ? "/pad" : "/"} />
          <h1>Score pad</h1>
          {shown && (
            <button class="button" onClick={() => setSharing(true)}>
              Share
            </button>
          )}
        </header>
        {shown ? <Scores pad={shown} onChanged={onChanged} /> : <Problem text={trouble?.message} />}
        {shown && sharing && <ShareSheet pad={shown} onClose={() => setSharing(false)} />}
        {gone && (
          <Link class="button gold huge" to="/pad">
            Start a score pad
          </Link>
        )}
        <p class="out-of-touch" role="status">
          {shown && trouble
            ? trouble.status === 500
              ? trouble.message
              : "Can't reach the score pad. Trying again…"
            : ""}
        </p>
      </main>
    </div>
  );
}

function Scores({ pad, onChanged }: { pad: Pad; onChanged: (pad: Pad) => void }) {
  // The keeper turns the page, after a look at the scores. A follower's turns by itself.
  const [turnedTo, turnTo] = useState(pad.yours ? pad.round : null);
  const [open, setOpen] = useState(
    null as { Sheet: Function; playerId?: number; round?: number } | null,
  );
  const [counting, setCounting] = useState(false);
  const round = Math.min(turnedTo ?? pad.round, pad.rounds.length - 1);
  const onClose = () => setOpen(null);

  const opener = (Sheet: Function, text: string) => (
    <button class="button" onClick={() => setOpen({ Sheet })}>
      {text}
    </button>
  );

  const edit = (playerId: number, index: number): void =>
    setOpen({ Sheet: EntrySheet, playerId, round: index });
  const onEdit = pad.yours ? edit : undefined;

  const onTurn = (index: number) => turnTo(!pad.yours && index === pad.round ? null : index);

  const { Sheet, ...details } = open ?? {};
  return (
    <>
      <p class="on-paper">Mexican Train · {dayOf(pad)}</p>
      {!pad.yours && (
        <p class="following">You are following along. Scores appear as they are written.</p>
      )}
      {pad.finished && <Winner pad={pad} />}
      <div
        class={classes({
          halves: true,
          finished: pad.finished,
          "no-scores": !pad.rounds.some(hasScores),
        })}
      >
        <div>
          <RoundCard pad={pad} round={round} onTurn={onTurn} onEdit={onEdit} />
          {!pad.finished && (
            <div class="pad-tools">
              {pad.yours && opener(JoinSheet, "Add a player")}
              <Link class="button" to={builderAddress(pad.rounds[round].station, pad.options)}>
                Train builder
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
        <button class="button" onClick={() => print()}>
          Print
        </button>
        <SpreadsheetLink address={`/page/pads/${pad.id}/scores.csv`}>
          Save as a spreadsheet
        </SpreadsheetLink>
        {pad.yours && [
          opener(PlayersSheet, "Players"),
          opener(ScoringSheet, "Rounds and scoring"),
          opener(ThrowAwaySheet, "Throw away"),
        ]}
      </div>
      {Sheet && <Sheet {...{ pad, onChanged, onClose, counting, setCounting, ...details }} />}
    </>
  );
}

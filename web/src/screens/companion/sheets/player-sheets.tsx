/** Someone joins late, changes their name, or is taken off the pad. */

import { useState } from "preact/hooks";
import * as text from "#text/pad-sheets";
import { addPlayer, removePlayer, renamePlayer } from "@/api/pads";
import type { Standing } from "@/api/types";
import { Dropdown } from "@/components/controls/choice";
import { NameField } from "@/components/controls/name-field";
import { roundToJoin } from "@/model/pad/pad";
import { aboutMissedBonus } from "@/model/pad/wording";
import { sentences } from "@/text/lists";
import { ConfirmSheet, DoneSheet, type Editing } from "./frames";

type EditingPlayer = Editing & { player: Standing };

export function JoinSheet({ pad, onChanged, onClose }: Editing) {
  const [name, setName] = useState("");
  const [round, setRound] = useState(roundToJoin(pad));
  return (
    <ConfirmSheet
      title={text.addPlayer()}
      yes={text.add()}
      onYes={() => addPlayer(pad, name, round).then(onChanged)}
      onClose={onClose}
    >
      <NameField label={text.name()} value={name} onChange={setName} input={{ autofocus: true }} />
      <Dropdown
        label={text.playsFrom()}
        options={pad.rounds.map((_, index) => [index, text.roundNumber({ round: index + 1 })])}
        value={round}
        onChange={setRound}
      />
      {round > 0 && (
        <p class="note">
          {sentences(text.earlierRoundsGet({ missed: pad.missed }), aboutMissedBonus(pad))}
        </p>
      )}
    </ConfirmSheet>
  );
}

export function PlayersSheet({ pad, onChanged, onClose }: Editing) {
  const [step, setStep] = useState<{ kind: "rename" | "remove"; player: Standing } | null>(null);
  if (step) {
    const StepSheet = step.kind === "rename" ? RenameSheet : RemoveSheet;
    const back = () => setStep(null);
    return <StepSheet pad={pad} player={step.player} onChanged={onChanged} onClose={back} />;
  }
  return (
    <DoneSheet title={text.players()} onClose={onClose}>
      <ul class="pad-players">
        {pad.players.map((player) => (
          <li key={player.id}>
            <strong class="name">{player.name}</strong>
            <button
              type="button"
              class="button"
              aria-label={text.renameNamed({ name: player.name })}
              onClick={() => setStep({ kind: "rename", player })}
            >
              {text.rename()}
            </button>
            <button
              type="button"
              class="button"
              aria-label={text.removeNamed({ name: player.name })}
              onClick={() => setStep({ kind: "remove", player })}
            >
              {text.remove()}
            </button>
          </li>
        ))}
      </ul>
    </DoneSheet>
  );
}

function RenameSheet({ pad, player, onChanged, onClose }: EditingPlayer) {
  const [name, setName] = useState(player.name);
  return (
    <ConfirmSheet
      title={text.renameNamed({ name: player.name })}
      yes={text.save()}
      onYes={() => renamePlayer(pad, player.id, name).then(onChanged)}
      onClose={onClose}
    >
      <NameField label={text.name()} value={name} onChange={setName} input={{ autofocus: true }} />
    </ConfirmSheet>
  );
}

const RemoveSheet = ({ pad, player, onChanged, onClose }: EditingPlayer) => (
  <ConfirmSheet
    title={text.removeQuestion({ name: player.name })}
    yes={text.remove()}
    no={text.keepPlayer()}
    isFinal
    onYes={() => removePlayer(pad, player.id).then(onChanged)}
    onClose={onClose}
  >
    <p class="lead">{text.removeWarning()}</p>
  </ConfirmSheet>
);

/** Someone joins late, changes their name, or is taken off the pad. */

import { useState } from "preact/hooks";
import type { Editing, Player } from "@/api/pads";
import { join, removePlayer, rename } from "@/api/pads";
import { Dropdown, typed } from "@/components/controls/choice";
import { Sheet } from "@/components/controls/sheet";
import { FOR_MISSING } from "@/screens/companion/counting/scoring";
import { Asking } from "./pad-sheets";
import { hasScores } from "./wording";

const NameField = ({ name, onChange }: { name: string; onChange: (name: string) => void }) => (
  <label class="field">
    <span>Name</span>
    <input
      autofocus
      autocomplete="off"
      autocapitalize="words"
      value={name}
      onInput={(event: Event) => onChange(typed(event))}
    />
  </label>
);

export function JoinSheet({ pad, onChanged, onClose }: Editing) {
  const [name, setName] = useState("");
  // A round that is being counted has already been played.
  const next = pad.round + Number(hasScores(pad.rounds[pad.round]));
  const [round, setRound] = useState(Math.min(next, pad.rounds.length - 1));
  const add = async () => onChanged(await join(pad, name, round));
  return (
    <Asking title="Add a player" yes="Add" onYes={add} onClose={onClose}>
      <NameField name={name} onChange={setName} />
      <Dropdown
        label="Plays from"
        options={pad.rounds.map((_, index) => [index, `Round ${index + 1}`])}
        value={round}
        onChange={setRound}
      />
      {round > 0 && (
        <p class="note">
          Each round before that gets {FOR_MISSING[pad.missed]}. You can change this under “Rounds
          and scoring”.
        </p>
      )}
    </Asking>
  );
}

export function PlayersSheet({ pad, onChanged, onClose }: Editing) {
  const [open, setOpen] = useState<{ Step: Function; player: Player } | null>(null);
  if (open)
    return (
      <open.Step
        pad={pad}
        onChanged={onChanged}
        player={open.player}
        onClose={() => setOpen(null)}
      />
    );

  const step = (Step: Function, player: Player, text: string) => (
    <button
      class="button"
      aria-label={`${text} ${player.name}`}
      onClick={() => setOpen({ Step, player })}
    >
      {text}
    </button>
  );

  const actions = (
    <button class="button strong" onClick={onClose}>
      Done
    </button>
  );
  return (
    <Sheet class="pad-sheet" title="Players" onClose={onClose} actions={actions}>
      <ul class="pad-players">
        {pad.players.map((player) => (
          <li key={player.id}>
            <strong class="name">{player.name}</strong>
            {step(Renaming, player, "Rename")}
            {step(Removing, player, "Remove")}
          </li>
        ))}
      </ul>
    </Sheet>
  );
}

function Renaming({ pad, player, onChanged, onClose }: Editing & { player: Player }) {
  const [name, setName] = useState(player.name);
  const save = async () => onChanged(await rename(pad, player, name));
  return (
    <Asking title={`Rename ${player.name}`} yes="Save" onYes={save} onClose={onClose}>
      <NameField name={name} onChange={setName} />
    </Asking>
  );
}

const Removing = ({ pad, player, onChanged, onClose }: Editing & { player: Player }) => (
  <Asking
    title={`Remove ${player.name}?`}
    yes="Remove"
    no="Keep"
    onYes={() => removePlayer(pad, player).then(onChanged)}
    onClose={onClose}
  >
    <p class="lead">
      Their scores will be gone for good. To keep those, mark the rounds that they miss as “Sat
      out”.
    </p>
  </Asking>
);

/** Someone joins late, changes their name, or is taken off the pad. */

import { Dropdown, typed } from "../parts/choice.js";
import { Sheet } from "../parts/sheet.js";
import { html, useState } from "../ui.js";
import { join, removePlayer, rename } from "./pad-api.js";
import { Asking } from "./pad-sheets.js";
import { FOR_MISSING } from "./scoring.js";
import { hasScores } from "./wording.js";

/** @import { Editing, Player } from "./pad-api.js" */

/** @param {{name: string, onChange: (name: string) => void}} props */
const NameField = ({ name, onChange }) => html`<label class="field">
  <span>Name</span>
  <input autofocus autocomplete="off" autocapitalize="words" value=${name} onInput=${(/** @type {Event} */ event) => onChange(typed(event))} />
</label>`;

/** @param {Editing} props */
export function JoinSheet({ pad, onChanged, onClose }) {
  const [name, setName] = useState("");
  // A round that is being counted has already been played.
  const next = pad.round + Number(hasScores(pad.rounds[pad.round]));
  const [round, setRound] = useState(Math.min(next, pad.rounds.length - 1));
  const add = async () => onChanged(await join(pad, name, round));
  return html`<${Asking} title="Add a player" yes="Add" onYes=${add} onClose=${onClose}>
    <${NameField} name=${name} onChange=${setName} />
    <${Dropdown} label="Plays from" options=${pad.rounds.map((_, index) => [index, `Round ${index + 1}`])} value=${round} onChange=${setRound} />
    ${round > 0 && html`<p class="note">Each round before that gets ${FOR_MISSING[pad.missed]}. You can change this under “Rounds and scoring”.</p>`}
  <//>`;
}

/** @param {Editing} props */
export function PlayersSheet({ pad, onChanged, onClose }) {
  const [open, setOpen] = useState(/** @type {{Step: Function, player: Player} | null} */ (null));
  if (open)
    return html`<${open.Step} ...${{ pad, onChanged }} player=${open.player} onClose=${() => setOpen(null)} />`;

  /** @type {(Step: Function, player: Player, text: string) => unknown} */
  const step = (Step, player, text) =>
    html`<button class="button" aria-label="${text} ${player.name}" onClick=${() => setOpen({ Step, player })}>${text}</button>`;

  const actions = html`<button class="button strong" onClick=${onClose}>Done</button>`;
  return html`<${Sheet} class="pad-sheet" title="Players" ...${{ onClose, actions }}>
    <ul class="pad-players">
      ${pad.players.map(
        (player) => html`<li key=${player.id}>
          <strong class="name">${player.name}</strong>
          ${step(Renaming, player, "Rename")}
          ${step(Removing, player, "Remove")}
        </li>`,
      )}
    </ul>
  <//>`;
}

/** @param {Editing & {player: Player}} props */
function Renaming({ pad, player, onChanged, onClose }) {
  const [name, setName] = useState(player.name);
  const save = async () => onChanged(await rename(pad, player, name));
  return html`<${Asking} title="Rename ${player.name}" yes="Save" onYes=${save} onClose=${onClose}>
    <${NameField} name=${name} onChange=${setName} />
  <//>`;
}

/** @param {Editing & {player: Player}} props */
const Removing = ({ pad, player, onChanged, onClose }) => html`<${Asking}
  title="Remove ${player.name}?"
  yes="Remove"
  no="Keep"
  onYes=${() => removePlayer(pad, player).then(onChanged)}
  onClose=${onClose}
>
  <p class="lead">Their scores will be gone for good. To keep those, mark the rounds that they miss as “Sat out”.</p>
<//>`;

/** What can be done to a pad as a whole: sharing it, changing its scoring, and throwing it away. */

import { ShareLink } from "../friends/share-link.js";
import { goTo } from "../navigation.js";
import { Problem } from "../parts/page.js";
import { Sheet } from "../parts/sheet.js";
import { changed } from "../screens/options.js";
import { html, useRequest, useState } from "../ui.js";
import { changeScoring, throwAway } from "./pad-api.js";
import { ScoringFields } from "./scoring.js";
import { hasScores } from "./wording.js";

/** @import { Editing, Scoring } from "./pad-api.js" */

/**
 * A sheet that asks before it does something, and stays open to say why if that fails.
 * @param {{title: string, yes: string, no?: string, onYes: () => Promise<unknown>, onClose: () => void, children: unknown}} props
 */
export function Asking({ title, yes, no = "Cancel", onYes, onClose, children }) {
  const { run, error } = useRequest();
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    run(() => onYes().then(onClose));
  }
  const actions = html`
    <${Problem} text=${error} />
    <button class="button" onClick=${onClose}>${no}</button>
    <button class="button gold" form="asking">${yes}</button>
  `;
  return html`<${Sheet} class="pad-sheet" ...${{ title, onClose, actions }}>
    <form id="asking" class="set-up" onSubmit=${submit}>${children}</form>
  <//>`;
}

/** @param {Editing} props */
export const ShareSheet = ({ pad, onClose }) => html`<${Sheet}
  class="pad-sheet"
  title="Follow along"
  onClose=${onClose}
  actions=${html`<button class="button strong" onClick=${onClose}>Done</button>`}
>
  <p class="lead">Anyone with this link can watch the scores, but can't change them.</p>
  <${ShareLink} path="/pad/${pad.id}" label="Link to this score pad" />
<//>`;

/** @param {Editing} props */
export function ScoringSheet({ pad, onChanged, onClose }) {
  const [scoring, setScoring] = useState(/** @type {Scoring} */ (pad));
  const save = async () => onChanged(await changeScoring(pad, scoring));
  const canEnd = pad.round > 0 && !pad.finished && !pad.rounds.slice(pad.round).some(hasScores);
  const ended = { ...scoring, options: changed(scoring.options, { rounds: pad.round }) };
  const { run, error } = useRequest();
  const end = () => run(() => changeScoring(pad, ended).then(onChanged).then(onClose));
  return html`<${Asking} title="Rounds and scoring" yes="Save" onYes=${save} onClose=${onClose}>
    ${canEnd && html`<button type="button" class="button" onClick=${end}>End the game after round ${pad.round}</button>`}
    <${Problem} text=${error} />
    <${ScoringFields} scoring=${scoring} onChange=${setScoring} />
  <//>`;
}

/** @param {Editing} props */
export const ThrowAwaySheet = ({ pad, onClose }) => html`<${Asking}
  title="Throw this pad away?"
  yes="Throw it away"
  no="Keep it"
  onYes=${() => throwAway(pad).then(() => goTo("/pad"))}
  onClose=${onClose}
>
  <p class="lead">Its scores will be gone for good, for everyone who follows it too.</p>
<//>`;

/** A score pad, as its keeper and its followers see it. */

import { BackLink, Link } from "../navigation.js";
import { Problem } from "../parts/page.js";
import { useRootClass } from "../parts/root-class.js";
import { SpreadsheetLink } from "../parts/spreadsheet-link.js";
import { classes, html, needStyles, useState } from "../ui.js";
import { AllRounds } from "./all-rounds.js";
import { builderAddress } from "./builder.js";
import { Chart } from "./chart.js";
import { EntrySheet } from "./entry-sheet.js";
import { usePad } from "./pad-api.js";
import { ScoringSheet, ShareSheet, ThrowAwaySheet } from "./pad-sheets.js";
import { JoinSheet, PlayersSheet } from "./player-sheets.js";
import { RoundCard } from "./round-card.js";
import { Standings, Winner } from "./standings.js";
import { dayOf, hasScores } from "./wording.js";

/** @import { Pad } from "./pad-api.js" */

needStyles("/web/companion/pad.css");
needStyles("/web/companion/print.css");

const NOT_FOUND = 404;

/** @param {{id: string}} props */
export function PadScreen({ id }) {
  const { pad, trouble, onChanged } = usePad(id);
  const gone = trouble?.status === NOT_FOUND;
  const [sharing, setSharing] = useState(false);
  const shown = gone ? null : pad;
  useRootClass("on-pad");
  return html`<div class="companion pad">
    <main class="page">
      <header>
        <${BackLink} otherwise=${shown?.yours ? "/pad" : "/"} />
        <h1>Score pad</h1>
        ${shown && html`<button class="button" onClick=${() => setSharing(true)}>Share</button>`}
      </header>
      ${shown ? html`<${Scores} pad=${shown} onChanged=${onChanged} />` : html`<${Problem} text=${trouble?.message} />`}
      ${shown && sharing && html`<${ShareSheet} pad=${shown} onClose=${() => setSharing(false)} />`}
      ${gone && html`<${Link} class="button gold huge" to="/pad">Start a score pad<//>`}
      <p class="out-of-touch" role="status">
        ${shown && trouble ? (trouble.status === 500 ? trouble.message : "Can't reach the score pad. Trying again…") : ""}
      </p>
    </main>
  </div>`;
}

/** @param {{pad: Pad, onChanged: (pad: Pad) => void}} props */
function Scores({ pad, onChanged }) {
  // The keeper turns the page, after a look at the scores. A follower's turns by itself.
  const [turnedTo, turnTo] = useState(pad.yours ? pad.round : null);
  const [open, setOpen] = useState(
    /** @type {{Sheet: Function, playerId?: number, round?: number} | null} */ (null),
  );
  const [counting, setCounting] = useState(false);
  const round = Math.min(turnedTo ?? pad.round, pad.rounds.length - 1);
  const onClose = () => setOpen(null);

  /** @type {(Sheet: Function, text: string) => unknown} */
  const opener = (Sheet, text) =>
    html`<button class="button" onClick=${() => setOpen({ Sheet })}>${text}</button>`;

  /** @type {(playerId: number, index: number) => void} */
  const edit = (playerId, index) => setOpen({ Sheet: EntrySheet, playerId, round: index });
  const onEdit = pad.yours ? edit : undefined;

  /** @param {number} index */
  const onTurn = (index) => turnTo(!pad.yours && index === pad.round ? null : index);

  const { Sheet, ...details } = open ?? {};
  return html`
    <p class="on-paper">Mexican Train · ${dayOf(pad)}</p>
    ${!pad.yours && html`<p class="following">You are following along. Scores appear as they are written.</p>`}
    ${pad.finished && html`<${Winner} pad=${pad} />`}
    <div class=${classes({ halves: true, finished: pad.finished, "no-scores": !pad.rounds.some(hasScores) })}>
      <div>
        <${RoundCard} ...${{ pad, round, onTurn, onEdit }} />
        ${
          !pad.finished &&
          html`<div class="pad-tools">
            ${pad.yours && opener(JoinSheet, "Add a player")}
            <${Link} class="button" to=${builderAddress(pad.rounds[round].station, pad.options)}>Train builder<//>
          </div>`
        }
      </div>
      <div>
        <${Standings} pad=${pad} />
        <${Chart} pad=${pad} />
      </div>
    </div>
    <${AllRounds} pad=${pad} onEdit=${onEdit} />
    <div class="pad-tools">
      <button class="button" onClick=${() => print()}>Print</button>
      <${SpreadsheetLink} address="/page/pads/${pad.id}/scores.csv">Save as a spreadsheet<//>
      ${pad.yours && [opener(PlayersSheet, "Players"), opener(ScoringSheet, "Rounds and scoring"), opener(ThrowAwaySheet, "Throw away")]}
    </div>
    ${Sheet && html`<${Sheet} ...${{ pad, onChanged, onClose, counting, setCounting, ...details }} />`}
  `;
}

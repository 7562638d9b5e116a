/** The quiet buttons beside the prompt. They make way whenever there is a choice to make. */

import { endsAndFits } from "../aids/readings.js";
import { say } from "../aids/speech.js";
import { html } from "../ui.js";

/** @import { Arrangement } from "../hand/arrangement.js" */
/** @import { View } from "../types.js" */
/** @import { Desk } from "./desk.js" */

/** @param {{arrangement: Arrangement, kind: string}} props */
export const LineUpButton = ({ arrangement, kind }) =>
  html`<button class="button ${kind}" aria-pressed=${arrangement.following} onClick=${arrangement.toggleLineUp}>Line up my train</button>`;

/** @param {{view: View, desk: Desk, arrangement: Arrangement, hidden: boolean}} props */
export const Tools = ({
  view,
  desk,
  arrangement,
  hidden,
}) => html`<div class="tools" role="group" aria-label="Aids" hidden=${hidden}>
  <button class="button quiet" onClick=${desk.arrange}>Arrange</button>
  ${view.allowed.aids && html`<${LineUpButton} arrangement=${arrangement} kind="quiet lining" />`}
  ${view.allowed.take_back && html`<button class="button quiet undo" disabled=${!view.can_take_back} onClick=${desk.takeBack}>Undo</button>`}
  <span class="between" />
  ${view.allowed.aids && html`<button class="button quiet" onClick=${() => desk.openSheet("unseen")}>Unseen</button>`}
  <button class="button quiet" aria-expanded=${desk.panel === "log"} onClick=${() => desk.togglePanel("log")}>Log</button>
</div>`;

/** @param {{view: View, desk: Desk}} props A screen reader keeps the letter keys for itself at first. */
export const Shortcuts = ({ view, desk }) => html`<nav class="shortcuts" aria-label="Shortcuts">
  <button class="button strong" onClick=${() => desk.openSheet("keys")}>List the keys</button>
  <button class="button strong" aria-keyshortcuts="E" onClick=${() => say(endsAndFits(view))}>Read the ends aloud</button>
</nav>`;

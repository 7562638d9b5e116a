/** The strip above the table. */

import { Link } from "../navigation.js";
import { changeSettings } from "../settings.js";
import { html } from "../ui.js";
import { capital } from "./terms.js";
import { termsAt } from "./words.js";

/** @import { View } from "../types.js" */
/** @import { Shape } from "./shape.js" */

/**
 * @typedef {object} BarProps
 * @property {View} view
 * @property {Shape} shape
 * @property {boolean} lanes
 * @property {boolean} asking Whether the Oracle is open.
 * @property {(() => void) | undefined} onOracle None where the Oracle isn't allowed.
 * @property {(sheet: "scores" | "menu") => void} onSheet
 * @property {unknown} children
 */

/** @param {BarProps} props */
export const Bar = ({
  view,
  shape,
  lanes,
  asking,
  onOracle,
  onSheet,
  children,
}) => html`<header class="bar">
  <h1><${Link} to="/">Mexican Train<//></h1>
  <p class="facts">
    <strong>Round ${view.round + 1} of ${view.round_count}</strong>
    <span data-boneyard>${capital(termsAt(view).boneyard)} ${view.boneyard}</span>
  </p>
  ${children}
  ${onOracle && html`<button class="button" aria-expanded=${asking} onClick=${onOracle}>Oracle</button>`}
  ${shape !== "phone" && html`<button class="button" onClick=${() => onSheet("scores")}>Scores</button>`}
  <button class="button" onClick=${() => onSheet("menu")}>Menu</button>
  <${ViewSwitch} lanes=${lanes} />
</header>`;

/** @param {{lanes: boolean}} props */
export const ViewSwitch = ({
  lanes,
}) => html`<button class="button switch" onClick=${() => changeSettings({ layout: lanes ? "table" : "lanes" })}>
  ${lanes ? "Table View" : "Lane View"}
</button>`;

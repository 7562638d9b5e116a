/** Moves through a round by buttons, a slider or the arrow keys. */

import { typed } from "../parts/choice.js";
import { html, useLayoutEffect } from "../ui.js";
import { isBlamed } from "./wording.js";

/** @import { Decision } from "./review-api.js" */

/**
 * @param {object} props
 * @param {number} props.moment
 * @param {number} props.last
 * @param {Decision[]} props.decisions
 * @param {(moment: number) => void} props.onMoment
 * @param {[string, () => void]} props.after What follows the round.
 */
export function Stepper({ moment, last, decisions, onMoment, after }) {
  /** @param {number} by */
  const step = (by) => onMoment(Math.max(0, Math.min(last, moment + by)));
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function press({ key, altKey, metaKey, target, defaultPrevented }) {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
      const taken = defaultPrevented || /** @type {Element} */ (target).matches("input");
      if (by && !altKey && !metaKey && !taken) step(by);
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
  const choice = decisions.find(({ index }) => index >= moment);
  const [onward, onOnward] = choice
    ? ["My next choice", () => onMoment(choice.index + 1)]
    : moment === last
      ? after
      : ["To the end", () => onMoment(last)];

  return html`<div class="stepper">
    <div class="timeline">
      ${decisions.filter(isBlamed).map(({ index, verdict }) => html`<i class=${verdict} style=${{ "--along": (index + 1) / last }} />`)}
      <input type="range" aria-label="Move" min="0" max=${last} value=${moment} onInput=${(/** @type {Event} */ event) => onMoment(Number(typed(event)))} />
    </div>
    <button class="button" aria-disabled=${moment === 0} onClick=${() => step(-1)}>‹ Earlier</button>
    <button class="button gold" aria-disabled=${moment === last} onClick=${() => step(1)}>Later ›</button>
    <button class="button onward" onClick=${onOnward}>${onward}</button>
  </div>`;
}

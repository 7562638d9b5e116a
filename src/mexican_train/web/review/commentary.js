/** What a replay says of the moment on show: the move, its grade, and any swing of luck. */

import { whatHappened } from "../game/news.js";
import { unbroken } from "../game/prompt.js";
import { outcome } from "../game/words.js";
import { counted } from "../screens/options.js";
import { classes, html } from "../ui.js";
import { aboutPips, Grade, isBlamed, luckPhrase, movePhrase, THE_BETTER_MOVE } from "./wording.js";

/** @import { View } from "../types.js" */
/** @import { Decision, RoundReview } from "./review-api.js" */

// Smaller swings are mostly the measure's own noise.
const NOTABLE_LUCK = 4;

/**
 * @param {object} props
 * @param {View} props.view
 * @param {number} props.moment
 * @param {RoundReview | null} [props.reviewed]
 * @param {Decision} [props.decision] If the move on show was one.
 * @param {boolean} props.better Whether the better move is on show in its place.
 * @param {() => void} props.onBetter
 */
export function Commentary({ view, moment, reviewed, decision, better, onBetter }) {
  const line =
    decision && better ? `Better was ${movePhrase(view, decision.best)}.` : whatHappened(view);
  const swing = reviewed?.swings.find(({ end }) => end === moment);
  const asides = [
    decision && gradeOf(view, decision),
    !decision && swing && Math.abs(swing.luck) >= NOTABLE_LUCK && `${luckPhrase(swing)}.`,
    view.result &&
      `${outcome(view)}. You scored ${counted(view.scores[view.round][view.seat], "point")}.`,
    !reviewed && "The grades are on their way.",
  ];
  const blamed = decision && isBlamed(decision);
  return html`<div class=${classes({ remarks: true, "with-button": blamed })}>
    <p role="status">
      <strong>${unbroken(line)}</strong>${" "}
      <span>${decision && !better && html`<${Grade} verdict=${decision.verdict} /> `}${unbroken(better ? saving(decision) : asides.filter(Boolean).join(" "))}</span>
    </p>
    ${blamed && html`<button class="button strong" onClick=${onBetter}>${better ? "Show my move" : "Show a better move"}</button>`}
  </div>`;
}

/** @type {(view: View, decision: Decision) => string} */
function gradeOf(view, { verdict, loss, reason, best }) {
  if (verdict === "best") return "The Oracle would have done the same.";
  if (verdict === "fine") return `About as good as ${movePhrase(view, best)}.`;
  return `It gave away ${aboutPips(loss)}. ${reason ?? ""}`.trim();
}

/** @param {Decision} [decision] */
const saving = (decision) =>
  `It saves ${aboutPips(decision?.loss ?? 0)}. ${decision?.reason?.replace(THE_BETTER_MOVE, "It") ?? ""}`;

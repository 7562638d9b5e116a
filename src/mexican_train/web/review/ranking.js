/** How a puzzle's new choice ranks among all the moves that there were. */

import { readMove } from "../game/moves.js";
import { unbroken } from "../game/prompt.js";
import { isSmall, shapeOf } from "../game/shape.js";
import { capital } from "../game/terms.js";
import { html, useEffect, useRef, useWindowSize } from "../ui.js";
import { OpenHands } from "./open-hands.js";
import { Grade, isBlamed, movePhrase, signed } from "./wording.js";

/** @import { View } from "../types.js" */
/** @import { Decision, GradedMove } from "./review-api.js" */

// Wild and Trade bring dozens of moves.
const MOST_SHOWN = 4;

/**
 * @param {object} props
 * @param {View & {hands: string[][]}} props.view
 * @param {Decision} props.decision
 * @param {GradedMove} props.chosen
 * @param {string} props.shown
 * @param {(move: string) => void} props.onShow
 * @param {unknown} props.children
 */
export function Ranking({
  view,
  decision: { moves, played, reason },
  chosen,
  shown,
  onShow,
  children,
}) {
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  const roomy = !isSmall(shapeOf(useWindowSize()));
  useEffect(() => heading.current?.focus(), []);
  const then = moves.find(({ move }) => played === move || played.startsWith(`${move} taking `));
  const rank = 1 + moves.filter(({ loss }) => loss < chosen.loss).length;
  const tied =
    moves.some((each) => each !== chosen && each.loss === chosen.loss) && chosen.verdict !== "best";
  const listed = moves.filter(
    (each, place) => place < MOST_SHOWN || each === chosen || each === then,
  );
  /** @param {GradedMove} each */
  const whose = (each) =>
    [each === chosen && "Now", each === then && "In the game"].filter(Boolean).join(" · ");
  return html`<div class="dock answered">
    <p ref=${heading} tabindex="-1">
      <strong>${judged(chosen, then)}</strong>${" "}
      <span>It ranks ${tied && "equal "}${ordinal(rank)} of your ${moves.length} moves. ${chosen === then && unbroken(reason ?? "")}</span>
    </p>
    <ol>
      ${listed.map(
        (
          each,
        ) => html`<li><button aria-pressed=${each.move === shown} onClick=${() => onShow(each.move)}>
          <${Grade} verdict=${each.verdict} />
          <span>${unbroken(capital(movePhrase(view, each.move)))} ${whose(each) && html`<em>${whose(each)}</em>`}</span>
          <b>${signed(-each.loss)}</b>
        </button></li>`,
      )}
    </ol>
    ${roomy && html`<${OpenHands} view=${view} seats=${[view.seat]} picked=${readMove(shown).domino} />`}
    <div class="side-by-side">${children}</div>
  </div>`;
}

/** @type {(chosen: GradedMove, then?: GradedMove) => string} */
function judged(chosen, then) {
  if (chosen.verdict === "best") return "Yes! That is the best move.";
  if (!isBlamed(chosen)) return "Yes! That is a good move.";
  if (chosen === then) return "That is what you played in the game.";
  return then && chosen.loss < then.loss
    ? "Better, but there is better still."
    : "That is no better than before.";
}

/** @param {number} rank */
function ordinal(rank) {
  const endings = /** @type {Record<string, string>} */ ({ one: "st", two: "nd", few: "rd" });
  return rank + (endings[new Intl.PluralRules("en", { type: "ordinal" }).select(rank)] ?? "th");
}

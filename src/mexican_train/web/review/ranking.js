/** How a puzzle's new choice ranks among all the moves that there were. */

import { unbroken } from "../game/prompt.js";
import { isSmall, shapeOf } from "../game/shape.js";
import { capital } from "../game/terms.js";
import { html, useEffect, useRef, useWindowSize } from "../ui.js";
import { OwnHand } from "./open-hands.js";
import { Grade, isBlamed, movePhrase, THE_BETTER_MOVE } from "./wording.js";

/** @import { Decision, GradedMove, PastView } from "./review-api.js" */

// Wild and Trade bring dozens of moves.
const MOST_SHOWN = 4;

/**
 * @param {object} props
 * @param {PastView} props.view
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
    (each, place) => place < (roomy ? MOST_SHOWN : 1) || each === chosen || each === then,
  );
  /** @param {GradedMove} each */
  const whose = (each) =>
    [each === chosen && "Your new choice", each === then && "Played in the game"]
      .filter(Boolean)
      .join(" · ");
  const explained = reason?.startsWith(THE_BETTER_MOVE) ? moves[0] : then;
  return html`<div class="dock answered">
    <p ref=${heading} tabindex="-1">
      <strong>${judged(chosen, then)}</strong>${" "}
      <span>It ranks ${tied && "equal "}${ordinal(rank)} of your ${moves.length} moves.</span>
    </p>
    <ol>
      ${listed.map(
        (
          each,
        ) => html`<li><button aria-pressed=${each.move === shown} onClick=${() => onShow(each.move)}>
          <${Grade} verdict=${each.verdict} />
          <span>
            ${unbroken(capital(movePhrase(view, each.move)))}
            ${whose(each) && html` <em>${whose(each)}</em>`}
            ${each === explained && reason && html` <small>${unbroken(reason)}</small>`}
          </span>
          <b>${each.loss >= 1 && html`<small>costs</small> ${Math.floor(each.loss)}`}</b>
        </button></li>`,
      )}
    </ol>
    ${roomy && html`<${OwnHand} view=${view} tried=${shown} />`}
    <div class="side-by-side">${children}</div>
  </div>`;
}

/** @type {(chosen: GradedMove, then?: GradedMove) => string} */
function judged(chosen, then) {
  if (chosen.verdict === "best") return "Yes! That is the best move.";
  if (!isBlamed(chosen)) return "Yes! That is a good move.";
  if (chosen === then) return "That is what you played in the game.";
  const gain = (then?.loss ?? 0) - chosen.loss;
  if (Math.abs(gain) < 1) return "That is much the same as what you played.";
  return gain > 0 ? "Better, but there is better still." : "That is worse than what you played.";
}

/** @param {number} rank */
function ordinal(rank) {
  const endings = /** @type {Record<string, string>} */ ({ one: "st", two: "nd", few: "rd" });
  return rank + (endings[new Intl.PluralRules("en", { type: "ordinal" }).select(rank)] ?? "th");
}

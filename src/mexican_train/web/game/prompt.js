/** The line that says what is happening or wanted, and the buttons that go with it. */

import { DOUBLE_TAP_MS } from "../double-taps.js";
import { isWord } from "../parts/word-dominoes.js";
import { classes, html, useSettled } from "../ui.js";
import { caption, question } from "./caption.js";
import { drawOrPass, lastMove, readMove } from "./moves.js";
import { NextRound } from "./score-sheet.js";
import { dominoLabel, offerName, trainLabel } from "./words.js";

/** @import { View } from "../types.js" */
/** @import { Turn } from "./turn.js" */

/** @type {(text: string, onClick: () => void, kind?: string) => unknown} */
const button = (text, onClick, kind = "gold") =>
  html`<button key=${text} class="button ${kind}" onClick=${onClick}>${text}</button>`;

/** @param {{view: View, turn: Turn, linked: boolean, dismissed: boolean, onScores: () => void}} props */
export function Prompt({ view, turn, linked, dismissed, onScores }) {
  // Pass appears where Draw was, so it waits until a tap on it would count.
  const calm = useSettled(view, DOUBLE_TAP_MS) || lastMove(view)?.seat !== view.seat;
  const forced = calm && drawOrPass(view);
  let { line, aside } = caption(view);
  if (turn.chosen) [line, aside] = [question(view, turn), ""];
  if (turn.remark) [line, aside] = [turn.remark, line];
  if (!linked) [line, aside] = ["Connection lost. Trying again…", "Your game is safe."];

  const buttons = turn.chosen ? choices(view, turn) : view.draft ? chainButtons(view, turn) : [];
  if (forced)
    buttons.push(button(forced.verb === "draws" ? "Draw" : "Pass", () => turn.play(forced.text)));
  if (view.result && dismissed) {
    buttons.push(button("Score sheet", onScores, ""));
    if (!view.finished) buttons.push(html`<${NextRound} view=${view} turn=${turn} />`);
  }

  return html`<div class=${classes({ prompt: true, "with-buttons": buttons.length, steady: view.draft })}>
    <p role="status"><strong>${line}</strong> <span>${aside}</span></p>
    ${buttons.length > 0 && html`<div class=${classes({ actions: true, many: buttons.length > 3 })}>${buttons}</div>`}
  </div>`;
}

/** @type {(view: View, turn: Turn) => unknown[]} */
function choices(view, turn) {
  const { chosen, offers, previewed } = turn;
  if (isWord(chosen) && previewed && !offers.length) {
    const text = readMove(previewed).giving ? "Make the trade" : `Play ${dominoLabel(chosen)}`;
    return [button(text, () => turn.play(previewed))];
  }
  return offers.map(
    (
      offer,
    ) => html`<button key=${offer.train} class="button gold" aria-label=${offerName(view, offer)} onClick=${() => turn.accept(offer)}>
      ${trainLabel(view, offer.train)}
    </button>`,
  );
}

/**
 * All three keep their places, so that repeated taps on one never land on another.
 * @type {(view: View, turn: Turn) => unknown[]}
 */
const chainButtons = (view, turn) => [
  html`<button key="back" class="button" disabled=${!view.draft?.length} onClick=${turn.takeBack}>Take back</button>`,
  button("Lay it for me", turn.suggestChain, ""),
  html`<button key="done" class=${classes({ button: true, gold: view.phase === "chaining" })} disabled=${view.phase !== "chaining"} onClick=${turn.finishChain}>Done</button>`,
];

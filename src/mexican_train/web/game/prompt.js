/** The line that says what is happening or wanted, and the buttons that go with it. */

import { DOUBLE_TAP_MS } from "../double-taps.js";
import { isWord } from "../parts/word-dominoes.js";
import { classes, html, useSettled } from "../ui.js";
import { caption, question } from "./caption.js";
import { drawOrPass, lastMove, momentOf, readMove } from "./moves.js";
import { whatHappened } from "./news.js";
import { NextRound } from "./next-round.js";
import { canHurry, hurry } from "./pacer.js";
import { LineUpButton } from "./tools.js";
import { dominoLabel, offerName, trainLabel } from "./words.js";

/** @import { Arrangement } from "../hand/arrangement.js" */
/** @import { View } from "../types.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Turn } from "./turn.js" */

/**
 * @typedef {object} PromptProps
 * @property {View} view
 * @property {Turn} turn
 * @property {Desk} desk
 * @property {Arrangement} arrangement
 * @property {boolean} linked
 * @property {number} automatic How long a draw or a pass waits before it is made for you, or 0.
 * @property {(() => void) | undefined} onScores Only once the round's score sheet has been put away.
 */

// A move that takes longer than this to get through is worth a word.
const SLOW_MS = 800;

/** @type {(text: string, onClick: () => void, kind?: string) => unknown} */
const button = (text, onClick, kind = "gold") =>
  html`<button key=${text} class="button ${kind}" onClick=${onClick}>${text}</button>`;

/** @param {string} text A line would otherwise break at the hyphen in a domino's name. */
export const unbroken = (text) =>
  text.split(/(\d+-\d+)/).map((part, index) => (index % 2 ? html`<bdi>${part}</bdi>` : part));

/** @param {PromptProps & {withNumbers: unknown}} props `withNumbers` is set while Wild's numbers show below. */
export function Prompt(props) {
  const { view, turn, desk, automatic } = props;
  // Pass appears where Draw was, so it waits until a tap on it would count.
  const calm = useSettled(momentOf(view), DOUBLE_TAP_MS) || lastMove(view)?.seat !== view.seat;
  const slow = useSettled(turn.sent, SLOW_MS) && Boolean(turn.sent);
  const [line, aside] = wording(props, slow);
  const choice = buttonsFor(props);
  const lone = !choice.length && !turn.chosen && loneButton(view, turn, calm, automatic);
  const steady = view.draft && !turn.chosen && !desk.task;
  const many = choice.length > 3;
  const kind = classes({
    prompt: true,
    "with-buttons": choice.length,
    "with-many": many,
    "with-numbers": props.withNumbers,
    forced: lone && drawOrPass(view),
    steady,
  });

  // The news has been announced already.
  return html`<div class=${kind}>
    <p role="status"><strong>${unbroken(line)}</strong> <span aria-hidden=${aside === whatHappened(view)}>${unbroken(aside)}</span></p>
    ${(lone || choice.length > 0) && html`<div class=${classes({ actions: true, lone, many })}>${lone || choice}</div>`}
  </div>`;
}

/** @type {(props: PromptProps, slow: boolean) => string[]} */
function wording({ view, turn, desk, arrangement, linked, automatic }, slow) {
  const { line, aside } = caption(view, automatic > 0);
  if (!linked || turn.stuck)
    return [
      "Connection lost. Trying again…",
      turn.stuck ? "Your move is kept, and will be sent." : "Your game is safe.",
    ];
  if (slow) return ["Sending your move…", ""];
  if (desk.task === "taking back")
    return ["Take back your last choice?", "The game will be marked as assisted."];
  if (desk.task) {
    const sorted = {
      number: "By number. Sort again for heaviest first.",
      pips: "Heaviest first.",
      "": view.to_move === view.seat ? "It is your turn. Tap Done to play." : line,
    };
    return ["Drag to move. Tap to turn round.", sorted[arrangement.sortedBy]];
  }
  const asked = turn.chosen ? question(view, turn) : line;
  return turn.remark ? [turn.remark, asked] : [asked, turn.chosen ? "" : aside];
}

/** @type {(props: PromptProps) => unknown[]} */
function buttonsFor({ view, turn, desk, arrangement, onScores }) {
  if (desk.task === "taking back")
    return [button("Take it back", desk.takeBack), button("Leave it", desk.endTask, "")];
  if (desk.task)
    return [
      button("Sort", arrangement.sort, ""),
      view.allowed.aids &&
        html`<${LineUpButton} key="line up" arrangement=${arrangement} kind="" />`,
      html`<button key="arranged" class="button strong" onClick=${desk.endTask}>Done</button>`,
    ];
  if (turn.carried) return [];
  if (turn.chosen) return choices(view, turn);
  if (view.draft) return chainButtons(view, turn, desk);
  if (!onScores) return [];
  return [
    button("Score sheet", onScores, ""),
    !view.finished && html`<${NextRound} view=${view} turn=${turn} />`,
  ];
}

/** @type {(view: View, turn: Turn, calm: boolean, automatic: number) => unknown} It leaves room for the tools. */
function loneButton(view, turn, calm, automatic) {
  const forced = drawOrPass(view);
  if (!forced) return canHurry(view) && button("Hurry", hurry, "hurry");
  const text = forced.verb === "draws" ? "Draw" : "Pass";
  return (
    calm &&
    html`<button
      key=${text}
      class=${classes({ button: true, gold: true, automatic, sent: turn.sent })}
      style=${{ "--wait": `${automatic}ms` }}
      onClick=${() => turn.play(forced.text)}
    >${text}</button>`
  );
}

/** @type {(view: View, turn: Turn) => unknown[]} */
function choices(view, turn) {
  const { chosen, offers, previewed } = turn;
  if (previewed) {
    const move = readMove(previewed);
    const text = move.giving
      ? "Make the trade"
      : move.train
        ? offerName(view, move)
        : `Play ${dominoLabel(chosen)}`;
    // A word's tray has its own Put back.
    const tray = isWord(chosen) && turn.explained;
    return [
      button(text, () => turn.play(previewed)),
      !tray && button("Put back", turn.putBack, ""),
    ];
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
 * @type {(view: View, turn: Turn, desk: Desk) => unknown[]}
 */
const chainButtons = (view, turn, desk) => [
  view.draft?.length
    ? button("Take back", turn.takeBack, "first")
    : button("Arrange", desk.arrange, "first"),
  view.allowed.aids && button("Lay it for me", turn.suggestChain, ""),
  html`<button key="done" class=${classes({ button: true, gold: view.phase === "chaining" })} disabled=${view.phase !== "chaining"} onClick=${turn.finishChain}>Done</button>`,
];

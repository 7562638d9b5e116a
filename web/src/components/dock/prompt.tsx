/** The line that says what is happening or wanted, and the buttons that go with it. */

import { DOUBLE_TAP_MS } from "@/browser/double-taps";
import { classes, useSettled } from "@/browser/hooks";
import type { Arrangement } from "@/components/hand/arrangement";
import type { Opened } from "@/components/play/use-opened";
import { hurry } from "@/components/play/use-pacer";
import { isWord } from "@/model/notation/dominoes";
import { drawOrPass, lastMove, momentOf, readMove } from "@/model/notation/moves";
import { canHurry } from "@/model/turn/pacer";
import type { Turn } from "@/model/turn/turn";
import type { View } from "@/model/view";
import { caption, question } from "@/model/wording/caption";
import { dominoLabel, offerName, trainLabel } from "@/model/wording/names";
import { whatHappened } from "@/model/wording/news";
import { NextRound } from "./next-round";
import { LineUpButton } from "./tools";
import { unbroken } from "./unbroken";

export type PromptProps = {
  view: View;
  turn: Turn;
  opened: Opened;
  arrangement: Arrangement;
  linked: boolean;
  /** How long a draw or a pass waits before it is made for you, or 0. */
  automatic: number;
  /** Only once the round's score sheet has been put away. */
  onScores: (() => void) | undefined;
};

// A move that takes longer than this to get through is worth a word.
const SLOW_MS = 800;

const button = (text: string, onClick: () => void, kind = "gold") => (
  <button key={text} class={`button ${kind}`} onClick={onClick}>
    {text}
  </button>
);

/** @param props `withNumbers` is set while Wild's numbers show below. */
export function Prompt(props: PromptProps & { withNumbers: unknown }) {
  const { view, turn, opened, automatic } = props;
  // Pass appears where Draw was, so it waits until a tap on it would count.
  const calm = useSettled(momentOf(view), DOUBLE_TAP_MS) || lastMove(view)?.seat !== view.seat;
  const slow = useSettled(turn.sent, SLOW_MS) && Boolean(turn.sent);
  const [line, aside] = wording(props, slow);
  const choice = buttonsFor(props);
  const lone = !choice.length && !turn.chosen && loneButton(view, turn, calm, automatic);
  const steady = view.draft && !turn.chosen && !opened.task;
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
  return (
    <div class={kind}>
      <p role="status">
        <strong>{unbroken(line)}</strong>{" "}
        <span aria-hidden={aside === whatHappened(view)}>{unbroken(aside)}</span>
      </p>
      {(lone || choice.length > 0) && (
        <div class={classes({ actions: true, lone, many })}>{lone || choice}</div>
      )}
    </div>
  );
}

function wording(
  { view, turn, opened, arrangement, linked, automatic }: PromptProps,
  slow: boolean,
): string[] {
  const { line, aside } = caption(view, automatic > 0);
  if (!linked || turn.stuck)
    return [
      "Connection lost. Trying again…",
      turn.stuck ? "Your move is kept, and will be sent." : "Your game is safe.",
    ];
  if (slow) return ["Sending your move…", ""];
  if (opened.task === "taking back")
    return ["Take back your last choice?", "The game will be marked as assisted."];
  if (opened.task) {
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

function buttonsFor({ view, turn, opened, arrangement, onScores }: PromptProps): unknown[] {
  if (opened.task === "taking back")
    return [button("Take it back", opened.takeBack), button("Leave it", opened.endTask, "")];
  if (opened.task)
    return [
      button("Sort", arrangement.sort, ""),
      view.allowed.aids && <LineUpButton key="line up" arrangement={arrangement} kind="" />,
      <button key="arranged" class="button strong" onClick={opened.endTask}>
        Done
      </button>,
    ];
  if (turn.carried) return [];
  if (turn.chosen) return choices(view, turn);
  if (view.draft) return chainButtons(view, turn, opened);
  if (!onScores) return [];
  return [
    button("Score sheet", onScores, ""),
    !view.finished && <NextRound view={view} turn={turn} />,
  ];
}

/** It leaves room for the tools. */
function loneButton(view: View, turn: Turn, calm: boolean, automatic: number) {
  const forced = drawOrPass(view);
  if (!forced) return canHurry(view) && button("Hurry", hurry, "hurry");
  const text = forced.verb === "draws" ? "Draw" : "Pass";
  return (
    calm && (
      <button
        key={text}
        class={classes({ button: true, gold: true, automatic, sent: turn.sent })}
        style={{ "--wait": `${automatic}ms` }}
        onClick={() => turn.play(forced.text)}
      >
        {text}
      </button>
    )
  );
}

function choices(view: View, turn: Turn): unknown[] {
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
  return offers.map((offer) => (
    <button
      key={offer.train}
      class="button gold"
      aria-label={offerName(view, offer)}
      onClick={() => turn.accept(offer)}
    >
      {trainLabel(view, offer.train)}
    </button>
  ));
}

/** All three keep their places, so that repeated taps on one never land on another. */
const chainButtons = (view: View, turn: Turn, opened: Opened): unknown[] => [
  view.draft?.length
    ? button("Take back", turn.takeBack, "first")
    : button("Arrange", opened.arrange, "first"),
  view.allowed.aids && button("Lay it for me", turn.suggestChain, ""),
  <button
    key="done"
    class={classes({ button: true, gold: view.phase === "chaining" })}
    disabled={view.phase !== "chaining"}
    onClick={turn.finishChain}
  >
    Done
  </button>,
];

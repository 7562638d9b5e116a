/** What each tap and drag does to the turn, and which move it sends, if any. */

import { isWord } from "@/model/notation/dominoes";
import type { Move } from "@/model/notation/moves";
import { playsOf } from "@/model/notation/moves";
import type { View } from "@/model/view";
import type { Remark, Step, TurnState } from "./state";
import { choiceOf, onePerTrain, stateAt } from "./state";
import type { Choice } from "./turn";

/** "answered" is the server's refusal. The rest are the player's, and `Turn` describes each. */
export type Action =
  | { kind: "tap"; domino: string }
  | { kind: "carry" | "drop"; domino: string; train: string }
  | { kind: "accept"; offer: Move }
  | { kind: "propose" | "preview" | "play"; move: string }
  | { kind: "nudge"; train?: string }
  | { kind: "put back" }
  | { kind: "answered"; remark: Remark };

export type Context = {
  view: View;
  /** Whether the player wants to be asked before a move is made. */
  confirm: boolean;
};

/** With no step, the turn stays as it is. */
type Change = { step?: Step; remark?: Remark; send?: string };
type Situation = Context & Choice;

const IDLE_STEP: Step = { kind: "idle" };

/** A move that is sent leaves its domino lifted, until the table changes. */
export function reduce(
  before: TurnState,
  action: Action,
  context: Context,
): { state: TurnState; send?: string } {
  const state = stateAt(context.view, before);
  const now = { ...context, ...choiceOf(context.view, state) };
  const { step, remark, send } = changeFor(state, action, now);
  return { state: step ? { ...step, remark, moment: state.moment } : state, send };
}

function changeFor(step: Step, action: Action, now: Situation): Change {
  switch (action.kind) {
    case "tap":
      return tap(now, action.domino);
    case "carry":
      return carry(now, action.domino, action.train);
    case "drop":
      return drop(now, action.domino, action.train);
    case "accept":
      return accept(now, action.offer);
    case "propose":
      return propose(now, action.move);
    case "preview":
      return { step: action.move === now.previewed ? IDLE_STEP : previewing(action.move, "") };
    case "play":
      return { send: action.move };
    case "nudge":
      if (now.target) return { step };
      return { step, remark: { kind: "not a move", chosen: now.chosen, train: action.train } };
    case "put back":
      return { step: IDLE_STEP };
    case "answered":
      return { step: IDLE_STEP, remark: action.remark };
  }
}

const previewing = (move: string, explained: string): Step => ({
  kind: "previewing",
  move,
  explained,
});

const aimedBy = ({ domino, train }: Move, explained: string): Step => ({
  kind: "aimed",
  domino,
  target: train,
  explained,
});

/** Whether there is more to choose after the train: Wild's number or Trade's gift. */
const hasDetail = ({ domino, laid, giving }: Move) =>
  Boolean(giving || (domino === "wild" && laid));

/** A word is never played by its first tap, which explains it. */
function tap(now: Situation, domino: string): Change {
  const gift = now.details.find(({ giving }) => giving === domino);
  if (gift?.text === now.previewed) return { step: aimedBy(gift, now.explained) };
  if (gift) return { step: previewing(gift.text, now.explained) };
  if (domino === now.chosen) return { step: IDLE_STEP };

  const plays = playsOf(now.view, domino);
  const explained = isWord(domino) ? domino : "";
  if (!plays.length) {
    const step: Step = explained ? { kind: "reading", explained } : IDLE_STEP;
    return { step, remark: { kind: "unplayable", domino } };
  }
  if (plays.length === 1 && !explained) return propose(now, plays[0].text);
  const offers = onePerTrain(plays);
  if (!offers.length) return { step: previewing(plays[0].text, explained) };
  if (offers.length === 1 && hasDetail(offers[0])) return { step: aimedBy(offers[0], explained) };
  return { step: { kind: "lifted", domino, explained } };
}

/** A move in a draft is never confirmed, since Done confirms the whole chain. */
function propose({ view, confirm, previewed, explained }: Situation, move: string): Change {
  if (!confirm || view.draft || move === previewed) return { send: move };
  return { step: previewing(move, explained) };
}

function accept(now: Situation, offer: Move): Change {
  if (!hasDetail(offer) || offer.text === now.previewed) return propose(now, offer.text);
  return { step: aimedBy(offer, offer.domino) };
}

function carry({ view }: Situation, domino: string, train: string): Change {
  const plays = playsOf(view, domino);
  const over = plays.some((move) => move.train === train) ? train : "";
  return {
    step: { kind: "carrying", domino, over },
    remark: plays.length ? undefined : { kind: "unplayable", domino },
  };
}

/** A domino that misses stays lifted, as after a tap. */
function drop(now: Situation, domino: string, train: string): Change {
  const plays = playsOf(now.view, domino);
  const explained = isWord(domino) ? domino : "";
  if (!plays.length) return { step: IDLE_STEP, remark: { kind: "unplayable", domino } };
  if (!plays[0].train) return { step: previewing(plays[0].text, explained) };
  const offer = plays.find((move) => move.train === train);
  if (offer) return { step: { kind: "lifted", domino, explained: "" }, ...accept(now, offer) };
  return {
    step: { kind: "lifted", domino, explained },
    remark: train ? { kind: "wrong train", domino, train } : undefined,
  };
}

/** The line that says what is wanted, and the one that goes with it. */

import { drawOrPass, isDeluxe, lastMove, readMove, trainOf } from "@/model/notation/moves";
import type { Turn } from "@/model/turn/turn";
import type { View } from "@/model/view";
import {
  dominoPhrase,
  nameOf,
  outcome,
  playedPhrase,
  termsAt,
  trainLabel,
  trainPhrase,
  verdict,
} from "./names";
import { whatHappened } from "./news";
import { capital } from "./terms";

const [DRAWING, PASSING] = ["Drawing for you…", "Passing for you…"];

const WHICH: Record<string, string> = {
  draw: "Who must draw?",
  skip: "Who loses a turn?",
  trade: "Who will you trade with?",
  twist: "Which train will you twist?",
};

/**
 * @param automatic Whether a draw or a pass is about to be made for you.
 * @returns What matters now, and what goes with it.
 */
export function caption(view: View, automatic = false): { line: string; aside: string } {
  if (view.drawn_for_station !== undefined) {
    const line = `Nobody was dealt the ${view.station}-${view.station}.`;
    const alone = view.options.first_draw === "winner_alone";
    const drawer = view.station_draws[0];
    const who = !alone
      ? "Everyone draws"
      : drawer === view.seat
        ? "You draw"
        : `${nameOf(view, drawer)} draws`;
    return { line, aside: `${who} until it turns up.` };
  }
  if (view.finished) return { line: verdict(view), aside: `${outcome(view)}.` };
  if (view.to_move === null) return { line: `${outcome(view)}.`, aside: whatHappened(view) };
  if (view.draft?.length) {
    const line = view.legal.length
      ? "Add to your chain, or tap Done."
      : "Nothing more fits. Tap Done.";
    return { line, aside: "Until then, you can take it back." };
  }
  const line =
    view.to_move === view.seat
      ? whatYouMustDo(view, automatic)
      : whatTheyMustDo(view, view.to_move);
  return { line, aside: whatHappened(view) };
}

/** What is asked about the chosen domino. */
export function question(view: View, { chosen, target, previewed, over }: Turn): string {
  if (over) return `Let go to play on ${trainPhrase(view, over)}.`;
  if (previewed) {
    const move = readMove(previewed);
    if (move.giving) return `Give ${dominoPhrase(move.giving)} to ${trainLabel(view, move.train)}?`;
    if (move.train) return `Play ${playedPhrase(move)} on ${trainPhrase(view, move.train)}?`;
    return view.hand.length > 1
      ? `Play ${playedPhrase(move)}?`
      : `Go out with ${playedPhrase(move)}?`;
  }
  if (!target) return WHICH[chosen] ?? `Where does ${dominoPhrase(chosen)} go?`;
  if (chosen === "trade") return `Tap the domino that you will give ${trainLabel(view, target)}.`;
  return `What should ${trainPhrase(view, target)} need next?`;
}

const openDouble = (view: View) =>
  view.open_double && `the double ${trainOf(view, view.open_double).end}`;

function whatTheyMustDo(view: View, seat: number): string {
  const who = nameOf(view, seat);
  if (view.phase === "forced_draw") return `${who} must draw first.`;
  if (view.phase === "chaining") return `${who} is laying a chain.`;
  return view.open_double ? `${who} must cover ${openDouble(view)}.` : `${who}'s turn.`;
}

function whatYouMustDo(view: View, automatic: boolean): string {
  if (view.phase === "forced_draw")
    return `Draw is on your train. ${automatic ? DRAWING : "Take one first."}`;
  const last = lastMove(view);
  const again = last?.seat === view.seat;
  const drawn = again && last.verb === "draws" ? (view.hand.at(-1) ?? "") : "";
  const forced = drawOrPass(view);
  if (forced?.verb === "draws") {
    const stuck = view.hand.length ? whyStuck(view) : "You can't go out on a double.";
    return `${stuck} ${automatic ? DRAWING : "Draw a domino."}`;
  }
  if (forced) {
    const [why, order] = whyYouPass(view, drawn);
    return `${why} ${automatic ? PASSING : order}`.trim();
  }
  // After a draw that Draw forced, the rest of the hand may fit too.
  if (drawn && view.legal.every((text) => readMove(text).domino === drawn))
    return `${capital(dominoPhrase(drawn))} fits! Tap it.`;
  if (view.draft) return "Lay a chain on your train.";
  if (view.phase === "chaining") return "Add to your chain, or end it.";
  if (view.phase === "starting") return "Start your own train.";
  if (view.open_double)
    return `Cover ${openDouble(view)}${view.open_doubles.length > 1 ? " first" : ""}.`;
  if (view.pending_doubles.length) return "Play again, on the double or elsewhere.";
  return again && !drawn ? "Play again." : "Your turn. Tap a gold domino.";
}

function whyStuck(view: View) {
  if (!view.open_double) return "Nothing fits.";
  const { dead_double } = trainOf(view, view.open_double);
  return `${dead_double ? "Nobody can" : "You can't"} cover ${openDouble(view)}.`;
}

/** The reason, and what to do about it. */
function whyYouPass(view: View, drawn: string): string[] {
  const { boneyard, locomotive } = termsAt(view);
  if (view.phase === "starting")
    return ["You can't start.", `Pass, and your ${locomotive} goes on.`];
  if (!drawn) return [`${whyStuck(view)} The ${boneyard} is empty.`, ""];
  const fails = view.open_double && isDeluxe(view) ? "can't cover the double" : "doesn't fit";
  return [`${capital(dominoPhrase(drawn))} ${fails}.`, "You must pass."];
}

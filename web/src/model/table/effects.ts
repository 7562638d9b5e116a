/** What is seen to fly, and what is heard, as one view follows another. */

import type { Move } from "@/model/notation/moves";
import { lastMove, trainOf } from "@/model/notation/moves";
import type { View } from "@/model/view";

/** Where a domino that was played comes to lie. */
export type Landing =
  | { on: "train"; train: string; index: number }
  | { on: "waiting"; train: string }
  | { on: "hub" }
  | { on: "outOfPlay" };

export type Flight =
  { kind: "draw"; seat: number } | { kind: "play"; seat: number; domino: string; landing: Landing };

export type Sound = "play" | "draw" | "pass" | "knock" | "turn" | "round" | "win";

/** Nothing flies when the view jumps by more than one move. */
export function flightBetween(before: View, view: View): Flight | undefined {
  if (before.round !== view.round) return undefined;
  if (view.drawn_for_station)
    return { kind: "draw", seat: view.station_draws[view.drawn_for_station - 1] };
  const move = view.moves.length === before.moves.length + 1 ? lastMove(view) : null;
  if (move?.verb === "draws") return { kind: "draw", seat: move.seat };
  if (!move?.domino) return undefined;
  return { kind: "play", seat: move.seat, domino: move.domino, landing: landingOf(view, move) };
}

function landingOf(view: View, { domino, laid, train }: Move): Landing {
  if (train) {
    const { tiles, waiting } = trainOf(view, train);
    if (laid) return { on: "train", train, index: tiles.length - 1 };
    // A Twist is slipped in before the domino that it turns.
    if (domino === "twist") return { on: "train", train, index: tiles.length - 2 };
    if (waiting.includes(domino)) return { on: "waiting", train };
  }
  return view.on_hub.includes(domino) ? { on: "hub" } : { on: "outOfPlay" };
}

/** In the order in which they are heard. */
export function soundsBetween(before: View, view: View): Sound[] {
  if (view.drawn_for_station) return ["draw"];
  const moved = before.round === view.round && view.moves.length > before.moves.length;
  const move = moved ? lastMove(view) : null;
  const heard = move ? [soundOf(move)] : [];
  if (view.result) {
    const won = view.winners.some((seat) => seat === view.seat);
    return before.result ? heard : [...heard, won ? "win" : "round"];
  }
  if (move?.domino && view.hand_sizes[move.seat] === 1) heard.push("knock");
  const withPeople = view.seats.filter(({ bot }) => !bot).length > 1;
  const yours = view.to_move !== null && view.to_move === view.seat;
  // Among bots your turn comes every few seconds, and a chime for each would nag.
  if (withPeople && yours && before.to_move !== view.seat) heard.push("turn");
  return heard;
}

function soundOf({ domino, verb }: Move): Sound {
  if (domino) return "play";
  return verb === "draws" ? "draw" : "pass";
}

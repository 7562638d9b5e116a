/** What is heard as one view follows another. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { prefersStillness } from "@/browser/hooks";
import { sound } from "@/browser/sounds";
import { lastMove } from "@/model/notation/moves";
import type { View } from "@/model/view";
import { FLIGHT_MS } from "./flight";

export function useSounds(view: View) {
  const previous = useRef(view);
  useLayoutEffect(() => {
    const landing = prefersStillness() ? 0 : FLIGHT_MS;
    soundsBetween(previous.current, view).forEach((name, order) => {
      setTimeout(() => sound(name), landing + order * 200);
    });
    previous.current = view;
  }, [view]);
}

function soundsBetween(before: View, view: View): Parameters<typeof sound>[0][] {
  if (view.drawn_for_station) return ["draw"];
  const moved = before.round === view.round && view.moves.length > before.moves.length;
  const move = moved ? lastMove(view) : null;
  const heard: Parameters<typeof sound>[0][] = move
    ? [move.domino ? "play" : move.verb === "draws" ? "draw" : "pass"]
    : [];
  const withPeople = view.seats.filter(({ bot }) => !bot).length > 1;
  const yours = view.to_move !== null && view.to_move === view.seat;
  if (view.result) {
    if (!before.result) heard.push(view.winners.includes(view.seat) ? "win" : "round");
    return heard;
  }
  if (move?.domino && view.hand_sizes[move.seat] === 1) heard.push("knock");
  // Among bots your turn comes every few seconds, and a chime for each would nag.
  if (withPeople && yours && before.to_move !== view.seat) heard.push("turn");
  return heard;
}

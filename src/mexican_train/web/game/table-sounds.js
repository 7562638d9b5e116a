/** What is heard as one view follows another. */

import { sound } from "../parts/sounds.js";
import { prefersStillness, useLayoutEffect, useRef } from "../ui.js";
import { FLIGHT_MS } from "./flight.js";
import { lastMove } from "./moves.js";

/** @import { View } from "../types.js" */

/** @param {View} view */
export function useSounds(view) {
  const previous = useRef(view);
  useLayoutEffect(() => {
    const landing = prefersStillness() ? 0 : FLIGHT_MS;
    soundsBetween(previous.current, view).forEach((name, order) => {
      setTimeout(() => sound(name), landing + order * 200);
    });
    previous.current = view;
  }, [view]);
}

/** @type {(before: View, view: View) => Parameters<typeof sound>[0][]} */
function soundsBetween(before, view) {
  if (view.drawn_for_station) return ["draw"];
  const moved = before.round === view.round && view.moves.length > before.moves.length;
  const move = moved ? lastMove(view) : null;
  /** @type {Parameters<typeof sound>[0][]} */
  const heard = move ? [move.domino ? "play" : move.verb === "draws" ? "draw" : "pass"] : [];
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

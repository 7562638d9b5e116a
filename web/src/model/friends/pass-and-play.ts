/** On a device that holds several seats: who gets it next, and when a hand is covered again. */

import { lastMove } from "@/model/notation/moves";
import type { View } from "@/model/view";

/** Long enough to see your domino land. */
export const AFTER_MOVE_MS = 1300;
/** Long enough to read what a Trade has brought you. */
export const AFTER_TRADE_MS = 6000;

/** The person on this device whose turn it is, if there is one. */
export const nextHolder = ({ yours, to_move, seats }: View) =>
  yours.find((seat) => seat === to_move && !seats[seat].bot);

/**
 * How soon an uncovered hand is covered by itself, or null if it stays until its player covers it.
 * @param hadTurn Whether it has been this seat's turn since the hand was uncovered.
 */
export function coverDelay(view: View, seat: number, hadTurn: boolean): number | null {
  // The score sheet is for everyone, and the next deal must find the hand covered.
  if (view.to_move === null) return 0;
  if (view.to_move === seat || !hadTurn) return null;
  return lastMove(view)?.taking.length ? AFTER_TRADE_MS : AFTER_MOVE_MS;
}

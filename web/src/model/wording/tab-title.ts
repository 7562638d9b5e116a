import * as text from "#text/tab-title";
import type { View } from "@/model/view";
import { playerValues } from "./values";

/** Among friends, the browser's tab says when a player at this device has the turn. */
export function tabTitle(view: View | null): string {
  if (!view?.code || view.to_move === null) return text.plain();
  const seat = view.to_move;
  const playsHere = view.yours.includes(seat) && !view.seats[seat].bot;
  return playsHere ? text.turn(playerValues(view, seat)) : text.plain();
}

/** The order of the players on a score sheet. The lowest total leads. */

import { seatsFromYou } from "@/model/notation/moves";
import type { View } from "@/model/view";

/** Of seats with equal totals, yours comes first. */
export const lowestFirst = (view: Pick<View, "seat" | "players" | "totals">) =>
  seatsFromYou(view).sort((a, b) => view.totals[a] - view.totals[b]);

/** Equal totals share a place. */
export const placeOf = ({ totals }: Pick<View, "totals">, seat: number): number =>
  1 + totals.filter((total) => total < totals[seat]).length;

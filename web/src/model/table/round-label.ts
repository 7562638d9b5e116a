import * as text from "#text/stage";
import type { View } from "@/model/view";
import { isSmall, type Shape } from "./shape";

/** How far the game has got, for the strip above the table. */
export function roundLabel({ finished, options, round, round_count }: View, shape: Shape): string {
  if (finished) return text.gameOver();
  const { target } = options;
  // A phone has no room for "of up to", and the count alone would promise too many rounds.
  if (target && isSmall(shape)) return text.roundAlone({ round: round + 1 });
  return text.round({ round: round + 1, count: round_count, target });
}

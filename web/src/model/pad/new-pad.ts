/** The score pad's first screen: which pads it lists first, and what it says of each. */

import * as text from "#text/new-pad";
import type { PadView } from "@/api/types";
import { dayBegun } from "./pad";
import { stateOfPlay } from "./wording";

const MOST_CURRENT = 2;

/** The latest unfinished pads are in view, and the rest are folded away. */
export function currentAndEarlier(pads: PadView[]) {
  const current = pads.filter((pad) => !pad.finished).slice(0, MOST_CURRENT);
  return { current, earlier: pads.filter((pad) => !current.includes(pad)) };
}

/** When a pad was begun, and how far it has got. */
export function padSummary(pad: PadView): string {
  const day = dayBegun(pad);
  if (pad.finished) return text.finishedPad({ day, result: stateOfPlay(pad) });
  const { target } = pad.options;
  return text.unfinishedPad({ day, round: pad.round + 1, rounds: pad.rounds.length, target });
}

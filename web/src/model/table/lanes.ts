/** The order and sizes of Lane View's lanes. The sizes are in pixels, and were chosen by judgment. */

import type { Size } from "@/model/geometry";
import { seatsFromYou } from "@/model/notation/moves";
import type { View } from "@/model/view";
import { PHONE_WIDTH } from "./shape";

export type LaneFit = {
  /** A lane's height. */
  depth: number;
  /** The pixels across half a domino. */
  half: number;
  /** Whether a lane's label must be set smaller. */
  shallow: boolean;
  /** Whether a lane's label has room for only one line. */
  cramped: boolean;
};

// Between lanes, as `lanes.css` sets it.
const GAP = 3;
// Lanes that can't all fit at the least depth scroll instead, at a depth that suits a finger.
const LEAST_DEPTH = 34;
const SCROLLING_DEPTH = 46;
const SHALLOW_UNDER = 66;
const CRAMPED_UNDER = 42;
// Dominoes stay easy to read, but on a phone are small enough for a few to show in each lane.
const HALF_PX = { least: 32, mostOnPhone: 36, most: 54 };
// The least room above and below a domino, together.
const CLEARANCE = 7;

/** Your train and the Mexican Train come first, since you play on them most. */
export function laneOrder(view: View): string[] {
  const [yours, ...others] = seatsFromYou(view).map(String);
  return [yours, "mexican", ...others];
}

export function fitLanes(count: number, { width, height }: Size, enlargement: number): LaneFit {
  const share = Math.floor((height - GAP) / count) - GAP;
  const scrolls = share < LEAST_DEPTH * enlargement;
  const depth = scrolls ? Math.round(SCROLLING_DEPTH * enlargement) : share;
  const least = Math.min(HALF_PX.least * enlargement, depth - CLEARANCE);
  const most = (width < PHONE_WIDTH ? HALF_PX.mostOnPhone : HALF_PX.most) * enlargement;
  // At this size, a double that lies crosswise keeps most of its length.
  const ideal = depth / 1.7 - 4;
  return {
    depth,
    half: Math.max(least, Math.min(ideal, most)),
    shallow: depth < SHALLOW_UNDER * enlargement,
    cramped: depth < CRAMPED_UNDER * enlargement,
  };
}

/** How large the dominoes in hand can be. They lie end to end, in rows, as a train does. */

import { enlargement } from "../settings.js";

/** @import { Shape } from "../game/shape.js" */
/** @import { View } from "../types.js" */
/** @typedef {{wide: number, high: number, columns: number, height: number, scrolls: boolean}} Fit */

const LARGEST = { wide: 64, tall: 64, phone: 50, sideways: 46 };
// Down to this size, the hand shrinks sooner than take more than its usual share of the window.
const COMFORTABLE = 48;
// Around each domino, and around them all.
const MARGINS = { wide: 11, tall: 11, phone: 7, sideways: 7 };
const PADDING = 12;
// What a phone needs for other things: its bar and prompt, a tip, each lane, and Out of Play.
const [FRAME, TIP, LANE, SIDE_TABLE] = [158, 44, 47, 40];

/**
 * The height that the hand would like, and the most that it may have.
 * @type {(view: View, shape: Shape, windowHeight: number) => number[]}
 */
function roomFor(view, shape, windowHeight) {
  const usual = 0.2 * windowHeight * enlargement();
  if (shape === "wide" || shape === "tall") return [usual, 0.32 * windowHeight];
  const lanes = LANE * view.trains.length + (view.options.word_dominoes ? SIDE_TABLE : 0);
  const left = windowHeight - FRAME * enlargement() - TIP - (shape === "phone" ? lanes : 0);
  return [usual, Math.max(left, 0.27 * windowHeight)];
}

/**
 * The largest size that keeps every cell in view. Past the smallest that suits a finger, it scrolls.
 * @param {number} cells
 * @param {{view: View, shape: Shape, width: number, windowHeight: number, taken: number}} room
 * `taken` is the height that the hand must spare for its caption.
 * @returns {Fit}
 */
export function fitHand(cells, { view, shape, width, windowHeight, taken }) {
  const [usual, most] = roomFor(view, shape, windowHeight).map((height) => height - taken);
  const cramped = shape === "sideways" || (shape === "phone" && windowHeight < 700);
  const margin = MARGINS[shape];
  const smallest = cramped ? 31 : 37;
  const fourAcross = Math.floor(((width - PADDING) / 4 - margin) / 2);
  const largest = Math.max(smallest, Math.min(LARGEST[shape], fourAcross)) * enlargement();
  /** @param {number} half */
  const sized = (half) => {
    const [wide, high] = [2 * half + margin, half + margin];
    const rows = Math.ceil(cells / Math.max(1, Math.floor((width - PADDING) / wide)));
    const columns = Math.ceil(cells / rows);
    return { wide, high, columns, height: rows * high + PADDING, scrolls: false };
  };
  for (let half = Math.round(largest); half >= smallest; half--) {
    const fit = sized(half);
    const room = half > COMFORTABLE * enlargement() ? Math.min(usual + taken, most) : most;
    if (fit.height <= room) return fit;
  }
  // So large a hand gets no tips, and takes their room.
  const fit = sized(smallest);
  if (fit.height <= most + TIP) return fit;
  // Half a row at the bottom shows that there is more.
  const rows = Math.max(1, Math.floor((most + TIP) / fit.high - 0.5)) + 0.5;
  return { ...fit, height: Math.floor(rows * fit.high), scrolls: true };
}

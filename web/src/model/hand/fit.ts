/**
 * How large the dominoes in hand are. They lie end to end, in a grid of equal cells.
 *
 * 1. The hand's height is chosen for the number of cells that is reserved, so that the table doesn't
 *    jump at every play. Sizes are tried from the largest down until the rows fit. A size above the
 *    comfortable one must fit the hand's usual share of the window, and a smaller may take more.
 * 2. If even the smallest size doesn't fit, the hand scrolls, and leaves the trains the greater part.
 * 3. The cells that it has now get the largest size that fits in that height.
 *
 * Lengths are in pixels, and a domino's size is the side of its half. Where no reason is given for
 * a number, it was chosen by judgment.
 */

import type { Shape } from "@/model/table/shape";
import { isSmall } from "@/model/table/shape";
import type { View } from "@/model/view";

export type Fit = {
  cellWidth: number;
  cellHeight: number;
  columns: number;
  /** The whole hand's. If its rows need more, it scrolls. */
  height: number;
};

export type Room = {
  view: View;
  shape: Shape;
  /** The hand's own width. */
  width: number;
  windowHeight: number;
  /** How many times their usual size the player wants things. */
  enlargement: number;
  /** Whether the line-up's caption stands above the hand. */
  captioned: boolean;
};

// The largest size, and the margin around each domino, on large screens and on phones.
const ON_LARGE = { largest: 64, margin: 11 };
const ON_SMALL = { largest: 52, margin: 7 };
// Down to this size, the hand shrinks rather than take more than its usual share of the window.
const COMFORTABLE = { usual: 48, onWide: 44 };
// A wide window is often a low one, and this much of it is wanted for the table and the prompt.
const REST_OF_WIDE = 580;
// With its margin this makes a cell of 44, the usual least target for a finger.
const SMALLEST = 37;
// A phone that is on its side, or lower than this, can't show a dealt hand in cells of 44.
const SHORT_PHONE = { under: 700, smallest: 31 };
// Shares of the window's height. The trains keep the greater part.
const SHARES = {
  usual: 0.2,
  mostOnLarge: 0.32,
  assuredOnSmall: 0.27,
  mostOnPhone: 0.43,
  scrollingOnPhone: 0.36,
};
// The heights of what else a phone shows, as the stylesheets set them.
const HEIGHTS = { barAndPrompt: 158, prompt: 56, tip: 44, lane: 47, usedWords: 40, caption: 24 };
// Around all the cells.
const PADDING = 12;
// Room is kept for up to this many as the hand shrinks, which is about the largest usual deal.
const STEADY_COUNT = 15;
// On a phone's side, the column holds so many cells of 44 beside a tip, and so many in all.
const SIDEWAYS_CELLS = { besideTip: 16, all: 20 };
// An upright phone has no room for a tip beside more dominoes than this.
const MOST_BESIDE_A_TIP = 19;

/**
 * How many cells to keep room for.
 * @param peak The most places that the hand has had in this round.
 * @param liningUp Whether the line-up is on, which takes a cell to set the spares apart.
 */
export const cellsToReserve = (places: number, peak: number, liningUp: boolean): number =>
  Math.max(1, places, Math.min(peak, STEADY_COUNT)) + Number(liningUp);

/** Whether a hand may need the room where tips go. */
export const displacesTips = (places: number, shape: Shape): boolean =>
  shape === "sideways"
    ? places >= SIDEWAYS_CELLS.besideTip
    : shape === "phone" && places > MOST_BESIDE_A_TIP;

/** Whether, on a phone's side, the hand needs a fifth column, which the table must give up. */
export const wantsWideColumn = (places: number, liningUp: boolean): boolean =>
  liningUp ? places >= SIDEWAYS_CELLS.besideTip : places > SIDEWAYS_CELLS.all;

/** The height that the hand would like, and the most that it may have. */
function heightsFor({ view, shape, windowHeight, enlargement }: Room) {
  const beyondRest = shape === "wide" ? windowHeight - REST_OF_WIDE : windowHeight;
  const usual = Math.min(SHARES.usual * windowHeight, beyondRest) * enlargement;
  if (!isSmall(shape)) return { usual, allowed: SHARES.mostOnLarge * windowHeight };
  const words = view.options.word_dominoes ? HEIGHTS.usedWords : 0;
  const growth = enlargement - 1;
  // Upright, the lanes and the bar lie above the hand. On a phone's side, only the prompt does.
  const others =
    shape === "phone"
      ? HEIGHTS.lane * view.trains.length + words + HEIGHTS.barAndPrompt * growth
      : HEIGHTS.prompt * growth;
  const spare = windowHeight - HEIGHTS.barAndPrompt - HEIGHTS.tip - others;
  const left = shape === "phone" ? Math.min(spare, SHARES.mostOnPhone * windowHeight) : spare;
  const allowed = Math.max(left, SHARES.assuredOnSmall * windowHeight * enlargement);
  return { usual: shape === "sideways" ? allowed : usual, allowed };
}

export function fitHand(cells: number, reserved: number, room: Room): Fit {
  const { shape, width, windowHeight, enlargement } = room;
  const { usual, allowed } = heightsFor(room);
  const most = allowed - (room.captioned ? HEIGHTS.caption : 0);
  const { largest, margin } = isSmall(shape) ? ON_SMALL : ON_LARGE;
  const short = shape === "sideways" || (shape === "phone" && windowHeight < SHORT_PHONE.under);
  const smallest = short ? SHORT_PHONE.smallest : SMALLEST;
  const sizes = countdown(Math.round(largest * enlargement), smallest);
  const fourAcross = ((width - PADDING) / 4 - margin) / 2;
  const easy = shape === "wide" ? COMFORTABLE.onWide : COMFORTABLE.usual;
  const comfortable = Math.max(smallest, Math.min(easy, fourAcross) * enlargement);

  /** The fewest rows that hold so many, filled evenly. */
  function grid(count: number, size: number): Fit {
    const [cellWidth, cellHeight] = [2 * size + margin, size + margin];
    const rows = Math.ceil(count / Math.max(1, Math.floor((width - PADDING) / cellWidth)));
    const columns = Math.ceil(count / rows);
    return { cellWidth, cellHeight, columns, height: rows * cellHeight + PADDING };
  }

  // A hand that overflows gets no tips, and takes their room. On a phone's side it does that
  // before it shrinks.
  const limit = most + HEIGHTS.tip;
  const tipless = shape === "sideways" && reserved > SIDEWAYS_CELLS.besideTip;
  const heightFor = (size: number) => (size > comfortable ? Math.min(usual, most) : most);
  const suits = (size: number) =>
    grid(reserved, size).height <= (tipless ? limit : heightFor(size));
  const wanted = grid(reserved, sizes.find(suits) ?? smallest);
  // Half a row shows that there is more.
  const scrolling =
    shape === "phone" ? Math.min(limit, SHARES.scrollingOnPhone * windowHeight) : limit;
  const rowsInView = Math.max(1, Math.floor(scrolling / wanted.cellHeight - 0.5)) + 0.5;
  const height =
    wanted.height <= limit ? wanted.height : Math.floor(rowsInView * wanted.cellHeight);
  const count = Math.max(1, cells);
  const size = sizes.find((size) => grid(count, size).height <= height) ?? smallest;
  return { ...grid(count, size), height };
}

const countdown = (from: number, to: number): number[] =>
  Array.from({ length: from - to + 1 }, (_, step) => from - step);

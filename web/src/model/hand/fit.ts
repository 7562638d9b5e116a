/** How large the dominoes in hand can be. They lie end to end, in rows, as a train does. */

import { enlargement } from "@/browser/settings";
import type { Shape } from "@/model/table/shape";
import type { View } from "@/model/view";

export type Fit = { wide: number; high: number; columns: number; height: number };

const LARGEST = { wide: 64, tall: 64, phone: 52, sideways: 52 };
// Down to this size, the hand shrinks sooner than take more than its usual share of the window.
const COMFORTABLE = 48;
// Around each domino, and around them all.
const MARGINS = { wide: 11, tall: 11, phone: 7, sideways: 7 };
const PADDING = 12;
// What a phone needs for other things: its bar and prompt, a tip, each lane, and word dominoes.
const [FRAME, TIP, LANE, WORDS] = [158, 44, 47, 40];
const PROMPT = 56;

/** The height that the hand would like, and the most that it may have. */
function roomFor(view: View, shape: Shape, windowHeight: number): number[] {
  const usual = 0.2 * windowHeight * enlargement();
  if (shape === "wide" || shape === "tall") return [usual, 0.32 * windowHeight];
  const words = view.options.word_dominoes ? WORDS : 0;
  const larger = enlargement() - 1;
  // Upright, the lanes lie above the hand, and grow with the words. On its side, only the prompt does.
  const others =
    shape === "phone" ? LANE * view.trains.length + words + FRAME * larger : PROMPT * larger;
  const left = windowHeight - FRAME - TIP - others;
  const most = Math.max(left, 0.27 * windowHeight * enlargement());
  return [shape === "sideways" ? most : usual, most];
}

/**
 * The largest size that keeps every cell in view. Past the smallest that suits a finger, it scrolls.
 * @param reserved The height is for so many, so that the table doesn't jump as the hand shrinks.
 * @param room `taken` is the height that the hand must spare for its caption.
 */
export function fitHand(
  cells: number,
  reserved: number,
  {
    view,
    shape,
    width,
    windowHeight,
    taken,
  }: { view: View; shape: Shape; width: number; windowHeight: number; taken: number },
): Fit {
  const [usual, allowed] = roomFor(view, shape, windowHeight);
  const most = allowed - taken;
  const margin = MARGINS[shape];
  const smallest = shape === "sideways" || (shape === "phone" && windowHeight < 700) ? 31 : 37;
  const largest = Math.round(LARGEST[shape] * enlargement());
  const halves = Array.from({ length: largest - smallest + 1 }, (_, step) => largest - step);
  const fourAcross = ((width - PADDING) / 4 - margin) / 2;
  const comfortable = Math.max(smallest, Math.min(COMFORTABLE, fourAcross) * enlargement());

  function sized(count: number, half: number): Fit {
    const [wide, high] = [2 * half + margin, half + margin];
    const rows = Math.ceil(count / Math.max(1, Math.floor((width - PADDING) / wide)));
    return { wide, high, columns: Math.ceil(count / rows), height: rows * high + PADDING };
  }

  const suits = (half: number) =>
    sized(reserved, half).height <= (half > comfortable ? Math.min(usual, most) : most);
  const { height, high } = sized(reserved, halves.find(suits) ?? smallest);
  // A hand that overflows gets no tips, and takes their room. Half a row shows that there is more.
  const rowsInView = Math.max(1, Math.floor((most + TIP) / high - 0.5)) + 0.5;
  const kept = height <= most + TIP ? height : Math.floor(rowsInView * high);
  const half = halves.find((half) => sized(cells, half).height <= kept) ?? smallest;
  return { ...sized(cells, half), height: kept };
}

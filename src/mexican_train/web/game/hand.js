import { DominoPicture } from "../parts/domino.js";
import { classes, html, useLayoutEffect, useRef, useSize } from "../ui.js";
import { lastMove, playsOf } from "./moves.js";

/** @import { View } from "../types.js" */
/** @import { Shape } from "./playing.js" */
/** @import { Turn } from "./turn.js" */

/** By shape: how dominoes stand, their width at most, and the share of the window they may take. */
const ROOM = {
  wide: { upright: true, largest: 62, share: 0.25 },
  tall: { upright: true, largest: 64, share: 0.29 },
  phone: { upright: false, largest: 50, share: 0.29 },
  sideways: { upright: false, largest: 44, share: 0.6 },
};
const PADDING = 12;
// Room is kept for this many as the hand shrinks, so that the table doesn't jump about.
const STEADY_COUNT = 15;

/** @param {{view: View, turn: Turn, shape: Shape, windowHeight: number}} props */
export function Hand({ view, turn, shape, windowHeight }) {
  const [ref, { width }] = useSize();
  const { places, peak } = usePlaces(view);
  const count = Math.max(places.length, Math.min(peak, STEADY_COUNT));
  const { upright } = ROOM[shape];
  const fit = fitHand(count, width - PADDING, windowHeight, shape, view.players.length);
  const style = {
    "--wide": `${fit.wide}px`,
    "--high": `${fit.high}px`,
    "--columns": fit.columns,
    height: `${fit.height}px`,
  };
  const drew = view.to_move === view.seat && lastMove(view)?.text === `${view.seat} draws`;
  useLayoutEffect(() => {
    ref.current?.querySelector(".drawn, .fits")?.scrollIntoView({ block: "nearest" });
  }, [view]);

  return html`<div ref=${ref} class=${classes({ hand: true, upright, choosing: turn.chosen })} role="group" aria-label="Your hand" style=${style}>
    ${places.map((domino) => {
      if (!view.hand.includes(domino)) return html`<span key=${domino} data-held=${domino} />`;
      const fits = playsOf(view, domino).length > 0;
      const chosen = domino === turn.chosen;
      return html`<button
        key=${domino}
        data-held=${domino}
        class=${classes({ fits, chosen, drawn: drew && domino === view.hand.at(-1) })}
        aria-label=${domino}
        aria-disabled=${String(!fits)}
        aria-pressed=${chosen || undefined}
        onClick=${() => turn.tap(domino)}
      >
        <${DominoPicture} name=${domino} upright=${upright} />
      </button>`;
    })}
  </div>`;
}

/**
 * A played domino leaves a gap until someone else moves, so nothing slides under a finger.
 * @param {View} view
 */
function usePlaces(view) {
  const memory = useRef({ round: -1, places: /** @type {string[]} */ ([]), peak: 0 });
  const before = memory.current.round === view.round ? memory.current : { places: [], peak: 0 };
  const kept = lastMove(view)?.seat === view.seat ? before.places : [];
  const places = [...new Set([...kept, ...view.hand])];
  memory.current = { round: view.round, places, peak: Math.max(before.peak, places.length) };
  return memory.current;
}

/**
 * The largest size that keeps the hand in one row, or failing that in view. Past that it scrolls.
 * @type {(count: number, width: number, windowHeight: number, shape: Shape, players: number) => {wide: number, high: number, columns: number, height: number}}
 */
function fitHand(count, width, windowHeight, shape, players) {
  const { upright, largest, share } = ROOM[shape];
  const smallest = upright ? 42 : windowHeight < 700 ? 38 : 41;
  // Two players can draw huge hands, and their three lanes need less of a phone.
  const room = Math.floor(windowHeight * share * (shape === "phone" && players === 2 ? 1.5 : 1));
  const fourAcross = shape === "phone" ? Math.floor(width / 8) - 1 : largest;
  /** @param {number} half */
  const sized = (half) => {
    const [wide, high] = upright ? [half + 8, 2 * half + 8] : [2 * half + 2, half + 5];
    const columns = Math.max(1, Math.min(count, Math.floor(width / wide)));
    return { wide, high, columns, height: Math.ceil(count / columns) * high + (upright ? 26 : 14) };
  };
  const oneRow = upright && sized(smallest).columns === count;
  for (let half = Math.max(smallest, Math.min(largest, fourAcross)); half > smallest; half--) {
    const fit = sized(half);
    if (fit.height <= room && !(oneRow && fit.columns < count)) return fit;
  }
  return { ...sized(smallest), height: Math.min(sized(smallest).height, room) };
}

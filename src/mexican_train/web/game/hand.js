import { DominoPicture } from "../parts/domino.js";
import { isWord, WORDS } from "../parts/word-dominoes.js";
import { classes, html, useLayoutEffect, useRef, useSize } from "../ui.js";
import { lastMove, playsOf, readMove } from "./moves.js";
import { usePlaces } from "./places.js";

/** @import { View } from "../types.js" */
/** @import { Shape } from "./shape.js" */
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
  // A hand may hold a word twice, so it remembers which of the two was tapped.
  const [lifted, tappedGift] = [useRef(""), useRef("")];
  const { places, peak } = usePlaces(view, lifted.current);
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
  /** @type {(domino: string | undefined, tapped?: string, other?: string) => string | undefined} */
  const keyOf = (domino, tapped, other) => {
    const held = places.filter(
      (place) => !place.gone && place.domino === domino && place.key !== other,
    );
    return (held.find(({ key }) => key === tapped) ?? held.at(-1))?.key;
  };
  const giving = turn.chosen === "trade" && turn.details.length > 0;
  const chosenKey = keyOf(turn.chosen, lifted.current);
  const giftKey =
    turn.previewed && keyOf(readMove(turn.previewed).giving, tappedGift.current, chosenKey);
  const drawnKey = drew && keyOf(view.hand.at(-1));
  useLayoutEffect(() => {
    ref.current?.querySelector(".drawn, .fits")?.scrollIntoView({ block: "nearest" });
  }, [view]);

  return html`<div ref=${ref} class=${classes({ hand: true, upright, choosing: giving ? giftKey : turn.chosen })} role="group" aria-label="Your hand" style=${style}>
    ${places.map(({ key, domino, gone }) => {
      if (gone) return html`<span key=${key} data-held=${domino} />`;
      const chosen = key === chosenKey;
      const gift = key === giftKey;
      const fits = chosen || giving || playsOf(view, domino).length > 0;
      const tap = () => {
        if (giving && chosen) return turn.putBack();
        (giving ? tappedGift : lifted).current = key;
        turn.tap(domino);
      };
      return html`<button
        key=${key}
        data-held=${domino}
        class=${classes({ fits, chosen: giving ? gift : chosen, spent: giving && chosen, drawn: key === drawnKey })}
        aria-label=${isWord(domino) ? `${domino}, ${WORDS[domino].points} points` : domino}
        aria-disabled=${String(!fits)}
        aria-pressed=${chosen || gift || undefined}
        onClick=${tap}
      >
        <${DominoPicture} name=${domino} upright=${upright} />
      </button>`;
    })}
  </div>`;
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

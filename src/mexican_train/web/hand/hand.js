/** Your dominoes, in your own order. */

import { momentOf } from "../game/moves.js";
import { DominoPicture, pipsIn } from "../parts/domino.js";
import { isWord, WORDS } from "../parts/word-dominoes.js";
import { settings } from "../settings.js";
import { classes, html, useLayoutEffect, useMemo, useSize, useState } from "../ui.js";
import { useCarrying } from "./carrying.js";
import { fitHand } from "./fit.js";
import { answerKey } from "./hand-keys.js";
import { faceOf, linked, shifted } from "./places.js";
import { useSliding } from "./sliding.js";
import { useTouches } from "./touches.js";

/** @import { Shape } from "../game/shape.js" */
/** @import { Turn } from "../game/turn.js" */
/** @import { View } from "../types.js" */
/** @import { Arrangement } from "./arrangement.js" */
/** @import { Place } from "./places.js" */

// Room is kept for this many as the hand shrinks.
const STEADY_COUNT = 15;
const CAPTION_PX = 24;

/**
 * @typedef {object} HandProps
 * @property {View} view
 * @property {Turn} turn
 * @property {Arrangement} arrangement
 * @property {boolean} arranging A tap then turns a domino round, and nothing can be played.
 * @property {Shape} shape
 * @property {number} windowHeight
 */

/** @param {HandProps} props */
export function Hand({ view, turn, arrangement, arranging, shape, windowHeight }) {
  const [ref, { width, height }] = useSize();
  const { places, peak, following } = arrangement;
  const cells = withSparesApart(places);
  const reserved = Math.max(1, places.length, Math.min(peak, STEADY_COUNT)) + Number(following);
  const room = { view, shape, width, windowHeight, taken: following ? CAPTION_PX : 0 };
  const fit = fitHand(Math.max(1, cells.length), reserved, room);
  const scrolls = Math.ceil(cells.length / fit.columns) * fit.high > height;
  const { carried, press, endsDrag } = useCarrying(ref, {
    cells,
    fit,
    arrangement,
    turn: arranging ? null : turn,
  });
  const from = cells.findIndex((cell) => cell && cell.key === carried?.place.key);
  const shown =
    carried && from >= 0 && carried.cell >= 0 ? shifted(cells, from, carried.cell) : cells;
  const { states, choosing, tap } = useTouches(view, turn, arrangement, arranging);
  const [current, setCurrent] = useFocusedPlace(ref, places);
  useSliding(ref, shown, fit);
  useLayoutEffect(() => {
    const wanted = [".chosen", ".drawn", ".fits"]
      .map((kind) => ref.current?.querySelector(kind))
      .find(Boolean);
    if (!carried) wanted?.scrollIntoView({ block: "nearest" });
  }, [momentOf(view), fit.columns, height]);

  /** @param {number} at */
  const placed = (at) => ({
    gridArea: `${Math.floor(at / fit.columns) + 1} / ${(at % fit.columns) + 1}`,
  });

  /** @param {Place} place */
  function cellFor(place) {
    const { key, domino } = place;
    const at = shown.indexOf(place);
    const style = placed(at);
    if (place.gone) return html`<span key=${key} data-held=${domino} style=${style} />`;
    const state = states(place);
    const links = {
      "from-left": linked(shown[at - 1], place),
      "to-right": linked(place, shown[at + 1]),
    };
    /** @param {KeyboardEvent} event */
    const onKeyDown = (event) => {
      const next = answerKey(event, place, { cells, columns: fit.columns, arrangement });
      if (!next) return;
      event.preventDefault();
      setCurrent(next.key);
    };
    /** @param {PointerEvent} event */
    const onContextMenu = (event) => {
      event.preventDefault();
      if (event.button === 2 && event.pointerType !== "touch") arrangement.turnRound(key);
    };
    return html`<button
      key=${key}
      data-held=${domino}
      data-place=${key}
      style=${style}
      class=${classes({ ...state, ...links, lined: place.lined, away: key === carried?.place.key })}
      tabindex=${state.fits || key === current ? 0 : -1}
      aria-label=${isWord(domino) ? `${domino}, ${WORDS[domino].points} points` : domino}
      aria-description=${links["from-left"] ? "linked to the one before" : undefined}
      aria-disabled=${String(!state.fits && !arranging)}
      aria-pressed=${state.chosen || state.spent || undefined}
      onPointerDown=${(/** @type {PointerEvent} */ event) => press(event, place)}
      onClick=${(/** @type {MouseEvent} */ event) => endsDrag(event) || tap(place)}
      ...${{ onKeyDown, onContextMenu }}
    >
      <${Picture} name=${faceOf(place)} />
    </button>`;
  }

  const style = {
    "--wide": `${fit.wide}px`,
    "--high": `${fit.high}px`,
    "--columns": fit.columns,
    height: `${fit.height}px`,
  };
  return html`
    ${following && html`<p class="line-up" role="status">${lineUpCaption(view, arrangement)}</p>`}
    <div ref=${ref} class=${classes({ hand: true, choosing, scrolls })} role="group" aria-label="Your hand" tabindex="-1" style=${style}>
      <div class="cells">
        ${places.map(cellFor)}
        ${shown.includes(null) && html`<span class="spares" style=${placed(shown.indexOf(null))} aria-hidden="true">Spares:</span>`}
      </div>
      ${carried && html`<div class="carried"><${DominoPicture} name=${faceOf(carried.place)} /></div>`}
    </div>`;
}

/** @param {{name: string}} props A tap redraws the hand, and need not redraw every pip in it. */
const Picture = ({ name }) =>
  useMemo(() => html`<${DominoPicture} name=${name} />`, [name, settings.faces]);

/** @type {(places: Place[]) => (Place | null)[]} A cell with no domino parts them from the line-up. */
function withSparesApart(places) {
  const spares = places.findLastIndex(({ lined }) => lined) + 1;
  if (!spares || spares === places.length) return places;
  return [...places.slice(0, spares), null, ...places.slice(spares)];
}

/** @type {(view: View, arrangement: Arrangement) => string} */
function lineUpCaption(view, { line }) {
  if (!line) return "Lining up…";
  if (!line.length) return `Nothing follows the ${view.trains[view.seat].end} on your train.`;
  const pips = line.reduce((sum, { domino }) => sum + pipsIn(domino), 0);
  /** @type {(count: number, noun: string) => string} */
  const counted = (count, noun) => `${count || "no"} ${noun}${count === 1 ? "" : "s"}`;
  return `A train of ${line.length}, with ${counted(pips, "pip")}, and ${counted(view.hand.length - line.length, "spare")}.`;
}

/**
 * The place where Tab enters the hand. Setting it moves the focus there once the hand is redrawn.
 * @type {(ref: {current: HTMLElement | null}, places: Place[]) => [string | undefined, (key: string) => void]}
 */
function useFocusedPlace(ref, places) {
  const [wanted, setWanted] = useState({ key: "" });
  useLayoutEffect(() => {
    /** @type {HTMLElement | null | undefined} */ (
      ref.current?.querySelector(`[data-place="${wanted.key}"]`)
    )?.focus();
  }, [wanted]);
  const held = places.filter(({ gone }) => !gone);
  return [
    (held.find(({ key }) => key === wanted.key) ?? held[0])?.key,
    (key) => setWanted({ key }),
  ];
}

/** Your dominoes, in your own order. */

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { classes, useSize } from "@/browser/hooks";
import { settings } from "@/browser/settings";
import { DominoPicture } from "@/components/dominoes/domino";
import { fitHand } from "@/model/hand/fit";
import type { Place } from "@/model/hand/places";
import { faceOf, linked, shifted } from "@/model/hand/places";
import { isWord, pipsIn, WORDS } from "@/model/notation/dominoes";
import { momentOf } from "@/model/notation/moves";
import type { Shape } from "@/model/table/shape";
import type { Turn } from "@/model/turn/turn";
import type { View } from "@/model/view";
import type { Arrangement } from "./arrangement";
import { useCarrying } from "./carrying";
import { answerKey } from "./hand-keys";
import { useSliding } from "./sliding";
import { useTouches } from "./touches";

// Room is kept for this many as the hand shrinks.
const STEADY_COUNT = 15;
const CAPTION_PX = 24;

export type HandProps = {
  view: View;
  turn: Turn;
  arrangement: Arrangement;
  /** A tap then turns a domino round, and nothing can be played. */
  arranging: boolean;
  shape: Shape;
  windowHeight: number;
};

export function Hand({ view, turn, arrangement, arranging, shape, windowHeight }: HandProps) {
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

  const placed = (at: number) => ({
    gridArea: `${Math.floor(at / fit.columns) + 1} / ${(at % fit.columns) + 1}`,
  });

  function cellFor(place: Place) {
    const { key, domino } = place;
    const at = shown.indexOf(place);
    const style = placed(at);
    if (place.gone) return <span key={key} data-held={domino} style={style} />;
    const state = states(place);
    const links = {
      "from-left": linked(shown[at - 1], place),
      "to-right": linked(place, shown[at + 1]),
    };
    const onKeyDown = (event: KeyboardEvent) => {
      const next = answerKey(event, place, { cells, columns: fit.columns, arrangement });
      if (!next) return;
      event.preventDefault();
      setCurrent(next.key);
    };
    const onContextMenu = (event: PointerEvent) => {
      event.preventDefault();
      if (event.button === 2 && event.pointerType !== "touch") arrangement.turnRound(key);
    };
    return (
      <button
        key={key}
        data-held={domino}
        data-place={key}
        style={style}
        class={classes({
          ...state,
          ...links,
          lined: place.lined,
          away: key === carried?.place.key,
        })}
        tabindex={state.fits || key === current ? 0 : -1}
        aria-label={isWord(domino) ? `${domino}, ${WORDS[domino].points} points` : domino}
        aria-description={links["from-left"] ? "linked to the one before" : undefined}
        aria-disabled={String(!state.fits && !arranging)}
        aria-pressed={state.chosen || state.spent || undefined}
        onPointerDown={(event: PointerEvent) => press(event, place)}
        onClick={(event: MouseEvent) => endsDrag(event) || tap(place)}
        onKeyDown={onKeyDown}
        onContextMenu={onContextMenu}
      >
        <Picture name={faceOf(place)} />
      </button>
    );
  }

  const style = {
    "--wide": `${fit.wide}px`,
    "--high": `${fit.high}px`,
    "--columns": fit.columns,
    height: `${fit.height}px`,
  };
  return (
    <>
      {following && (
        <p class="line-up" role="status">
          {lineUpCaption(view, arrangement)}
        </p>
      )}
      <div
        ref={ref}
        class={classes({ hand: true, choosing, scrolls })}
        role="group"
        aria-label="Your hand"
        tabindex={-1}
        style={style}
      >
        <div class="cells">
          {places.map(cellFor)}
          {shown.includes(null) && (
            <span class="spares" style={placed(shown.indexOf(null))} aria-hidden="true">
              Spares:
            </span>
          )}
        </div>
        {carried && (
          <div class="carried">
            <DominoPicture name={faceOf(carried.place)} />
          </div>
        )}
      </div>
    </>
  );
}

/** A tap redraws the hand, and need not redraw every pip in it. */
const Picture = ({ name }: { name: string }) =>
  useMemo(() => <DominoPicture name={name} />, [name, settings.faces]);

/** A cell with no domino parts them from the line-up. */
function withSparesApart(places: Place[]): (Place | null)[] {
  const spares = places.findLastIndex(({ lined }) => lined) + 1;
  if (!spares || spares === places.length) return places;
  return [...places.slice(0, spares), null, ...places.slice(spares)];
}

function lineUpCaption(view: View, { line }: Arrangement): string {
  if (!line) return "Lining up…";
  if (!line.length) return `Nothing follows the ${view.trains[view.seat].end} on your train.`;
  const pips = line.reduce((sum, { domino }) => sum + pipsIn(domino), 0);
  const counted = (count: number, noun: string): string =>
    `${count || "no"} ${noun}${count === 1 ? "" : "s"}`;
  return `A train of ${line.length}, with ${counted(pips, "pip")}, and ${counted(view.hand.length - line.length, "spare")}.`;
}

/**
 * The place where Tab enters the hand. Setting it moves the focus there once the hand is redrawn.
 */
function useFocusedPlace(
  ref: { current: HTMLElement | null },
  places: Place[],
): [string | undefined, (key: string) => void] {
  const [wanted, setWanted] = useState({ key: "" });
  useLayoutEffect(() => {
    ref.current?.querySelector<HTMLElement>(`[data-place="${wanted.key}"]`)?.focus();
  }, [wanted]);
  const held = places.filter(({ gone }) => !gone);
  return [
    (held.find(({ key }) => key === wanted.key) ?? held[0])?.key,
    (key) => setWanted({ key }),
  ];
}

/** Your dominoes, in your own order. */

import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import * as text from "#text/hand";
import { classes, useSize } from "@/browser/hooks";
import { enlargement, settings } from "@/browser/settings";
import { DominoPicture } from "@/components/dominoes/domino";
import { spokenName } from "@/components/dominoes/spoken-name";
import { cellsOf, makingWay, positionOf, rowsOf } from "@/model/hand/cells";
import { cellsToReserve, fitHand } from "@/model/hand/fit";
import type { Place } from "@/model/hand/places";
import { faceOf, held, linked } from "@/model/hand/places";
import { lineUpCaption } from "@/model/hand/wording";
import { isWord, WORDS } from "@/model/notation/dominoes";
import { momentOf } from "@/model/notation/moves";
import type { Shape } from "@/model/table/shape";
import type { Turn } from "@/model/turn/turn";
import type { View } from "@/model/view";
import type { Arrangement } from "./arrangement";
import { useCarrying } from "./carrying";
import { answerKey } from "./hand-keys";
import { useSliding } from "./sliding";
import { useTouches } from "./touches";

type Props = {
  view: View;
  turn: Turn;
  arrangement: Arrangement;
  /** A tap then turns a domino round, and nothing can be played. */
  arranging: boolean;
  shape: Shape;
  windowHeight: number;
};

export function Hand({ view, turn, arrangement, arranging, shape, windowHeight }: Props) {
  const [ref, { width, height }] = useSize();
  const { places, peak, following } = arrangement;
  const cells = cellsOf(places);
  const fit = fitHand(cells.length, cellsToReserve(places.length, peak, following), {
    view,
    shape,
    width,
    windowHeight,
    enlargement: enlargement(),
    captioned: following,
  });
  const scrolls = rowsOf(cells.length, fit) * fit.cellHeight > height;
  const { carried, press, endsDrag } = useCarrying(ref, {
    cells,
    fit,
    arrangement,
    turn: arranging ? null : turn,
  });
  const shown = carried ? makingWay(cells, carried.place.key, carried.cell) : cells;
  const { highlightOf, choosing, tap } = useTouches(view, turn, arrangement, arranging);
  const [current, setCurrent] = useFocusedPlace(ref, places);
  useSliding(ref, shown, fit);
  // In a hand that scrolls, the domino that matters most is kept in view.
  useLayoutEffect(() => {
    const wanted = [".chosen", ".drawn", ".fits"]
      .map((kind) => ref.current?.querySelector(kind))
      .find(Boolean);
    if (!carried) wanted?.scrollIntoView({ block: "nearest" });
  }, [momentOf(view), fit.columns, height]);

  function placed(index: number) {
    const { row, column } = positionOf(index, fit);
    return { gridArea: `${row + 1} / ${column + 1}` };
  }

  function cellFor(place: Place) {
    const { key, domino } = place;
    const at = shown.indexOf(place);
    const style = placed(at);
    // The gap keeps its name, since the domino that was played flies from it.
    if (place.gone) return <span key={key} data-held={domino} style={style} />;
    const state = highlightOf(place);
    const links = {
      "from-left": linked(shown[at - 1], place),
      "to-right": linked(place, shown[at + 1]),
    };
    const onKeyDown = (event: KeyboardEvent) => {
      const next = answerKey(event, place, { cells, fit, arrangement });
      if (!next) return;
      event.preventDefault();
      setCurrent(next.key);
    };
    const onContextMenu = (event: MouseEvent) => {
      event.preventDefault();
      // A long press asks for this menu too, but may be the start of a drag.
      const byTouch = event instanceof PointerEvent && event.pointerType === "touch";
      if (event.button === 2 && !byTouch) arrangement.turnRound(key);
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
        aria-label={labelOf(domino)}
        aria-description={links["from-left"] ? text.linked() : undefined}
        aria-disabled={!state.fits && !arranging}
        aria-pressed={state.chosen || state.spent || undefined}
        onPointerDown={(event) => press(event, place)}
        onClick={(event) => endsDrag(event) || tap(place)}
        onKeyDown={onKeyDown}
        onContextMenu={onContextMenu}
      >
        <Picture name={faceOf(place)} />
      </button>
    );
  }

  const style = {
    "--wide": `${fit.cellWidth}px`,
    "--high": `${fit.cellHeight}px`,
    "--columns": fit.columns,
    height: `${fit.height}px`,
  };
  return (
    <>
      {following && (
        <p class="line-up" role="status">
          {lineUpCaption(view, arrangement.line)}
        </p>
      )}
      <div
        ref={ref}
        class={classes({ hand: true, choosing, scrolls })}
        role="group"
        aria-label={text.yourHand()}
        tabindex={-1}
        style={style}
      >
        <div class="cells">
          {places.map(cellFor)}
          {shown.includes(null) && (
            <span class="spares" style={placed(shown.indexOf(null))} aria-hidden="true">
              {text.spares()}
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

const labelOf = (domino: string) =>
  isWord(domino)
    ? text.wordAndPoints({ word: spokenName(domino), points: WORDS[domino].points })
    : domino;

/** The key of the place where Tab enters the hand. Setting it moves the focus after the redraw. */
function useFocusedPlace(
  hand: RefObject<HTMLElement>,
  places: Place[],
): [string | undefined, (key: string) => void] {
  // It is an object so that asking for the same key again still moves the focus.
  const [wanted, setWanted] = useState({ key: "" });
  useLayoutEffect(() => {
    hand.current?.querySelector<HTMLElement>(`[data-place="${wanted.key}"]`)?.focus();
  }, [wanted]);
  const keys = held(places).map(({ key }) => key);
  return [keys.includes(wanted.key) ? wanted.key : keys[0], (key) => setWanted({ key })];
}

/** Your dominoes, in your own order. */

import { useLayoutEffect } from "preact/hooks";
import * as text from "#text/hand";
import { classes, useSize } from "@/browser/hooks";
import { enlargement } from "@/browser/settings";
import { DominoPicture } from "@/components/dominoes/domino";
import { cellsOf, makingWay, positionOf, rowsOf } from "@/model/hand/cells";
import { cellsToReserve, fitHand } from "@/model/hand/fit";
import type { Place } from "@/model/hand/places";
import { faceOf, linked } from "@/model/hand/places";
import { lineUpCaption } from "@/model/hand/wording";
import { momentOf } from "@/model/notation/moves";
import type { Shape } from "@/model/table/shape";
import type { Turn } from "@/model/turn/turn";
import type { View } from "@/model/view";
import type { Arrangement } from "./arrangement";
import { useCarrying } from "./carrying";
import { useFocusedPlace } from "./focus";
import { answerKey } from "./hand-keys";
import { HeldDomino } from "./held-domino";
import { useSliding } from "./sliding";
import { useTouches } from "./touches";

type Props = {
  view: View;
  turn: Turn;
  arrangement: Arrangement;
  /** A tap then flips a domino, and nothing can be played. */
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
    const onKeyDown = (event: KeyboardEvent) => {
      const next = answerKey(event, place, { cells, fit, arrangement });
      if (!next) return;
      event.preventDefault();
      setCurrent(next.key);
    };
    return (
      <HeldDomino
        key={key}
        place={place}
        style={style}
        highlight={highlightOf(place)}
        linkedLeft={linked(shown[at - 1], place)}
        linkedRight={linked(place, shown[at + 1])}
        carried={key === carried?.place.key}
        current={key === current}
        arranging={arranging}
        onPress={(event) => press(event, place)}
        onClick={(event) => endsDrag(event) || tap(place)}
        onKeyDown={onKeyDown}
        onFlip={() => arrangement.flip(key)}
      />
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

/** What a drag means: a new place in the hand, or a move on the train where it is let go. */

import { trainAt } from "../game/train-at.js";
import { useRef, useState } from "../ui.js";
import { watchForDrag } from "./dragging.js";

/** @import { Turn } from "../game/turn.js" */
/** @import { Arrangement } from "./arrangement.js" */
/** @import { Point } from "./dragging.js" */
/** @import { Fit } from "./fit.js" */
/** @import { Place } from "./places.js" */

/**
 * @typedef {object} Scene
 * @property {(Place | null)[]} cells
 * @property {Fit} fit
 * @property {Arrangement} arrangement
 * @property {Turn | null} turn None while a drag can only arrange.
 */

// A domino that overshoots the hand by less than this is only being arranged.
const OVERSHOOT_PX = 16;

/** @type {(point: Point, element: Element) => number} */
function distanceOutside({ x, y }, element) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return Math.max(left - x, x - right, top - y, y - bottom);
}

/**
 * @param {{current: HTMLElement | null}} handRef
 * @param {Scene} present
 */
export function useCarrying(handRef, present) {
  const [carried, setCarried] = useState(/** @type {{place: Place, cell: number} | null} */ (null));
  // A drag outlives many drawings of the hand.
  const scene = useRef(present);
  scene.current = present;
  const dragged = useRef(false);

  /** @type {(down: PointerEvent, place: Place) => void} */
  function press(down, place) {
    const { grip } = scene.current.arrangement;
    if (down.button || grip.dragged) return;
    dragged.current = false;
    const hand = /** @type {HTMLElement} */ (handRef.current);
    const dock = /** @type {Element} */ (hand.closest(".dock"));
    let hovering = "";

    /** @param {Point} point The cell under it, or -1 away from the hand. */
    function cellAt(point) {
      if (distanceOutside(point, hand) > 3 * OVERSHOOT_PX) return -1;
      const { cells, fit } = scene.current;
      const { left, top } = hand.children[0].getBoundingClientRect();
      const column = Math.min(
        fit.columns - 1,
        Math.max(0, Math.floor((point.x - left) / fit.wide)),
      );
      const lastRow = Math.floor((cells.length - 1) / fit.columns);
      const row = Math.min(lastRow, Math.max(0, Math.floor((point.y - top) / fit.high)));
      return Math.min(cells.length - 1, row * fit.columns + column);
    }

    /** @param {Point} point */
    const onTable = (point) => scene.current.turn && distanceOutside(point, dock) > OVERSHOOT_PX;

    /** @param {Point} point */
    function onMove(point) {
      if (!grip.dragged) scene.current.turn?.putBack();
      dragged.current = grip.dragged = true;
      grip.key = place.key;
      hand.style.setProperty("--pointer", `${point.x}px, ${point.y}px`);
      const [away, { turn }] = [onTable(point), scene.current];
      const [cell, train] = away ? [-1, trainAt(point.x, point.y)] : [cellAt(point), ""];
      const now = `${away} ${cell} ${train}`;
      if (now === hovering) return;
      hovering = now;
      setCarried({ place, cell });
      if (away) turn?.carry(place.domino, train);
      else if (turn?.carried) turn.putBack();
    }

    /** @param {Point | null} point */
    function onEnd(point) {
      const { cells, arrangement, turn } = scene.current;
      grip.dragged = false;
      setCarried(null);
      const from = cells.findIndex((cell) => cell?.key === place.key && !cell.gone);
      if (!point || from < 0) return turn?.putBack();
      if (onTable(point)) return turn?.drop(place.domino, trainAt(point.x, point.y));
      const to = cellAt(point);
      const target = cells[to] ?? cells[to + Math.sign(from - to)];
      if (to >= 0 && target && target.key !== place.key)
        arrangement.move(place.key, target.key, true);
    }

    watchForDrag(down, hand, { onMove, onEnd });
  }

  /** @param {MouseEvent} click A mouse ends even a long drag with a click. */
  const endsDrag = (click) => click.detail > 0 && dragged.current;

  return { carried, press, endsDrag };
}

/** What a drag means: a new place in the hand, or a move on the train where it is let go. */

import { useRef, useState } from "preact/hooks";
import { trainAt } from "@/components/board/train-at";
import type { Fit } from "@/model/hand/fit";
import type { Place } from "@/model/hand/places";
import type { Turn } from "@/model/turn/turn";
import type { Arrangement } from "./arrangement";
import type { Point } from "./dragging";
import { watchForDrag } from "./dragging";

export type Scene = {
  cells: (Place | null)[];
  fit: Fit;
  arrangement: Arrangement;
  /** None while a drag can only arrange. */
  turn: Turn | null;
};

// A domino that overshoots the hand by less than this is only being arranged.
const OVERSHOOT_PX = 16;

function distanceOutside({ x, y }: Point, element: Element): number {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return Math.max(left - x, x - right, top - y, y - bottom);
}

export function useCarrying(handRef: { current: HTMLElement | null }, present: Scene) {
  const [carried, setCarried] = useState<{ place: Place; cell: number } | null>(null);
  // A drag outlives many drawings of the hand.
  const scene = useRef(present);
  scene.current = present;
  const dragged = useRef(false);

  function press(down: PointerEvent, place: Place): void {
    const { grip } = scene.current.arrangement;
    if (down.button || grip.dragged) return;
    dragged.current = false;
    const hand = handRef.current as HTMLElement;
    const dock = hand.closest(".dock") as Element;
    let hovering = "";

    /** The cell under it, or -1 away from the hand. */
    function cellAt(point: Point) {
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

    const onTable = (point: Point) =>
      scene.current.turn && distanceOutside(point, dock) > OVERSHOOT_PX;

    function onMove(point: Point) {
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

    function onEnd(point: Point | null) {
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

  /** A mouse ends even a long drag with a click. */
  const endsDrag = (click: MouseEvent) => click.detail > 0 && dragged.current;

  return { carried, press, endsDrag };
}

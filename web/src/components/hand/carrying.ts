/** What a drag means: a new place in the hand, or a move on the train where it is let go. */

import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import { trainAt } from "@/components/board/train-at";
import type { Point } from "@/model/geometry";
import type { Cell } from "@/model/hand/cells";
import { cellAt, dropTarget } from "@/model/hand/cells";
import type { Fit } from "@/model/hand/fit";
import type { Place } from "@/model/hand/places";
import type { Turn } from "@/model/turn/turn";
import type { Arrangement } from "./arrangement";
import type { Press } from "./dragging";
import { watchForDrag } from "./dragging";

type Scene = {
  cells: Cell[];
  fit: Fit;
  arrangement: Arrangement;
  /** None while a drag can only arrange. */
  turn: Turn | null;
};

// A domino that overshoots the dock by less than this is only being arranged.
const OVERSHOOT_PX = 16;
// One that is let go within about a finger's width of the hand takes the nearest cell.
const NEAR_HAND_PX = 48;

function distanceOutside({ x, y }: Point, element: Element): number {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return Math.max(left - x, x - right, top - y, y - bottom);
}

export function useCarrying(handRef: RefObject<HTMLElement>, latest: Scene) {
  const [carried, setCarried] = useState<{ place: Place; cell: number } | null>(null);
  // The hand is redrawn many times during a drag, whose handlers need the latest of each thing.
  const scene = useRef(latest);
  scene.current = latest;
  const dragged = useRef(false);

  function press(down: Press, place: Place) {
    const { grip } = scene.current.arrangement;
    const hand = handRef.current;
    const dock = hand?.closest(".dock");
    if (down.button || grip.dragged || !hand || !dock) return;
    dragged.current = false;
    // What the pointer is over. Only a change in this redraws anything.
    let hovering = "";

    /** The index of the cell under a point of the window, or -1 away from the hand. */
    const cellUnder = (point: Point) => {
      if (distanceOutside(point, hand) > NEAR_HAND_PX) return -1;
      const { cells, fit } = scene.current;
      const { left, top } = hand.children[0].getBoundingClientRect();
      return cellAt({ x: point.x - left, y: point.y - top }, cells.length, fit);
    };

    const onTable = (point: Point) =>
      scene.current.turn && distanceOutside(point, dock) > OVERSHOOT_PX;

    const onMove = (point: Point) => {
      if (!grip.dragged) scene.current.turn?.putBack();
      dragged.current = grip.dragged = true;
      grip.key = place.key;
      hand.style.setProperty("--pointer", `${point.x}px, ${point.y}px`);
      const { turn } = scene.current;
      const away = onTable(point);
      const cell = away ? -1 : cellUnder(point);
      const train = away ? trainAt(point) : "";
      const now = `${away} ${cell} ${train}`;
      if (now === hovering) return;
      hovering = now;
      setCarried({ place, cell });
      if (away) turn?.carry(place.domino, train);
      else if (turn?.carried) turn.putBack();
    };

    const onEnd = (point: Point | null) => {
      const { cells, arrangement, turn } = scene.current;
      grip.dragged = false;
      setCarried(null);
      const from = cells.findIndex((cell) => cell?.key === place.key && !cell.gone);
      if (!point || from < 0) return turn?.putBack();
      if (onTable(point)) return turn?.drop(place.domino, trainAt(point));
      const to = cellUnder(point);
      const target = dropTarget(cells, from, to);
      if (to >= 0 && target && target.key !== place.key) arrangement.drop(place.key, target.key);
    };

    watchForDrag(down, hand, { onMove, onEnd });
  }

  /** A mouse ends even a long drag with a click. */
  const endsDrag = (click: MouseEvent) => click.detail > 0 && dragged.current;

  return { carried, press, endsDrag };
}

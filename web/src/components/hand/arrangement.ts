/** Keeps the hand's order (model/hand/order.ts) from one render to the next, and across reloads. */

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useSettled } from "@/browser/hooks";
import { Notebook, useNotebook } from "@/browser/notebook";
import { changeSettings, useSettings } from "@/browser/settings";
import { say } from "@/components/speech/speech";
import type { Note, Order } from "@/model/hand/order";
import {
  breaksLine,
  followed,
  isNoteFor,
  NO_ORDER,
  rearranged,
  restored,
  written,
  yourEnd,
} from "@/model/hand/order";
import type { Place, SortBy } from "@/model/hand/places";
import { coupled, flipped, lineFrom, moved, showing, sorted } from "@/model/hand/places";
import { howItIsSorted, whereItLies } from "@/model/hand/wording";
import type { View } from "@/model/view";
import { useBestChain } from "./line-up";

/** The key of the place that was last touched, and whether it is being dragged. */
type Grip = { key: string; dragged: boolean };

export type Arrangement = {
  /** Those that take up room, in order. */
  places: Place[];
  /** The most that there have been in this round. */
  peak: number;
  /** Whether "Line up my train" is on. */
  following: boolean;
  /** What is lined up, once that is known. */
  line: Place[] | undefined;
  sortedBy: Order["sortedBy"];
  /** The hand's handlers write to it, which redraws nothing. */
  grip: Grip;
  /** Moves one place to where another is. */
  move: (key: string, target: string) => void;
  /** Moves it likewise, and turns it or its neighbors if that makes a link. */
  drop: (key: string, target: string) => void;
  /** Turns a domino end for end. */
  flip: (key: string) => void;
  /** By number, and the next time by what each domino costs. */
  sort: () => void;
  toggleLineUp: () => void;
};

/** `note` is the last one read or written, so that a different one must have come from elsewhere. */
type Memory = { order: Order; grip: Grip; note?: Note };

// After your own move, the line-up waits this long for the finger to go.
const AFTER_MOVE_MS = 700;

const hands = new Notebook("hands");

export function useArrangement(view: View, connected: boolean): Arrangement {
  const name = `${view.id}/${view.seat}`;
  const memory = useMemo(
    (): Memory => ({ order: NO_ORDER, grip: { key: "", dragged: false } }),
    [name, view.round],
  );
  const [, redraw] = useState({});
  const following = useSettings().lineUp && view.allowed.aids;
  const bestChain = useBestChain(view, following && connected);
  const settled = useSettled(view.seq, AFTER_MOVE_MS);
  useNotebook(hands);

  // The order is brought up to date while rendering, so that no frame shows it with the wrong hand.
  const stored = hands.read(name);
  const note = isNoteFor(view.round, stored) ? stored : undefined;
  if (note && note !== memory.note) {
    memory.note = note;
    memory.order = restored(memory.order, note.order);
  }
  const { grip } = memory;
  memory.order = followed(memory.order, view, {
    touched: grip.key,
    dragging: grip.dragged,
    settled,
    liningUp: following,
    bestChain,
  });

  const order = written(memory.order);
  useLayoutEffect(() => {
    if (!memory.order.arranged || note?.order === order) return;
    memory.note = { round: view.round, order };
    hands.write(name, memory.note);
  }, [order]);

  function rearrange(places: Place[], sortedBy?: SortBy) {
    // Whoever changes the chain has taken over from the line-up.
    if (breaksLine(memory.order, places)) changeSettings({ lineUp: false });
    memory.order = rearranged(memory.order, places, sortedBy);
    redraw({});
  }

  function rearrangeAndTell(key: string, places: Place[]) {
    rearrange(places);
    say(whereItLies(places, key));
  }

  const places = showing(memory.order.places);
  return {
    places,
    peak: memory.order.peak,
    following,
    line: memory.order.chain && lineFrom(places, yourEnd(view)),
    sortedBy: memory.order.sortedBy,
    grip,
    move: (key, target) => rearrangeAndTell(key, moved(memory.order.places, key, target)),
    drop: (key, target) =>
      rearrangeAndTell(key, coupled(moved(memory.order.places, key, target), key)),
    flip: (key) => rearrangeAndTell(key, flipped(memory.order.places, key)),
    sort() {
      const by = memory.order.sortedBy === "number" ? "weight" : "number";
      changeSettings({ lineUp: false });
      rearrange(sorted(memory.order.places, by, view.options), by);
      say(howItIsSorted(view, by));
    },
    toggleLineUp() {
      if (view.allowed.aids) changeSettings({ lineUp: !following });
    },
  };
}

/** The player's own arrangement of the hand, which follows the game and outlasts reloads. */

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useSettled } from "@/browser/hooks";
import { Notebook, useNotebook } from "@/browser/notebook";
import { changeSettings, useSettings } from "@/browser/settings";
import { say } from "@/components/speech/speech";
import type { Place } from "@/model/hand/places";
import {
  chainFirst,
  coupled,
  faceOf,
  lineFrom,
  linked,
  moved,
  recalled,
  showing,
  sorted,
  turnedRound,
  withHand,
} from "@/model/hand/places";
import { lastMove } from "@/model/notation/moves";
import type { View } from "@/model/view";
import { dominoLabel } from "@/model/wording/names";
import { useBestChain } from "./line-up";

export type Arrangement = {
  /** Those that take up room, in order. */
  places: Place[];
  /** The most that there have been in this round. */
  peak: number;
  /** Whether "Line up my train" is on. */
  following: boolean;
  /** What is lined up, once that is known. */
  line: Place[] | undefined;
  sortedBy: "number" | "pips" | "";
  /** The place last touched. The hand writes to it. */
  grip: { key: string; dragged: boolean };
  move: (key: string, target: string, dropped?: boolean) => void;
  turnRound: (key: string) => void;
  /** By number, and the next time by pips. */
  sort: () => void;
  toggleLineUp: () => void;
};

// After your own move, the line-up waits until the finger has gone.
const AFTER_MOVE_MS = 700;

const hands = new Notebook("hands");

const blankMemory = () => ({
  places: [] as Place[],
  peak: 0,
  sortedBy: "" as Arrangement["sortedBy"],
  grip: { key: "", dragged: false },
  /** Whether the order is other than the one in which the dominoes came. */
  arranged: false,
  note: undefined as unknown,
  chain: undefined as string[] | undefined,
});

export function useArrangement(view: View, connected: boolean): Arrangement {
  const name = `${view.id}/${view.seat}`;
  const memory = useMemo(blankMemory, [name, view.round]);
  const [, redraw] = useState({});
  const following = useSettings().lineUp && view.allowed.aids;
  const chain = useBestChain(view, following && connected);
  const justMoved = lastMove(view)?.seat === view.seat;
  const rested = useSettled(view.seq, AFTER_MOVE_MS) && view.to_move !== view.seat;
  useNotebook(hands);

  const note = hands.read(name);
  if (note !== memory.note && note?.round === view.round && typeof note.order === "string")
    Object.assign(memory, {
      note,
      places: recalled(note.order.split(" ")),
      arranged: true,
      chain: undefined,
    });
  memory.places = withHand(memory.places, view.hand, memory.grip.key, justMoved);
  if (justMoved && lastMove(view)?.taking.length) memory.arranged = true;
  const undisturbed = !memory.grip.dragged && (!memory.chain || !justMoved || rested);
  if (!following) {
    memory.chain = undefined;
    for (const place of memory.places) place.lined = false;
  } else if (chain && chain !== memory.chain && undisturbed)
    Object.assign(memory, {
      chain,
      places: chainFirst(memory.places, chain),
      arranged: true,
      sortedBy: "",
    });
  const places = showing(memory.places);
  memory.peak = Math.max(memory.peak, places.length);

  const order = memory.places.map(faceOf).join(" ");
  useLayoutEffect(() => {
    if (!memory.arranged || (note?.round === view.round && note.order === order)) return;
    memory.note = { round: view.round, order };
    hands.write(name, memory.note);
  }, [order]);

  function rearrange(next: Place[], sortedBy: Arrangement["sortedBy"] = ""): void {
    const line = memory.places.filter((place) => place.lined);
    // Whoever changes the chain has taken over from the line-up.
    if (line.some((place, index) => faceOf(place) !== faceOf(next[index])))
      changeSettings({ lineUp: false });
    Object.assign(memory, { places: next, arranged: true, sortedBy });
    redraw({});
  }

  function sayWhere(key: string) {
    const held = memory.places.filter(({ gone }) => !gone);
    const at = held.findIndex((place) => place.key === key);
    const links = [at - 1, at].filter((left) => linked(held[left], held[left + 1])).length;
    const linking = ["", ", linked", ", linked on both sides"][links];
    say(`${dominoLabel(faceOf(held[at]))}, place ${at + 1} of ${held.length}${linking}.`);
  }

  return {
    places,
    peak: memory.peak,
    following,
    line: memory.chain && lineFrom(places, view.trains[view.seat].end),
    sortedBy: memory.sortedBy,
    grip: memory.grip,
    move(key, target, dropped) {
      const next = moved(memory.places, key, target);
      rearrange(dropped ? coupled(next, key) : next);
      sayWhere(key);
    },
    turnRound(key) {
      rearrange(turnedRound(memory.places, key));
      sayWhere(key);
    },
    sort() {
      const by = memory.sortedBy === "number" ? "pips" : "number";
      changeSettings({ lineUp: false });
      rearrange(sorted(memory.places, by), by);
      say(`Sorted by ${by}.`);
    },
    toggleLineUp: () => view.allowed.aids && changeSettings({ lineUp: !following }),
  };
}

/** What the player has open: a sheet over the table, a panel beside it, or a task in the dock. */

import { useLayoutEffect, useState } from "preact/hooks";
import { lastMove, momentOf } from "@/model/notation/moves";
import type { PanelName, SheetName, Task } from "@/model/turn/opened";
import type { Turn } from "@/model/turn/turn";
import type { View } from "@/model/view";

export type Opened = ReturnType<typeof useOpened>;

/** @param small Whether a panel covers the hand. */
export function useOpened(view: View, turn: Turn, small: boolean) {
  const [sheet, openSheet] = useState<SheetName | "">("");
  const [panel, setPanel] = useState<PanelName | "">("");
  const [task, setTask] = useState<Task | "">("");
  const [pointed, point] = useState(-1);

  useLayoutEffect(() => {
    const moved = lastMove(view)?.seat === view.seat;
    // On a phone the Oracle covers the hand, so it makes way again once you have moved.
    if (small && (view.result || (moved && panel === "oracle"))) setPanel("");
    if (view.result || (moved && task === "taking back")) setTask("");
    if (moved || pointed >= view.moves.length) point(-1);
  }, [momentOf(view)]);
  useLayoutEffect(() => {
    setTask("");
    setPanel((open) =>
      open === "oracle" && view.seats.filter(({ bot }) => !bot).length > 1 ? "" : open,
    );
  }, [view.seat]);
  // A domino that is picked up, by hand or in the Oracle's panel, ends whatever else was going on.
  useLayoutEffect(() => {
    if (!turn.chosen) return;
    setTask("");
    point(-1);
  }, [turn.chosen]);

  function showPanel(next: typeof panel) {
    if (turn.previewed) turn.putBack();
    point(-1);
    setPanel(next);
  }

  function begin(next: typeof task) {
    turn.putBack();
    setTask(next);
  }

  return {
    sheet,
    openSheet,
    panel,
    task,
    /** The move in the log that is shown on the table, or -1. */
    pointed,
    point,
    togglePanel: (name: typeof panel) => showPanel(name === panel ? "" : name),
    arrange: () => begin("arranging"),
    endTask: () => setTask(""),
    /** The first time, it asks, as the game is then marked for good. */
    takeBack() {
      if (!view.can_take_back) return;
      if (!view.assisted && task !== "taking back") return begin("taking back");
      setTask("");
      turn.undo();
    },
    escape() {
      if (turn.chosen || turn.explained || task) begin("");
      else showPanel("");
    },
  };
}

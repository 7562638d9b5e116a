/** What the player has open: a sheet over the table, a panel beside it, or a task in the dock. */

import { useLayoutEffect, useState } from "../ui.js";
import { lastMove, momentOf } from "./moves.js";

/** @import { View } from "../types.js" */
/** @import { Turn } from "./turn.js" */
/** @typedef {ReturnType<typeof useDesk>} Desk */

/**
 * @param {View} view
 * @param {Turn} turn
 * @param {boolean} small Whether a panel covers the hand.
 */
export function useDesk(view, turn, small) {
  const [sheet, openSheet] = useState("");
  const [panel, setPanel] = useState(/** @type {"oracle" | "log" | ""} */ (""));
  const [task, setTask] = useState(/** @type {"arranging" | "taking back" | ""} */ (""));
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

  /** @param {typeof panel} next */
  function showPanel(next) {
    if (turn.previewed) turn.putBack();
    point(-1);
    setPanel(next);
  }

  /** @param {typeof task} next */
  function begin(next) {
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
    /** @param {typeof panel} name */
    togglePanel: (name) => showPanel(name === panel ? "" : name),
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

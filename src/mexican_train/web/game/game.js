/** Connects to a table, and chooses the screen that fits its state. */

import { follow } from "../net/live.js";
import { justOpened } from "../net/new-game.js";
import { html, useLayoutEffect, useMemo, useModule, useState } from "../ui.js";
import { Pacer } from "./pacer.js";
import { Playing } from "./playing.js";

/** @import { Refusal } from "../net/api.js" */
/** @import { View } from "../types.js" */

// A table's log starts with its opening, and the first deal comes next.
const FIRST_DEAL = 1;

/** @param {{id: string}} props */
export function Game({ id }) {
  const [view, setView] = useState(/** @type {View | null} */ (null));
  const [linked, setLinked] = useState(true);
  const [refusal, setRefusal] = useState(/** @type {Refusal | null} */ (null));
  const pacer = useMemo(() => new Pacer(setView), []);

  useLayoutEffect(() => {
    if (refusal) return;
    const fresh = justOpened.delete(id);
    const stop = follow(id, fresh ? FIRST_DEAL : undefined, {
      onView: (next) => pacer.offer(next, fresh),
      onLink: setLinked,
      onRefusal: setRefusal,
    });
    return () => {
      stop();
      pacer.stop();
    };
  }, [refusal]);

  const unstarted = view?.station_placer === null;
  const waiting = useModule(refusal || unstarted ? "/web/screens/waiting.js" : undefined);
  if (refusal)
    return (
      waiting &&
      html`<${waiting.NoSeat} id=${id} refusal=${refusal} onSeated=${() => setRefusal(null)} />`
    );
  if (!view) {
    const text = linked ? "Finding your table…" : "The game can't be reached. Trying again…";
    return html`<main class="page"><p class="lead arriving" role="status">${text}</p></main>`;
  }
  if (unstarted) return waiting && html`<${waiting.WaitingForGuests} view=${view} />`;
  return html`<${Playing} view=${view} linked=${linked} onView=${(/** @type {View} */ next) => pacer.offer(next)} />`;
}

/** A table as the page shows it: its views at a human pace, with who is there and what they say. */

import { follow } from "../net/live.js";
import { justOpened } from "../net/new-game.js";
import { useEffect, useLayoutEffect, useMemo, useState } from "../ui.js";
import { Pacer } from "./pacer.js";
import { noteSeal } from "./seals-seen.js";

/** @import { Refusal } from "../net/api.js" */
/** @import { Greeting } from "../net/live.js" */
/** @import { Company, Said, View } from "../types.js" */
/** @typedef {{view: View, linked: boolean, onView: (view: View) => void}} Followed */

// A table's log starts with its opening, and the first deal comes next.
const FIRST_DEAL = 1;
const PHRASE_MS = 6000;
// Somebody who only reloads their page isn't worth reporting.
const AWAY_MS = 2500;

/** @type {(id: string, greeting?: Greeting) => Omit<Followed, "view"> & {view: View | null, refusal: Refusal | null}} */
export function useTable(id, greeting = {}) {
  const [paced, setPaced] = useState(/** @type {View | null} */ (null));
  const [company, setCompany] = useState(/** @type {Company | null} */ (null));
  const [said, setSaid] = useState(/** @type {Said[]} */ ([]));
  const [linked, setLinked] = useState(true);
  const [refusal, setRefusal] = useState(/** @type {Refusal | null} */ (null));
  const pacer = useMemo(() => new Pacer(setPaced), []);
  const away = useLongAway(company?.away ?? []);

  useLayoutEffect(() => {
    const fresh = justOpened.delete(id);
    const stop = follow(
      id,
      { ...greeting, since: fresh ? FIRST_DEAL : undefined },
      {
        onFrame({ view, company, said }) {
          if (view) noteSeal(view);
          if (view) pacer.offer(view, fresh);
          if (company) setCompany(company);
          if (!said) return;
          setSaid((all) => [said, ...all]);
          setTimeout(() => setSaid((all) => all.filter((other) => other !== said)), PHRASE_MS);
        },
        onLink: setLinked,
        onRefusal: setRefusal,
      },
    );
    return () => {
      stop();
      pacer.stop();
    };
  }, []);

  const view = useMemo(() => {
    if (!paced || !company) return null;
    const seats = paced.seats.map((sitter, seat) => ({
      ...sitter,
      away: away.includes(seat),
      says: said.find((saying) => saying.seat === seat)?.phrase,
    }));
    // In the lobby, a new order of seats comes a moment before the company that goes with it.
    const yours = company.yours.length === 1 && paced.seat !== null ? [paced.seat] : company.yours;
    return { ...paced, seats, yours, family: company.family };
  }, [paced, company?.yours.join(), company?.family, away.join(), said]);
  return { view, linked, refusal, onView: (next) => pacer.offer(next) };
}

/** @param {number[]} away */
function useLongAway(away) {
  const [earlier, setEarlier] = useState(/** @type {number[]} */ ([]));
  useEffect(() => {
    setEarlier((seats) => seats.filter((seat) => away.includes(seat)));
    const timer = setTimeout(() => setEarlier(away), AWAY_MS);
    return () => clearTimeout(timer);
  }, [away.join()]);
  return away.filter((seat) => earlier.includes(seat));
}

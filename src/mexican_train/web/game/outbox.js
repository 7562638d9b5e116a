/** Sends one request at a time. One that doesn't get through is kept, and sent again. */

import { Refusal } from "../net/api.js";
import { useEffect, useRequest, useState } from "../ui.js";

/** @import { View } from "../types.js" */

const RETRY_MS = 1500;
const STALE = 409;

/** @typedef {{moment: string, move: string, request: () => Promise<void>, stuck: boolean}} Parcel */

/**
 * Each request names the table's `seq`, so sending one twice can't make two moves.
 * @param {string} moment A request is dropped once the table has moved on from this.
 * @param {boolean} linked
 * @param {(message: string) => void} onRefusal
 */
export function useOutbox(moment, linked, onRefusal) {
  const [latest, setLatest] = useState(/** @type {Parcel | null} */ (null));
  const parcel = latest?.moment === moment ? latest : null;
  const { run } = useRequest();

  /** @param {Parcel} next */
  const post = (next) =>
    run(async () => {
      setLatest(next);
      try {
        await next.request();
        setLatest(null);
      } catch (error) {
        const status = error instanceof Refusal ? error.status : 0;
        const lost = status === 0 || status > 500;
        setLatest(lost ? { ...next, stuck: true } : null);
        // If it is stale, another tab has made the move, and its view is already on the way.
        if (!lost && status !== STALE) onRefusal(/** @type {Error} */ (error).message);
      }
    });

  useEffect(() => {
    if (!parcel?.stuck || !linked) return;
    const timer = setTimeout(() => post(parcel), RETRY_MS);
    return () => clearTimeout(timer);
  }, [parcel, linked]);

  return {
    sent: parcel?.move ?? "",
    stuck: Boolean(parcel?.stuck),
    /** @type {(request: () => Promise<void>, move?: string) => void} */
    send: (request, move = "") => post({ moment, move, request, stuck: false }),
  };
}

/** @param {View} view A move is noted in the browser until it is answered, so that it outlasts the page. */
const keyOf = ({ id }) => `mexican-train/unsent/${id}`;

/** @type {(view: View, move?: string) => void} With no move, the note is removed. */
export function noteUnsent(view, move) {
  try {
    if (move) localStorage.setItem(keyOf(view), `${view.seq} ${move}`);
    else localStorage.removeItem(keyOf(view));
  } catch {}
}

/** @param {View} view The noted move, if the table still waits where it was made. */
export function unsentMove(view) {
  try {
    const noted = localStorage.getItem(keyOf(view));
    return view.legal.find((move) => noted === `${view.seq} ${move}`);
  } catch {
    return undefined;
  }
}

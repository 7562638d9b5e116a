/** Sends one request at a time. One that doesn't get through is kept, and sent again. */

import { useEffect, useState } from "preact/hooks";
import { Refusal } from "@/api/client";
import { useRequest } from "@/browser/hooks";
import type { View } from "@/model/view";

const RETRY_MS = 1500;
const STALE = 409;

export type Parcel = { moment: string; move: string; request: () => Promise<void>; stuck: boolean };

/**
 * Each request names the table's `seq`, so sending one twice can't make two moves.
 * @param moment A request is dropped once the table has moved on from this.
 */
export function useOutbox(moment: string, linked: boolean, onRefusal: (message: string) => void) {
  const [latest, setLatest] = useState<Parcel | null>(null);
  const parcel = latest?.moment === moment ? latest : null;
  const { run } = useRequest();

  const post = (next: Parcel) =>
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
        if (!lost && status !== STALE) onRefusal((error as Error).message);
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
    send: (request: () => Promise<void>, move = ""): void =>
      post({ moment, move, request, stuck: false }),
  };
}

/** A move is noted in the browser until it is answered, so that it outlasts the page. */
const keyOf = ({ id }: View) => `mexican-train/unsent/${id}`;

/** With no move, the note is removed. */
export function noteUnsent(view: View, move?: string): void {
  try {
    if (move) localStorage.setItem(keyOf(view), `${view.seq} ${move}`);
    else localStorage.removeItem(keyOf(view));
  } catch {}
}

/** The noted move, if the table still waits where it was made. */
export function unsentMove(view: View) {
  try {
    const noted = localStorage.getItem(keyOf(view));
    return view.legal.find((move) => noted === `${view.seq} ${move}`);
  } catch {
    return undefined;
  }
}

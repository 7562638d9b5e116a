/** A move is noted in the browser until it is answered, so that it outlasts the page. */

import type { View } from "@/model/view";

const keyOf = ({ id }: View) => `mexican-train/unsent/${id}`;

/** With no move, the note is removed. */
export function noteUnsent(view: View, move?: string) {
  try {
    if (move) localStorage.setItem(keyOf(view), `${view.seq} ${move}`);
    else localStorage.removeItem(keyOf(view));
  } catch {
    // A browser may refuse storage. The move is then kept only while the page is open.
  }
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

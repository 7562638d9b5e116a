/** A chain opening stays a draft, which nobody else sees, until its player is done. */

import type { DraftView } from "@/api/types";
import { readMove } from "@/model/notation/moves";
import type { View } from "@/model/view";

/** The table with the draft on it. It has a `draft` for as long as one may be laid. */
export function withDraft(view: View, draft: DraftView | null): View {
  const opening = view.options.opening === "chain" && view.phase !== "ordinary";
  const canLay = view.legal.some((text) => readMove(text).domino);
  if (!opening || !canLay) return view;
  if (!draft?.moves.length) return { ...view, draft: [] };
  return {
    ...view,
    draft: draft.moves,
    phase: "chaining",
    hand: draft.hand,
    hand_sizes: view.hand_sizes.map((size, seat) =>
      seat === view.seat ? draft.hand.length : size,
    ),
    // The turn isn't over until its player says so, so no train opens or closes yet.
    trains: view.trains.map((train, index) => {
      const { tiles, end, locomotive } = draft.trains[index];
      return { ...train, tiles, end, locomotive };
    }),
    moves: [...view.moves, ...draft.moves],
    legal: draft.legal,
  };
}

/** Whether the move goes into the draft, and not to the table. */
export const isDrafted = (view: View, move: string) => Boolean(view.draft && readMove(move).domino);

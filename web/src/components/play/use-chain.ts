/** A chain opening. It stays a draft, which nobody else sees, until its player is done. */

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { bestChain, layChain, tryChain } from "@/api/chain";
import type { DraftView } from "@/api/types";
import { momentOf, readMove } from "@/model/notation/moves";
import type { View } from "@/model/view";

export type Chain = {
  /** The table with the draft on it. It has a `draft` while one may be laid. */
  view: View;
  add: (move: string) => Promise<void>;
  takeBack: () => Promise<void>;
  suggest: () => Promise<void>;
  finish: () => Promise<View>;
};

export function useChain(view: View): Chain {
  const [state, setState] = useState<{ moment: string; draft: DraftView } | null>(null);
  const moment = momentOf(view);
  const draft = state?.moment === moment ? state.draft : null;
  const moves = draft?.moves ?? [];
  const keep = (next: DraftView) => setState({ moment, draft: next });
  // A take-back can bring the same moment round again.
  useLayoutEffect(() => setState(null), [moment]);
  return {
    view: useMemo(() => withDraft(view, draft), [view, draft]),
    add: (move) => tryChain(view, [...moves, move]).then(keep),
    takeBack: () => tryChain(view, moves.slice(0, -1)).then(keep),
    suggest: () => bestChain(view).then(keep),
    finish: () => layChain(view, moves),
  };
}

function withDraft(view: View, draft: DraftView | null): View {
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

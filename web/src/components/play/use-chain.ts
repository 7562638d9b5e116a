/** Keeps the draft of a chain opening, which the server checks at each change. */

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { bestChain, layChain, tryChain } from "@/api/chain";
import type { DraftView, LiveView } from "@/api/types";
import { momentOf } from "@/model/notation/moves";
import { withDraft } from "@/model/turn/draft";
import type { View } from "@/model/view";

export type Chain = {
  /** The table with the draft on it. */
  view: View;
  add: (move: string) => Promise<void>;
  shorten: () => Promise<void>;
  suggest: () => Promise<void>;
  finish: () => Promise<LiveView>;
};

export function useChain(view: View): Chain {
  const [state, setState] = useState<{ moment: string; draft: DraftView } | null>(null);
  const moment = momentOf(view);
  const draft = state?.moment === moment ? state.draft : null;
  const moves = draft?.moves ?? [];
  const keep = (next: DraftView) => setState({ moment, draft: next });
  // Undo can return the table to this moment, and the old draft must not return with it.
  useLayoutEffect(() => setState(null), [moment]);
  return {
    view: useMemo(() => withDraft(view, draft), [view, draft]),
    add: (move) => tryChain(view, [...moves, move]).then(keep),
    shorten: () => tryChain(view, moves.slice(0, -1)).then(keep),
    suggest: () => bestChain(view).then(keep),
    finish: () => layChain(view, moves),
  };
}

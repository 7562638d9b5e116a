/** A chain opening. It stays a draft, which nobody else sees, until its player is done. */

import { bestChain, layChain, tryChain } from "../net/chain.js";
import { useLayoutEffect, useMemo, useState } from "../ui.js";
import { momentOf, readMove } from "./moves.js";

/** @import { Draft, View } from "../types.js" */

/**
 * @typedef {object} Chain
 * @property {View} view The table with the draft on it. It has a `draft` while one may be laid.
 * @property {(move: string) => Promise<void>} add
 * @property {() => Promise<void>} takeBack
 * @property {() => Promise<void>} suggest
 * @property {() => Promise<View>} finish
 */

/** @type {(view: View) => Chain} */
export function useChain(view) {
  const [state, setState] = useState(/** @type {{moment: string, draft: Draft} | null} */ (null));
  const moment = momentOf(view);
  const draft = state?.moment === moment ? state.draft : null;
  const moves = draft?.moves ?? [];
  /** @param {Draft} next */
  const keep = (next) => setState({ moment, draft: next });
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

/** @type {(view: View, draft: Draft | null) => View} */
function withDraft(view, draft) {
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

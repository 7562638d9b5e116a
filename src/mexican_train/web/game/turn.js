/** What the player is in the middle of doing. It is forgotten whenever the table or the link changes. */

import { makeMove, Refusal, ready } from "../net/api.js";
import { useRequest, useState } from "../ui.js";
import { playsOf, readMove } from "./moves.js";
import { nudgeFor, whyNot } from "./words.js";

/** @import { View } from "../types.js" */
/** @import { Move } from "./moves.js" */

/**
 * @typedef {object} Turn
 * @property {string} chosen The domino lifted from the hand, or "".
 * @property {Move[]} offers Where it may go. Each is a gold tag and a button.
 * @property {string} previewed The Oracle's move that is being shown, or "".
 * @property {string} remark An answer to the last tap.
 * @property {(domino: string) => void} tap
 * @property {() => void} nudge Answers a tap on an end or a boneyard that is not the move.
 * @property {(move: string) => void} preview
 * @property {(move: string) => void} play
 * @property {() => void} beReady
 */

const NOTHING = { chosen: "", previewed: "", remark: "" };
const STALE = 409;

/**
 * @param {View} view
 * @param {boolean} linked
 * @param {(view: View) => void} onView
 * @returns {Turn}
 */
export function useTurn(view, linked, onView) {
  const [state, setState] = useState({ ...NOTHING, view, linked });
  const { chosen, previewed, remark } =
    state.view === view && state.linked === linked ? state : NOTHING;
  const { run } = useRequest();

  /** @param {Partial<typeof NOTHING>} change */
  const set = (change) => setState({ ...NOTHING, ...change, view, linked });

  /** @param {() => Promise<View>} request */
  const send = (request) =>
    run(() =>
      request().then(onView, (error) => {
        // Another tab has made the move, and its view is already on the way.
        if (!(error instanceof Refusal && error.status === STALE)) set({ remark: error.message });
      }),
    );

  /** @param {string} move */
  const play = (move) => send(() => makeMove(view, move));

  /** @param {string} domino */
  function tap(domino) {
    const plays = playsOf(view, domino);
    if (plays.length === 1) play(plays[0].text);
    else if (plays.length) set({ chosen: domino === chosen ? "" : domino });
    else set({ remark: whyNot(view, domino) });
  }

  return {
    chosen,
    previewed,
    remark,
    offers: chosen
      ? playsOf(view, chosen).filter(({ text }) => !previewed || text === previewed)
      : [],
    tap,
    nudge: () => set({ chosen, previewed, remark: nudgeFor(view, chosen) }),
    play,
    preview: (move) =>
      set(move === previewed ? {} : { chosen: readMove(move).domino, previewed: move }),
    beReady: () => send(() => ready(view)),
  };
}

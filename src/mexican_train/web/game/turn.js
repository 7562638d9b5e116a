/** What the player is in the middle of doing. It is forgotten whenever the table or the link changes. */

import { makeMove, Refusal, ready } from "../net/api.js";
import { isWord } from "../parts/word-dominoes.js";
import { useRequest, useState } from "../ui.js";
import { playsOf, readMove } from "./moves.js";
import { nudgeFor, whyNot } from "./reasons.js";

/** @import { View } from "../types.js" */
/** @import { Chain } from "./chain.js" */
/** @import { Move } from "./moves.js" */

/**
 * @typedef {object} Turn
 * @property {string} chosen The domino lifted from the hand, or "".
 * @property {string} target The train or player picked for it, while more is still to choose.
 * @property {string} explained The word domino that was last tapped, or "".
 * @property {Move[]} offers A play for each train that it may go on. Each is a gold tag and a button.
 * @property {Move[]} details The plays left once the target is picked: Wild's numbers or Trade's gifts.
 * @property {string} previewed The move that is being shown before it is made, or "".
 * @property {boolean} carried Whether the chosen domino is being dragged over the table.
 * @property {string} over The train on which it would land, or "".
 * @property {string} remark An answer to the last tap.
 * @property {(domino: string) => void} tap
 * @property {(offer: Move) => void} accept
 * @property {() => void} putBack
 * @property {(train?: string) => void} nudge Answers a tap on an end or a boneyard that is not the move.
 * @property {(move: string) => void} preview
 * @property {(move: string) => void} play
 * @property {() => void} takeBack
 * @property {() => void} suggestChain
 * @property {() => void} finishChain
 * @property {() => void} beReady
 */

const NOTHING = {
  chosen: "",
  target: "",
  explained: "",
  previewed: "",
  remark: "",
  carried: false,
  over: "",
};
const STALE = 409;

const ignore = () => {};
/** @type {Turn} For a table that is only looked at. */
export const IDLE = {
  ...NOTHING,
  offers: [],
  details: [],
  tap: ignore,
  accept: ignore,
  putBack: ignore,
  nudge: ignore,
  preview: ignore,
  play: ignore,
  takeBack: ignore,
  suggestChain: ignore,
  finishChain: ignore,
  beReady: ignore,
};

/** @param {Move} move Whether its train alone leaves something still to choose. */
const hasDetail = ({ domino, laid, giving }) => Boolean(giving || (domino === "wild" && laid));

/** @param {Move[]} plays */
const onePerTrain = (plays) => [
  ...new Map(plays.filter(({ train }) => train).map((move) => [move.train, move])).values(),
];

/**
 * @param {Chain} chain
 * @param {boolean} linked
 * @param {(view: View) => void} onView
 * @returns {Turn}
 */
export function useTurn(chain, linked, onView) {
  const { view } = chain;
  const [state, setState] = useState({ ...NOTHING, view, linked });
  const { chosen, target, explained, previewed, remark } =
    state.view === view && state.linked === linked ? state : NOTHING;
  const { run } = useRequest();
  const plays = chosen ? playsOf(view, chosen) : [];
  const details = target ? plays.filter(({ train }) => train === target) : [];
  const shown = plays.filter(({ text }) => !previewed || text === previewed);

  /** @param {Partial<typeof NOTHING>} change */
  const set = (change) => setState({ ...NOTHING, ...change, view, linked });

  /** @param {() => Promise<void>} request */
  const send = (request) =>
    run(() =>
      request().catch((error) => {
        // Another tab has made the move, and its view is already on the way.
        if (!(error instanceof Refusal && error.status === STALE)) set({ remark: error.message });
      }),
    );

  /** @param {string} move */
  const play = (move) =>
    send(() =>
      view.draft && readMove(move).domino ? chain.add(move) : makeMove(view, move).then(onView),
    );

  /** @param {string} domino A word is never played by its first tap, which explains it. */
  function tap(domino) {
    const gift = details.find(({ giving }) => giving === domino);
    const uses = playsOf(view, domino);
    const word = isWord(domino) ? domino : "";
    const [first, second] = onePerTrain(uses);
    if (gift)
      set({ chosen, target, explained, previewed: gift.text === previewed ? "" : gift.text });
    else if (domino === chosen) set({});
    else if (!uses.length) set({ remark: whyNot(view, domino), explained: word });
    else if (uses.length === 1 && !word) play(uses[0].text);
    else if (!first) set({ chosen: domino, explained: word, previewed: uses[0].text });
    else
      set({
        chosen: domino,
        explained: word,
        target: !second && hasDetail(first) ? first.train : "",
      });
  }

  /** @param {string} move */
  function preview(move) {
    const { domino, train, giving } = readMove(move);
    set(move === previewed ? {} : { chosen: domino, target: giving && train, previewed: move });
  }

  return {
    ...NOTHING,
    chosen,
    target,
    explained,
    previewed,
    remark,
    offers: target ? [] : onePerTrain(shown),
    details,
    tap,
    accept: (offer) =>
      hasDetail(offer) && !previewed
        ? set({ chosen, explained, target: offer.train })
        : play(offer.text),
    putBack: () => set({}),
    nudge: (train) =>
      set({
        chosen,
        target,
        explained,
        previewed,
        remark: target ? "" : nudgeFor(view, chosen, train),
      }),
    play,
    preview,
    takeBack: () => send(chain.takeBack),
    suggestChain: () => send(chain.suggest),
    finishChain: () => send(() => chain.finish().then(onView)),
    beReady: () => send(() => ready(view).then(onView)),
  };
}

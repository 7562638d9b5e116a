/** What the player is in the middle of doing. It is forgotten whenever the table changes. */

import { makeMove, ready, takeBack } from "../net/api.js";
import { isWord } from "../parts/word-dominoes.js";
import { settings } from "../settings.js";
import { useLayoutEffect, useState } from "../ui.js";
import { momentOf, playsOf, readMove } from "./moves.js";
import { noteUnsent, unsentMove, useOutbox } from "./outbox.js";
import { nudgeFor, whyNot, whyNotThere } from "./reasons.js";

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
 * @property {string} sent The move that is on its way to the server, or "".
 * @property {boolean} stuck Whether a request has failed to get through, and waits to be sent again.
 * @property {(domino: string) => void} tap
 * @property {(domino: string, train: string) => void} carry
 * @property {(domino: string, train: string) => void} drop
 * @property {(move: string) => void} propose Plays it, or asks first if the player wants that.
 * @property {(offer: Move) => void} accept
 * @property {() => void} putBack
 * @property {(train?: string) => void} nudge Answers a tap on an end or a boneyard that is not the move.
 * @property {(move: string) => void} preview
 * @property {(move: string) => void} play
 * @property {() => void} undo Takes back a move that was made.
 * @property {() => void} takeBack Lifts the last domino of a chain that is still a draft.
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

const ignore = () => {};
/** @type {Turn} For a table that is only looked at. */
export const IDLE = {
  ...NOTHING,
  offers: [],
  details: [],
  sent: "",
  stuck: false,
  tap: ignore,
  carry: ignore,
  drop: ignore,
  propose: ignore,
  undo: ignore,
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
 * @param {typeof makeMove} [make]
 * @returns {Turn}
 */
export function useTurn(chain, linked, onView, make = makeMove) {
  const { view } = chain;
  const moment = momentOf(view);
  const [state, setState] = useState({ ...NOTHING, moment });
  const now = state.moment === moment ? state : NOTHING;
  const { chosen, target, explained, previewed } = now;
  const plays = chosen ? playsOf(view, chosen) : [];
  const details = target ? plays.filter(({ train }) => train === target) : [];
  const shown = plays.filter(({ text }) => !previewed || text === previewed);

  /** @param {Partial<typeof NOTHING>} change */
  const set = (change) => setState({ ...NOTHING, ...change, moment });
  const { send, sent, stuck } = useOutbox(moment, linked, (remark) => set({ remark }));

  /** @param {() => Promise<void>} change A draft can come back to an earlier moment, so that is wiped. */
  const redraft = (change) => () => change().then(() => set({}));

  /** @param {string} move */
  async function deliver(move) {
    noteUnsent(view, move);
    const next = await make(view, move);
    noteUnsent(view);
    onView(next);
  }

  /** @param {string} move */
  function play(move) {
    const drafting = view.draft && readMove(move).domino;
    send(drafting ? redraft(() => chain.add(move)) : () => deliver(move), move);
  }

  useLayoutEffect(() => {
    const move = unsentMove(view);
    if (move) play(move);
  }, [moment]);

  /** @param {string} move A draft needs no asking, as it waits for Done. */
  function propose(move) {
    if (!settings.confirm || view.draft || move === previewed) return play(move);
    set({ chosen: readMove(move).domino, explained, previewed: move });
  }

  /** @param {Move} offer */
  function accept(offer) {
    if (!hasDetail(offer) || offer.text === previewed) return propose(offer.text);
    set({ chosen: offer.domino, explained: offer.domino, target: offer.train });
  }

  /** @type {(domino: string, over: string) => void} */
  function carry(domino, over) {
    const uses = playsOf(view, domino);
    if (!uses.length) return set({ carried: true, remark: whyNot(view, domino) });
    set({
      chosen: domino,
      carried: true,
      over: uses.some(({ train }) => train === over) ? over : "",
    });
  }

  /** @type {(domino: string, train: string) => void} One that misses stays lifted, as after a tap. */
  function drop(domino, train) {
    const uses = playsOf(view, domino);
    const offer = uses.find((move) => move.train === train && train);
    const word = isWord(domino) ? domino : "";
    if (!uses.length) return set({ remark: whyNot(view, domino) });
    if (!uses[0].train) return set({ chosen: domino, explained: word, previewed: uses[0].text });
    set({
      chosen: domino,
      explained: offer ? "" : word,
      remark: train && !offer ? whyNotThere(view, domino, train) : "",
    });
    if (offer) accept(offer);
  }

  /** @param {View} next */
  function undone(next) {
    setState({ ...NOTHING, remark: "You took it back.", moment: momentOf(next) });
    onView(next);
  }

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
    else if (uses.length === 1 && !word) propose(uses[0].text);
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
    ...now,
    offers: target ? [] : onePerTrain(shown),
    details,
    sent,
    stuck,
    tap,
    carry,
    drop,
    accept,
    propose,
    putBack: () => set({}),
    nudge: (train) => set({ ...now, remark: target ? "" : nudgeFor(view, chosen, train) }),
    play,
    preview,
    // It names no `seq`, so it is never sent twice.
    undo: () => send(() => takeBack(view).then(undone, ({ message }) => set({ remark: message }))),
    takeBack: () => send(redraft(chain.takeBack)),
    suggestChain: () => send(redraft(chain.suggest)),
    finishChain: () => send(() => chain.finish().then(onView)),
    beReady: () => send(() => ready(view).then(onView)),
  };
}

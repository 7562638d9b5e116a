/** What the player is in the middle of doing. It is forgotten whenever the table changes. */

import { useLayoutEffect, useState } from "preact/hooks";
import { makeMove, ready, takeBack } from "@/api/tables";
import { settings } from "@/browser/settings";
import { isWord } from "@/model/notation/dominoes";
import type { Move } from "@/model/notation/moves";
import { momentOf, playsOf, readMove } from "@/model/notation/moves";
import type { Turn } from "@/model/turn/turn";
import type { View } from "@/model/view";
import { nudgeFor, whyNot, whyNotThere } from "@/model/wording/reasons";
import type { Chain } from "./use-chain";
import { noteUnsent, unsentMove, useOutbox } from "./use-outbox";

const NOTHING = {
  chosen: "",
  target: "",
  explained: "",
  previewed: "",
  remark: "",
  carried: false,
  over: "",
};

/** Whether its train alone leaves something still to choose. */
const hasDetail = ({ domino, laid, giving }: Move) =>
  Boolean(giving || (domino === "wild" && laid));

const onePerTrain = (plays: Move[]) => [
  ...new Map(plays.filter(({ train }) => train).map((move) => [move.train, move])).values(),
];

export function useTurn(
  chain: Chain,
  linked: boolean,
  onView: (view: View) => void,
  make: typeof makeMove = makeMove,
): Turn {
  const { view } = chain;
  const moment = momentOf(view);
  const [state, setState] = useState({ ...NOTHING, moment });
  const now = state.moment === moment ? state : NOTHING;
  const { chosen, target, explained, previewed } = now;
  const plays = chosen ? playsOf(view, chosen) : [];
  const details = target ? plays.filter(({ train }) => train === target) : [];
  const shown = plays.filter(({ text }) => !previewed || text === previewed);

  const set = (change: Partial<typeof NOTHING>) => setState({ ...NOTHING, ...change, moment });
  const { send, sent, stuck } = useOutbox(moment, linked, (remark) => set({ remark }));

  /** A draft can come back to an earlier moment, so that is wiped. */
  const redraft = (change: () => Promise<void>) => () => change().then(() => set({}));

  async function deliver(move: string) {
    noteUnsent(view, move);
    const next = await make(view, move);
    noteUnsent(view);
    onView(next);
  }

  function play(move: string) {
    const drafting = view.draft && readMove(move).domino;
    send(drafting ? redraft(() => chain.add(move)) : () => deliver(move), move);
  }

  useLayoutEffect(() => {
    const move = unsentMove(view);
    if (move) play(move);
  }, [moment]);

  /** A draft needs no asking, as it waits for Done. */
  function propose(move: string) {
    if (!settings.confirm || view.draft || move === previewed) return play(move);
    set({ chosen: readMove(move).domino, explained, previewed: move });
  }

  function accept(offer: Move) {
    if (!hasDetail(offer) || offer.text === previewed) return propose(offer.text);
    set({ chosen: offer.domino, explained: offer.domino, target: offer.train });
  }

  function carry(domino: string, over: string): void {
    const uses = playsOf(view, domino);
    if (!uses.length) return set({ carried: true, remark: whyNot(view, domino) });
    set({
      chosen: domino,
      carried: true,
      over: uses.some(({ train }) => train === over) ? over : "",
    });
  }

  /** One that misses stays lifted, as after a tap. */
  function drop(domino: string, train: string): void {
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

  function undone(next: View) {
    setState({ ...NOTHING, remark: "You took it back.", moment: momentOf(next) });
    onView(next);
  }

  /** A word is never played by its first tap, which explains it. */
  function tap(domino: string) {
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

  function preview(move: string) {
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

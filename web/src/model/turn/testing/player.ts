/** What a player can do on the screen, for the tests of the turn. */

import { drawOrPass } from "@/model/notation/moves";
import type { Action } from "@/model/turn/reducer";
import type { Choice } from "@/model/turn/turn";
import type { View } from "@/model/view";

/** The taps on the hand and on the dock's buttons. */
export function tapsOn(view: View, { chosen, offers, details, previewed }: Choice): Action[] {
  const numbers = chosen === "wild" && !previewed ? details : [];
  const button = chosen ? previewed : drawOrPass(view)?.text;
  return [
    ...view.hand.map((domino): Action => ({ kind: "tap", domino })),
    ...offers.map((offer): Action => ({ kind: "accept", offer })),
    ...numbers.map(({ text }): Action => ({ kind: "propose", move: text })),
    ...(button ? [{ kind: "play", move: button } as const] : []),
    { kind: "put back" },
  ];
}

/** The taps, with drags, taps on the table, and picks in the Oracle's panel. */
export function actionsOn(view: View, choice: Choice): Action[] {
  const trains = ["", ...view.trains.map(({ train }) => train)];
  const drags = view.hand.flatMap((domino) =>
    trains.flatMap((train): Action[] => [
      { kind: "carry", domino, train },
      { kind: "drop", domino, train },
    ]),
  );
  const others = [
    ...trains.map((train): Action => ({ kind: "nudge", train: train || undefined })),
    ...view.legal.map((move): Action => ({ kind: "preview", move })),
  ];
  // There are far more drags than taps, so the taps are repeated to be picked as often.
  const taps = tapsOn(view, choice);
  return [...trains.flatMap(() => [...taps, ...taps]), ...drags, ...others];
}

/** Adds a Trade that can be played, as the sample rounds never deal you one. */
export function withTrade(view: View): View {
  const others = view.players.map((_, seat) => seat).filter((seat) => seat !== view.seat);
  const trades = others.flatMap((other) =>
    [...new Set(view.hand)].map((gift) => `${view.seat} plays trade with ${other} giving ${gift}`),
  );
  const plays = drawOrPass(view) ? [] : view.legal;
  return { ...view, hand: [...view.hand, "trade"], legal: [...plays, ...trades] };
}

/** Checks a revealed deal against its seal, and against the round that this page was shown. */

import { sha256 } from "js-sha256";
import type { RoundRecord } from "@/api/types";
import { type Move, readMove } from "@/model/notation/moves";
import type { View } from "@/model/view";

/** The text whose SHA-256 is the seal, as docs/http.md describes it. */
export const sealedText = ({ salt, hands, boneyard }: RoundRecord) =>
  [salt, ...[...hands, boneyard].map((pile) => pile.join(" "))].join("\n");

export const checksOut = (round: RoundRecord, seal: string, view: View): boolean =>
  sha256(sealedText(round)) === seal &&
  sameMoves(round.moves, view.moves) &&
  followsFromDeal(round, view);

/** A seat sees some dominoes only as "?". */
const sameMoves = (revealed: string[], seen: string[]): boolean =>
  revealed.length === seen.length &&
  seen.every((move, index) => {
    const words = revealed[index].split(" ");
    return move.split(" ").every((word, place) => word === "?" || word === words[place]);
  });

/** Whether each domino played or left over came to its hand from this deal, drawn in this order. */
function followsFromDeal(round: RoundRecord, view: View): boolean {
  const hands = round.hands.map((hand) => [...hand]);
  const boneyard = [...round.boneyard];
  let allWereHeld = true;
  const draw = (seat: number) => hands[seat].push(boneyard.shift() ?? "");
  function remove(seat: number, domino: string) {
    const place = hands[seat].indexOf(domino);
    if (place < 0) allWereHeld = false;
    else hands[seat].splice(place, 1);
  }

  view.station_draws.forEach(draw);
  if (view.options.station !== "placed")
    remove(view.station_placer ?? 0, `${view.station}-${view.station}`);
  for (const move of round.moves.map(readMove)) {
    if (move.verb === "draws") draw(move.seat);
    if (move.domino) remove(move.seat, move.domino);
    // They all happen at once, so nobody can pass on a domino that they have just received.
    const handovers = handoversOf(move, hands.length);
    for (const { from, domino } of handovers) remove(from, domino);
    for (const { to, domino } of handovers) hands[to].push(domino);
  }
  const sorted = (piles: string[][]) => JSON.stringify(piles.map((pile) => [...pile].sort()));
  return allWereHeld && sorted(hands) === sorted(view.result?.leftovers ?? []);
}

/** The dominoes that change hands in a Trade or a Derail. */
function handoversOf({ seat, train, giving, taking }: Move, players: number) {
  if (!giving)
    return taking.map((domino, to) => ({ from: (to + players - 1) % players, to, domino }));
  const partner = Number(train);
  return [
    { from: seat, to: partner, domino: giving },
    { from: partner, to: seat, domino: taking[0] },
  ];
}

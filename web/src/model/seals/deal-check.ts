/** Checks a revealed deal against its seal, and against the round that this page was shown. */

import { sha256 } from "js-sha256";
import { readMove } from "@/model/notation/moves";
import type { View } from "@/model/view";

export type Revealed = { salt: string; hands: string[][]; boneyard: string[]; moves: string[] };

export const sealedText = ({ salt, hands, boneyard }: Revealed) =>
  [salt, ...[...hands, boneyard].map((pile) => pile.join(" "))].join("\n");

export const checksOut = (round: Revealed, seal: string, view: View): boolean =>
  sha256(sealedText(round)) === seal && sameMoves(round.moves, view.moves) && explains(round, view);

/** A seat sees some dominoes only as "?". */
const sameMoves = (revealed: string[], seen: string[]): boolean =>
  revealed.length === seen.length &&
  seen.every((move, index) => {
    const words = revealed[index].split(" ");
    return move.split(" ").every((word, place) => word === "?" || word === words[place]);
  });

/**
 * Whether each domino played or left over came to its hand from this deal, drawn in this order.
 */
function explains(round: Revealed, view: View): boolean {
  const hands = round.hands.map((hand) => [...hand]);
  const boneyard = [...round.boneyard];
  let sound = true;
  const draw = (seat: number) => hands[seat].push(boneyard.shift() ?? "");
  function give(seat: number, domino: string): void {
    const place = hands[seat].indexOf(domino);
    sound &&= place >= 0;
    hands[seat].splice(place, 1);
  }

  view.station_draws.forEach(draw);
  if (view.options.station === "found")
    give(view.station_placer ?? 0, `${view.station}-${view.station}`);
  for (const { seat, verb, domino, train, giving, taking } of round.moves.map(readMove)) {
    if (verb === "draws") draw(seat);
    if (domino) give(seat, domino);
    const handovers: [from: number, to: number, domino: string][] = giving
      ? [
          [seat, Number(train), giving],
          [Number(train), seat, taking[0]],
        ]
      : taking.map((taken, to) => [(to + hands.length - 1) % hands.length, to, taken]);
    for (const [from, , handed] of handovers) give(from, handed);
    for (const [, to, handed] of handovers) hands[to].push(handed);
  }
  const written = (piles: string[][]) => JSON.stringify(piles.map((pile) => [...pile].sort()));
  return sound && written(hands) === written(view.result?.leftovers ?? []);
}

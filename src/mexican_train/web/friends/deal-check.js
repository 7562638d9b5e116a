/** Checks a revealed deal against its seal, and against the round that this page was shown. */

import { readMove } from "../game/moves.js";
import { sha256 } from "../vendor/sha256.js";

/** @import { View } from "../types.js" */
/** @typedef {{salt: string, hands: string[][], boneyard: string[], moves: string[]}} Revealed */

/** @param {Revealed} round */
export const sealedText = ({ salt, hands, boneyard }) =>
  [salt, ...[...hands, boneyard].map((pile) => pile.join(" "))].join("\n");

/** @type {(round: Revealed, seal: string, view: View) => boolean} */
export const checksOut = (round, seal, view) =>
  sha256(sealedText(round)) === seal && sameMoves(round.moves, view.moves) && explains(round, view);

/** @type {(revealed: string[], seen: string[]) => boolean} A seat sees some dominoes only as "?". */
const sameMoves = (revealed, seen) =>
  revealed.length === seen.length &&
  seen.every((move, index) => {
    const words = revealed[index].split(" ");
    return move.split(" ").every((word, place) => word === "?" || word === words[place]);
  });

/**
 * Whether each domino played or left over came to its hand from this deal, drawn in this order.
 * @type {(round: Revealed, view: View) => boolean}
 */
function explains(round, view) {
  const hands = round.hands.map((hand) => [...hand]);
  const boneyard = [...round.boneyard];
  let sound = true;
  /** @param {number} seat */
  const draw = (seat) => hands[seat].push(boneyard.shift() ?? "");
  /** @type {(seat: number, domino: string) => void} */
  function give(seat, domino) {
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
    /** @type {[from: number, to: number, domino: string][]} */
    const handovers = giving
      ? [
          [seat, Number(train), giving],
          [Number(train), seat, taking[0]],
        ]
      : taking.map((taken, to) => [(to + hands.length - 1) % hands.length, to, taken]);
    for (const [from, , handed] of handovers) give(from, handed);
    for (const [, to, handed] of handovers) hands[to].push(handed);
  }
  /** @param {string[][]} piles */
  const written = (piles) => JSON.stringify(piles.map((pile) => [...pile].sort()));
  return sound && written(hands) === written(view.result?.leftovers ?? []);
}

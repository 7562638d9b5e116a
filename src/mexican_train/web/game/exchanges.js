/** What Trade and Derail took from you and gave you. It stays until you move again or tap OK. */

import { DominoPicture } from "../parts/domino.js";
import { html } from "../ui.js";
import { readMove } from "./moves.js";
import { dominoLabel, dominoPhrase, nameOf } from "./words.js";

/** @import { View } from "../types.js" */
/** @import { Move } from "./moves.js" */

/**
 * @typedef {object} Exchange
 * @property {string} word
 * @property {string} lost
 * @property {boolean} [chosen] Whether you chose what to lose.
 * @property {string} gained
 * @property {number} to
 * @property {number} from
 */

/** @type {(view: View, read: number) => Exchange[]} Leaves out the first `read` moves. */
export function exchangesOf(view, read) {
  const moves = view.moves.map(readMove);
  /** @type {(verb: string) => number[]} */
  const yours = (verb) =>
    moves.flatMap((move, index) => (move.seat === view.seat && move.verb === verb ? [index] : []));
  // One pass takes no thought, and so is no sign that it has been read. By the second it is stale.
  const from = Math.max(read, yours("plays").at(-1) ?? 0, yours("passes").at(-2) ?? 0);
  return moves.slice(from).flatMap((move) => yourPart(view, move));
}

/** @type {(view: View, move: Move) => Exchange[]} */
function yourPart({ seat, players }, { seat: player, domino: word, train, giving, taking }) {
  if (!taking.length) return [];
  if (!giving) {
    const [to, from] = [1, players.length - 1].map((step) => (seat + step) % players.length);
    return [{ word, lost: taking[to], gained: taking[seat], to, from }];
  }
  const other = Number(train);
  if (player === seat)
    return [{ word, lost: giving, chosen: true, gained: taking[0], to: other, from: other }];
  return other === seat
    ? [{ word, lost: taking[0], gained: giving, to: player, from: player }]
    : [];
}

/** @param {{view: View, exchanges: Exchange[], onRead: () => void}} props */
export const Exchanges = ({
  view,
  exchanges,
  onRead,
}) => html`<section class="tray" aria-label="Dominoes that changed hands">
  <div class="exchanges" role="status">
    ${exchanges.map(
      ({ word, lost, chosen, gained, to, from }) => html`<div>
        <strong>${dominoLabel(word)}</strong>
        <p><${DominoPicture} name=${lost} /><span>You ${chosen ? "gave" : "lost"} ${dominoPhrase(lost)} to ${nameOf(view, to)}.</span></p>
        <p><${DominoPicture} name=${gained} /><span>You got ${dominoPhrase(gained)} from ${nameOf(view, from)}.</span></p>
      </div>`,
    )}
  </div>
  <button class="button" onClick=${onRead}>OK</button>
</section>`;

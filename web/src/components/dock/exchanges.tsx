/** What Trade and Derail took from you and gave you. It stays until you move again or tap OK. */

import { DominoPicture } from "@/components/dominoes/domino";
import type { Move } from "@/model/notation/moves";
import { readMove } from "@/model/notation/moves";
import type { View } from "@/model/view";
import { dominoLabel, dominoPhrase, nameOf } from "@/model/wording/names";

export type Exchange = {
  word: string;
  lost: string;
  /** Whether you chose what to lose. */
  chosen?: boolean;
  gained: string;
  to: number;
  from: number;
};

/** Leaves out the first `read` moves. */
export function exchangesOf(view: View, read: number): Exchange[] {
  const moves = view.moves.map(readMove);
  const yours = (verb: string): number[] =>
    moves.flatMap((move, index) => (move.seat === view.seat && move.verb === verb ? [index] : []));
  // One pass takes no thought, and so is no sign that it has been read. By the second it is stale.
  const from = Math.max(read, yours("plays").at(-1) ?? 0, yours("passes").at(-2) ?? 0);
  return moves.slice(from).flatMap((move) => yourPart(view, move));
}

function yourPart(
  { seat, players }: View,
  { seat: player, domino: word, train, giving, taking }: Move,
): Exchange[] {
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

export const Exchanges = ({
  view,
  exchanges,
  onRead,
}: {
  view: View;
  exchanges: Exchange[];
  onRead: () => void;
}) => (
  <section class="tray" aria-label="Dominoes that changed hands">
    <div class="exchanges" role="status">
      {exchanges.map(({ word, lost, chosen, gained, to, from }) => (
        <div>
          <strong>{dominoLabel(word)}</strong>
          <p>
            <DominoPicture name={lost} />
            <span>
              You {chosen ? "gave" : "lost"} {dominoPhrase(lost)} to {nameOf(view, to)}.
            </span>
          </p>
          <p>
            <DominoPicture name={gained} />
            <span>
              You got {dominoPhrase(gained)} from {nameOf(view, from)}.
            </span>
          </p>
        </div>
      ))}
    </div>
    <button class="button" onClick={onRead}>
      OK
    </button>
  </section>
);

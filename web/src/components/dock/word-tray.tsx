/** Explains the word domino that was tapped, and offers Wild's numbers. */

import { DominoPicture } from "@/components/dominoes/domino";
import { numbersOf, WORDS } from "@/model/notation/dominoes";
import type { Move } from "@/model/notation/moves";
import type { Turn } from "@/model/turn/turn";
import type { View } from "@/model/view";
import { playedPhrase } from "@/model/wording/names";

export function WordTray({ view, turn }: { view: View; turn: Turn }) {
  const { title, points, about } = WORDS[turn.explained];
  const last = turn.chosen && view.hand.length === 1;
  return (
    <section class="tray" aria-label={`About ${title}`}>
      <DominoPicture name={turn.explained} />
      <p role="status">
        <strong>{last ? "Your last domino ends the round, and does nothing else." : about}</strong>{" "}
        <span>{points} points if left in your hand.</span>
      </p>
      <button class="button" onClick={turn.putBack}>
        {turn.chosen ? "Put back" : "OK"}
      </button>
    </section>
  );
}

export const WildNumbers = ({ turn }: { turn: Turn }) => (
  <div class="numbers" role="group" aria-label="Wild's number">
    {turn.details.map((move) => (
      <FarNumber key={move.text} move={move} turn={turn} />
    ))}
  </div>
);

function FarNumber({ move, turn }: { move: Move; turn: Turn }) {
  const [near, far] = numbersOf(move.laid);
  return (
    <button
      class="button gold"
      aria-label={`${playedPhrase(move)}${near === far ? ", double" : ""}`}
      onClick={() => turn.propose(move.text)}
    >
      {far}
      {near === far && (
        <>
          {" "}
          <small>double</small>
        </>
      )}
    </button>
  );
}

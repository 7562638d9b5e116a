/** Explains the word domino that was tapped, and offers Wild's numbers. */

import * as text from "#text/dock";
import { DominoPicture } from "@/components/dominoes/domino";
import { numbersOf, WORDS } from "@/model/notation/dominoes";
import type { Move } from "@/model/notation/moves";
import type { Turn } from "@/model/turn/turn";
import type { View } from "@/model/view";
import { playedValues } from "@/model/wording/values";

export function WordTray({ view, turn }: { view: View; turn: Turn }) {
  const { title, points, about } = WORDS[turn.explained];
  const last = turn.chosen && view.hand.length === 1;
  return (
    <section class="tray" aria-label={text.aboutWord({ title })}>
      <DominoPicture name={turn.explained} />
      <p role="status">
        <strong>{last ? text.lastWord() : about}</strong> <span>{text.wordPoints({ points })}</span>
      </p>
      <button type="button" class="button" onClick={turn.putBack}>
        {turn.chosen ? text.putBack() : text.ok()}
      </button>
    </section>
  );
}

export const WildNumbers = ({ turn }: { turn: Turn }) => (
  <div class="numbers" role="group" aria-label={text.wildsNumber()}>
    {turn.details.map((move) => (
      <FarNumber key={move.text} move={move} turn={turn} />
    ))}
  </div>
);

function FarNumber({ move, turn }: { move: Move; turn: Turn }) {
  const [near, far] = numbersOf(move.laid);
  const { domino } = playedValues(move);
  return (
    <button
      type="button"
      class="button gold"
      aria-label={near === far ? text.wildAsDouble({ domino }) : domino}
      onClick={() => turn.propose(move.text)}
    >
      {near === far
        ? text.doubleNumber({ number: far, small: (words) => <small>{words}</small> })
        : far}
    </button>
  );
}

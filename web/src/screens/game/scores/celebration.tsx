/** The end of a game: a podium under bunting, and confetti for a winner who is watching. */

import { Bunting } from "@/components/dominoes/bunting";
import { Locomotive } from "@/components/dominoes/locomotive";
import { seatColor } from "@/model/notation/colors";
import { lowestFirst, placeOf } from "@/model/scores/standings";
import type { View } from "@/model/view";
import { nameOf } from "@/model/wording/names";

const CONFETTI_PIECES = 48;

/** It is hidden from screen readers, since the table beneath it says the same. */
export function Celebration({ view }: { view: View }) {
  const [first, second, third] = lowestFirst(view);
  const steps = [second, first, third].filter((seat) => seat !== undefined);
  const cheering = view.seat === null || view.winners.includes(view.seat);
  return (
    <div class="celebration" aria-hidden="true">
      <Bunting />
      {steps.map((seat) => (
        <div class="step" style={{ color: seatColor(seat), "--place": placeOf(view, seat) }}>
          <Locomotive />
          <p>
            <b>{placeOf(view, seat)}</b>
            <span class="name">{nameOf(view, seat)}</span>
          </p>
        </div>
      ))}
      {cheering && <Confetti />}
    </div>
  );
}

/** Multiplying by primes scatters the pieces, the same way at every render. */
const Confetti = () => (
  <div class="confetti">
    {Array.from({ length: CONFETTI_PIECES }, (_, piece) => {
      const style = {
        left: `${(piece * 37) % 100}%`,
        background: seatColor(piece % 6),
        animationDelay: `${(piece * 211) % 1300}ms`,
      };
      return <i style={style} />;
    })}
  </div>
);

/** The end of a game: a podium under bunting, and confetti for a winner who is watching. */

import { Bunting } from "@/components/dominoes/bunting";
import { Locomotive } from "@/components/dominoes/locomotive";
import { seatColor } from "@/model/notation/colors";
import type { View } from "@/model/view";
import { nameOf } from "@/model/wording/names";

const CONFETTI = 48;

/** Equal totals share a place. */
export const placeOf = ({ totals }: View, seat: number): number =>
  1 + totals.filter((total) => total < totals[seat]).length;

/** The table beneath says it all to a screen reader. */
export function Celebration({ view, ranked }: { view: View; ranked: number[] }) {
  const [first, second, third] = ranked;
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

const Confetti = () => (
  <div class="confetti">
    {Array.from({ length: CONFETTI }, (_, piece) => {
      const style = {
        left: `${(piece * 37) % 100}%`,
        background: seatColor(piece % 6),
        animationDelay: `${(piece * 211) % 1300}ms`,
      };
      return <i style={style} />;
    })}
  </div>
);

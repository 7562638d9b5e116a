/** Hands that lie face up, in order of number. */

import { useLayoutEffect } from "preact/hooks";
import type { PastView } from "@/api/reviews";
import { useSize } from "@/browser/hooks";
import { enlargement } from "@/browser/settings";
import { DominoPicture } from "@/components/dominoes/domino";
import { GHOST, seatColor } from "@/model/notation/colors";
import { numbersOf } from "@/model/notation/dominoes";
import { readMove } from "@/model/notation/moves";
import { dominoLabel, nameOf } from "@/model/wording/names";

const [WIDEST_PX, NARROWEST_PX, GAP_PX] = [84, 46, 5];

const rankOf = (domino: string) =>
  numbersOf(domino).reduce((rank, number) => 100 * rank + number + 1, 0);

function Hand({ view, seat, tried = "" }: { view: PastView; seat: number; tried?: string }) {
  const hand = [...view.hands[seat]].sort((a, b) => rankOf(b) - rankOf(a));
  const { domino, giving } = readMove(tried);
  const lifted = seat === view.seat ? [domino, giving].map((name) => hand.indexOf(name)) : [];
  return (
    <section
      class="open-hand"
      aria-label={seat === view.seat ? "Your hand" : `${view.players[seat]}'s hand`}
    >
      {hand.map((name, place) => (
        <DominoPicture
          name={name}
          label={dominoLabel(name)}
          mark={lifted.includes(place) ? GHOST : undefined}
        />
      ))}
      {!hand.length && <p class="lead">No dominoes left</p>}
    </section>
  );
}

export const Hands = ({
  view,
  seats,
  tried,
}: {
  view: PastView;
  seats: number[];
  tried?: string;
}) => (
  <div class="open-hands several" tabindex={0} role="group" aria-label="Hands">
    {seats.map((seat) => (
      <>
        <h2 class="name" style={{ color: seatColor(seat) }}>
          {nameOf(view, seat)}
        </h2>
        <Hand view={view} seat={seat} tried={tried} />
      </>
    ))}
  </div>
);

/** @param props Its dominoes shrink until they all fit, within reason. */
export function OwnHand({ view, tried }: { view: PastView; tried?: string }) {
  const [ref, { width, height }] = useSize();
  const count = view.hands[view.seat].length;
  const fits = (wide: number) =>
    Math.floor((width - 2) / (wide + GAP_PX)) * Math.floor((height - 2) / (wide / 2 + GAP_PX)) >=
    count;
  let wide = Math.min(WIDEST_PX * enlargement(), width / 5 - GAP_PX - 1);
  while (wide > NARROWEST_PX && !fits(wide)) wide -= 1;
  useLayoutEffect(() => {
    ref.current?.querySelector(".ghost")?.scrollIntoView({ block: "nearest" });
  }, [tried]);
  return (
    <div
      ref={ref}
      class="open-hands own"
      style={{ "--domino": `${wide}px` }}
      tabindex={0}
      role="group"
      aria-label="Hands"
    >
      <Hand view={view} seat={view.seat} tried={tried} />
    </div>
  );
}

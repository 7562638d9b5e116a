/** Hands that lie face up. */

import { useLayoutEffect } from "preact/hooks";
import * as text from "#text/replay";
import { useSize } from "@/browser/hooks";
import { enlargement } from "@/browser/settings";
import { DominoPicture } from "@/components/dominoes/domino";
import { GHOST, seatColor } from "@/model/notation/colors";
import { dominoWidth, openHand } from "@/model/review/open-hand";
import type { PastView } from "@/model/review/past-view";
import { dominoLabel, nameOf } from "@/model/wording/names";
import { playerValues } from "@/model/wording/values";

type Props = {
  view: PastView;
  /** A move whose dominoes are outlined in the player's own hand. */
  tried?: string;
};

function OpenHand({ view, seat, tried }: Props & { seat: number }) {
  const hand = openHand(view.hands[seat], seat === view.seat ? tried : "");
  return (
    <section class="open-hand" aria-label={text.hand(playerValues(view, seat))}>
      {hand.map(({ name, marked }) => (
        <DominoPicture name={name} label={dominoLabel(name)} mark={marked ? GHOST : undefined} />
      ))}
      {!hand.length && <p class="lead">{text.emptyHand()}</p>}
    </section>
  );
}

export const OpenHands = ({ view, seats, tried }: Props & { seats: number[] }) => (
  <div class="open-hands several" tabindex={0} role="group" aria-label={text.hands()}>
    {seats.map((seat) => (
      <>
        <h2 class="name" style={{ color: seatColor(seat) }}>
          {nameOf(view, seat)}
        </h2>
        <OpenHand view={view} seat={seat} tried={tried} />
      </>
    ))}
  </div>
);

/** The player's own hand alone, with its dominoes as large as will fit. */
export function OwnHand({ view, tried }: Props) {
  const [ref, box] = useSize();
  const width = dominoWidth(view.hands[view.seat].length, box, enlargement());
  useLayoutEffect(() => {
    ref.current?.querySelector(".ghost")?.scrollIntoView({ block: "nearest" });
  }, [tried]);
  return (
    <div
      ref={ref}
      class="open-hands own"
      style={{ "--domino": `${width}px` }}
      tabindex={0}
      role="group"
      aria-label={text.hands()}
    >
      <OpenHand view={view} seat={view.seat} tried={tried} />
    </div>
  );
}

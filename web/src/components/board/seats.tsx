/** Who is playing, whose turn it is, and what is left in the boneyard. */

import type { ComponentChildren } from "preact";
import { classes } from "@/browser/hooks";
import { Locomotive } from "@/components/dominoes/locomotive";
import { Emblem } from "@/components/dominoes/word-faces";
import { seatColor, trainColor } from "@/model/notation/colors";
import {
  drawOrPass,
  isDeluxe,
  seatsFromYou,
  trainOf,
  whoCannotCover,
} from "@/model/notation/moves";
import type { Turn } from "@/model/turn/turn";
import type { View } from "@/model/view";
import { dominoLabel, nameOf, termsAt } from "@/model/wording/names";
import { cannotCover } from "@/model/wording/news";
import { capital } from "@/model/wording/terms";
import { End } from "./ends";

const MOST_IN_PILE = 12;

/** A small table can't show every end. */
export const Seats = ({ view, turn, withEnds }: { view: View; turn: Turn; withEnds: boolean }) => (
  <section class={classes({ seats: true, crowded: view.players.length > 4 })} aria-label="Players">
    <ul style={{ "--count": view.players.length }}>
      {seatsFromYou(view).map((seat) => (
        <li
          key={seat}
          class="seat"
          aria-current={seat === view.to_move}
          style={{ "--color": seatColor(seat) }}
        >
          <Player view={view} seat={seat} name={nameOf(view, seat)}>
            {view.trains[seat].locomotive && <Locomotive label={locomotiveLabel(view)} />}
            {view.trains[seat].waiting.map((word) => (
              <Waiting word={word} />
            ))}
          </Player>
          {withEnds && <End view={view} train={view.trains[seat]} turn={{ ...turn, offers: [] }} />}
          <Bubble view={view} seat={seat} />
        </li>
      ))}
      {withEnds && (
        <li class="seat" style={{ "--color": trainColor("mexican") }}>
          <div class="player">
            <strong>Mexican</strong>
          </div>
          <End view={view} train={trainOf(view, "mexican")} turn={{ ...turn, offers: [] }} />
        </li>
      )}
    </ul>
    <Boneyard view={view} turn={turn} />
  </section>
);

export const locomotiveLabel = (view: View) => (isDeluxe(view) ? "Marker" : "Open to everyone");

const Waiting = ({ word }: { word: string }) => (
  <Emblem word={word} label={`${dominoLabel(word)} is waiting`} />
);

/** What a player says aloud, or has just had done to them. */
export function Bubble({ view, seat }: { view: View; seat: number }) {
  if (view.lost_turns.includes(seat)) return <span class="bubble">Skipped!</span>;
  const words = whoCannotCover(view) === seat ? cannotCover() : view.seats[seat]?.says;
  return words ? <span class="bubble">{words}</span> : null;
}

export function Player({
  view,
  seat,
  name,
  children,
}: {
  view: View;
  seat: number;
  name: string;
  children?: ComponentChildren;
}) {
  const held = view.hand_sizes[seat];
  const { away, stand_in } = view.seats[seat];
  const absence = stand_in ? "bot plays" : away && "away";
  return (
    <div
      class={classes({ player: true, absent: absence })}
      data-seat={seat}
      style={{ "--held": held }}
    >
      <strong>
        <span class="name">{name}</span>
        {children}
      </strong>
      <span class="tallies">
        <span class={classes({ held: true, knock: held === 1 && !view.result })}>{held} left</span>
        {absence ? (
          <em class="absence">{absence}</em>
        ) : (
          <span class="total">{view.totals[seat]} pts</span>
        )}
      </span>
    </div>
  );
}

/** It can be tapped to draw. The Draw button does the same for keyboards and screen readers. */
function Boneyard({ view, turn }: { view: View; turn: Turn }) {
  const forced = drawOrPass(view);
  const draw = forced?.verb === "draws" ? () => turn.play(forced.text) : undefined;
  return (
    <div
      class={classes({ boneyard: true, wanted: draw })}
      aria-hidden="true"
      onClick={draw ?? (() => turn.nudge())}
    >
      <div class="pile" data-boneyard>
        {Array.from({ length: Math.min(view.boneyard, MOST_IN_PILE) }, () => (
          <i class="face-down" />
        ))}
      </div>
      <span>
        {capital(termsAt(view).boneyard)} <strong>{view.boneyard || "empty"}</strong>
      </span>
    </div>
  );
}

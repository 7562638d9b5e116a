/** A game in play among several people. */

import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { setStandIn } from "@/api/friends";
import { useRequest } from "@/browser/hooks";
import { lazy, useLazy } from "@/browser/lazy";
import { youHost } from "@/components/people/people";
import type { Followed } from "@/components/play/use-table";
import type { View } from "@/model/view";
import { Playing } from "@/screens/game/playing";

const NEW_HOST_MS = 10_000;
const BUBBLE = "M4 4h16v12H11l-5 4v-4H4z";

const passAndPlay = lazy(() => import("./pass-and-play"));
const friendsSheet = lazy(() => import("./friends-sheet"));

export function Screen(table: Followed) {
  const shared = table.view.seat === null;
  const PassAndPlay = useLazy(passAndPlay, shared)?.PassAndPlay;
  return shared ? PassAndPlay && <PassAndPlay {...table} /> : <AtSeat {...table} />;
}

/** @param props `children` is one more notice. */
export function AtSeat({ children, ...table }: Followed & { children?: ComponentChildren }) {
  const { view } = table;
  return (
    <Playing
      {...table}
      bar={<FriendsButton {...table} />}
      notice={
        <>
          <Notice {...table} />
          {children}
        </>
      }
    />
  );
}

export function FriendsButton({ view, onView }: Followed) {
  const [open, setOpen] = useState(false);
  const Sheet = useLazy(friendsSheet, open)?.FriendsSheet;
  return (
    <>
      <button class="button friends-button" aria-label="Friends" onClick={() => setOpen(true)}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={BUBBLE} />
        </svg>
        <span>Friends</span>
      </button>
      <p class="spoken" aria-live="polite">
        {view.seats.map(({ name, says }) => says && `${name}: ${says} `)}
      </p>
      {open && Sheet && <Sheet view={view} onView={onView} onClose={() => setOpen(false)} />}
    </>
  );
}

/** The one thing about the people here that most needs saying, if any does. */
export function Notice({ view, onView }: Followed) {
  const { run, error } = useRequest();
  const newlyHost = useNewlyHost(view);
  const replaced = view.finished ? undefined : view.yours.find((seat) => view.seats[seat].stand_in);
  const mover = view.to_move;
  const strip = (text: string, seat = 0, wanted = false, action = "") => (
    <div class="strip">
      <p role="status">{error || text}</p>
      {action && (
        <button
          class={`button ${wanted ? "" : "gold"}`}
          onClick={() => run(() => setStandIn(view, seat, wanted).then(onView))}
        >
          {action}
        </button>
      )}
    </div>
  );

  if (replaced !== undefined) {
    const whom = view.yours.length > 1 ? view.players[replaced] : "you";
    return strip(`A bot is playing for ${whom}.`, replaced, false, "Take my seat back");
  }
  if (mover !== null && view.seats[mover].away && !view.seats[mover].bot) {
    const text = `${view.players[mover]} is away. The seat is kept.`;
    return strip(text, mover, true, youHost(view) ? "Let a bot play" : "");
  }
  return newlyHost ? strip("You are the host now.") : null;
}

function useNewlyHost(view: View) {
  const hosting = youHost(view);
  const hosted = useRef(hosting);
  const [newly, setNewly] = useState(false);
  useEffect(() => {
    setNewly(hosting && !hosted.current);
    hosted.current = hosting;
    const timer = setTimeout(() => setNewly(false), NEW_HOST_MS);
    return () => clearTimeout(timer);
  }, [hosting]);
  return newly;
}

/** Tells the host that those who are away can't come back, as after a restart, and lets them in. */

import { useEffect, useRef, useState } from "preact/hooks";
import * as text from "#text/together";
import { readWaysIn } from "@/api/openings";
import { BackToGame } from "@/components/aids/back-to-game";
import { Sheet } from "@/components/controls/sheet";
import { ShareLink } from "@/components/sharing/share-link";
import { prefer, useOpenings } from "@/components/sharing/use-openings";
import { Where } from "@/components/sharing/where";
import { closedAmong, type Place, shutsGuestsOut } from "@/model/friends/openings";
import type { View } from "@/model/view";
import "./together.css";

export function ShutOut({ view }: { view: View }) {
  const [opening, setOpening] = useState<{ place?: Place } | null>(null);
  const close = () => setOpening(null);
  function open(place?: Place) {
    if (place) prefer(place);
    setOpening({ place });
  }
  const missed = view.seats.flatMap(({ away, bot }, seat) => (away && !bot ? [seat] : []));
  return (
    <>
      {!view.finished && missed.length > 0 && <Strip id={view.id} missed={missed} onTap={open} />}
      {opening && (
        <Sheet
          title={text.letThemIn()}
          class="let-in"
          onClose={close}
          actions={<BackToGame onClick={close} />}
        >
          <WayBackIn id={view.id} place={opening.place ?? null} />
        </Sheet>
      )}
    </>
  );
}

/** While the place that they need is closed, the other one's link would be no use to them. */
function WayBackIn({ id, place }: { id: string; place: Place | null }) {
  const { openings } = useOpenings();
  const box = useRef<HTMLDivElement>(null);
  const isClosed = Boolean(closedAmong(openings, [place]));
  useEffect(() => {
    // The question has made room for the link, and took the focus with it.
    if (place && !isClosed) box.current?.focus();
  }, [isClosed]);
  return (
    <div ref={box} tabIndex={-1}>
      {openings && isClosed ? (
        <Where openings={openings} />
      ) : (
        <ShareLink path={`/t/${id}`} label={text.tableLink()} invites>
          <p>{text.comeBack()}</p>
        </ShareLink>
      )}
    </div>
  );
}

type StripProps = { id: string; missed: number[]; onTap: (closed?: Place) => void };

/** It is a part of its own, so that the server is asked only while somebody is away. */
function Strip({ id, missed, onTap }: StripProps) {
  const { openings } = useOpenings();
  const [cameFrom, setCameFrom] = useState<(Place | null)[]>([]);
  const isAtTheComputer = Boolean(openings);
  useEffect(() => {
    if (isAtTheComputer) readWaysIn(id).then(setCameFrom, () => {});
  }, [isAtTheComputer, missed.join()]);
  const isAllClosed = shutsGuestsOut(openings);
  const places = missed.map((seat) => cameFrom[seat]);
  const place = isAllClosed ? undefined : closedAmong(openings, places);
  if (!place && !isAllClosed) return null;
  return (
    <div class="strip shut-out">
      <p role="status">{place ? text.shutOutOf({ place }) : text.shutOut()}</p>
      <button type="button" class="button strong" onClick={() => onTap(place)}>
        {text.letThemIn()}
      </button>
    </div>
  );
}

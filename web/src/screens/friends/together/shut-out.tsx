/** Tells the host that those who are away can't come back, as after a restart. */

import { useEffect, useState } from "preact/hooks";
import * as text from "#text/together";
import { readWaysIn } from "@/api/openings";
import { useOpenings } from "@/components/sharing/use-openings";
import { closedAmong, type Place, shutsGuestsOut } from "@/model/friends/openings";
import type { View } from "@/model/view";
import "./together.css";

/** The place that is closed to them, or null if all are. */
type OnLetIn = { onLetIn: (place: Place | null) => void };

export function ShutOut({ view, onLetIn }: { view: View } & OnLetIn) {
  const missed = view.seats.flatMap(({ away, bot }, seat) => (away && !bot ? [seat] : []));
  if (view.finished || !missed.length) return null;
  return <Strip id={view.id} missed={missed} onLetIn={onLetIn} />;
}

/** It is a part of its own, so that the server is asked only while somebody is away. */
function Strip({ id, missed, onLetIn }: { id: string; missed: number[] } & OnLetIn) {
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
      <button type="button" class="button strong" onClick={() => onLetIn(place ?? null)}>
        {text.letThemIn()}
      </button>
    </div>
  );
}

/** At the table: the phrases, the people and their seats, and the host's say. */

import { useEffect, useState } from "preact/hooks";
import { offerSeat, phrases, say, setStandIn } from "@/api/friends";
import { useRequest } from "@/browser/hooks";
import { Drawer, Problem } from "@/components/controls/page";
import { Sheet } from "@/components/controls/sheet";
import { Permissions, Person, youHost } from "@/components/people/people";
import { ShareLink } from "@/components/sharing/share-link";
import type { View } from "@/model/view";
import { ForNextWeek, ForTheTv } from "./invite";

export type Props = { view: View; onView: (view: View) => void };

export const FriendsSheet = ({ view, onView, onClose }: Props & { onClose: () => void }) => (
  <Sheet
    title="Friends"
    class="friends-sheet"
    onClose={onClose}
    actions={
      <button class="button strong" onClick={onClose}>
        Back to the game
      </button>
    }
  >
    <div class="set-up">
      {view.seat !== null && <Phrases view={view} onSaid={onClose} />}
      <ol class="people" aria-label="Seats">
        {view.seats.map((_, seat) => (
          <SeatRow view={view} seat={seat} onView={onView} />
        ))}
      </ol>
      <Drawer
        title="The Oracle and other aids"
        hint={youHost(view) ? "You decide what is allowed" : "What the host has allowed"}
      >
        <Permissions view={view} onView={onView} />
      </Drawer>
      <ForTheTv view={view} />
      <ForNextWeek view={view} />
    </div>
  </Sheet>
);

function Phrases({ view, onSaid }: { view: View; onSaid: () => void }) {
  const [all, setAll] = useState<string[]>([]);
  const { run, error } = useRequest();
  useEffect(() => void run(() => phrases(view).then(setAll)), []);
  return (
    <>
      <div class="phrases" role="group" aria-label="Say something">
        {all.map((phrase) => (
          <button class="button" onClick={() => run(() => say(view, phrase).then(onSaid))}>
            {phrase}
          </button>
        ))}
      </div>
      <Problem text={error} />
    </>
  );
}

function SeatRow({ view, seat, onView }: Props & { seat: number }) {
  const { run, error } = useRequest();
  const [offer, setOffer] = useState("");
  const { name, bot, stand_in, away } = view.seats[seat];
  const yours = view.yours.includes(seat);
  const inYourPower = (yours || youHost(view)) && (stand_in || !bot) && !view.finished;
  const makeOffer = () => offerSeat(view, seat).then((made) => setOffer(made.offer));
  return (
    <Person view={view} seat={seat}>
      {inYourPower && (
        <div class="buttons beside" role="group" aria-label={`The seat of ${name}`}>
          {(yours || away) && (
            <button
              class="button"
              aria-expanded={Boolean(offer)}
              onClick={() => (offer ? setOffer("") : run(makeOffer))}
            >
              New device
            </button>
          )}
          <button
            class="button"
            onClick={() => run(() => setStandIn(view, seat, !stand_in).then(onView))}
          >
            {stand_in ? "Stop the bot" : "Let a bot play"}
          </button>
        </div>
      )}
      {offer && (
        <ShareLink path={`/join/${view.id}#${offer}`} label="Link to this seat">
          <p>
            Open this on the new device. It moves {yours ? "the" : `${name}'s`} seat and hand there,
            and works once.
          </p>
        </ShareLink>
      )}
      <Problem text={error} />
    </Person>
  );
}

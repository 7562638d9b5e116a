/** A table at which this browser has no seat. */

import type { Refusal } from "@/api/client";
import { takeSeat } from "@/api/friends";
import { useRequest } from "@/browser/hooks";
import { Link } from "@/browser/navigation";
import { changeSettings, settings } from "@/browser/settings";
import { Finding } from "@/components/controls/finding";
import { Page, Problem } from "@/components/controls/page";
import { AskFor, People } from "@/components/people/people";
import { useTable } from "@/components/play/use-table";
import type { View } from "@/model/view";
import { listOf } from "@/model/wording/names";

const NO_SEAT = [401, 403];
const DAMAGED = 500;

const titleFor = ({ status }: Refusal) =>
  status === DAMAGED ? "This game can't go on" : "No game here";

export function Screen({
  id,
  view: lastSeen,
  refusal,
  onSeated,
}: {
  id: string;
  view: View | null;
  refusal: Refusal;
  onSeated: () => void;
}) {
  if (!NO_SEAT.includes(refusal.status)) return <NoGame refusal={refusal} />;
  return <Invitation id={id} news={lastSeen && refusal.message} onSeated={onSeated} />;
}

export const NoGame = ({ refusal }: { refusal: Refusal }) => (
  <Page title={titleFor(refusal)}>
    <p class="card">{refusal.message}</p>
  </Page>
);

function Invitation({
  id,
  news,
  onSeated,
}: {
  id: string;
  news: string | null;
  onSeated: () => void;
}) {
  const { view, linked, refusal } = useTable(id, { watch: true });
  if (refusal) return <NoGame refusal={refusal} />;
  if (!view) return <Finding linked={linked} />;
  const started = view.station_placer !== null;
  return (
    <Page title={`${view.players[view.host]}'s table`}>
      <div class="set-up">
        {news && (
          <p class="card" role="status">
            {news}
          </p>
        )}
        {started ? <TooLate view={view} /> : <SitDown view={view} onSeated={onSeated} />}
        <section class="card">
          <h2>Who is playing</h2>
          <People view={view} />
        </section>
        {!started && (
          <Link class="button quiet" to={`/tv/${id}`}>
            I only want to watch
          </Link>
        )}
      </div>
    </Page>
  );
}

function SitDown({ view, onSeated }: { view: View; onSeated: () => void }) {
  const { run, error } = useRequest();
  const expected = view.seats.flatMap(({ name, vacant }) => (name && vacant ? [name] : []));
  async function sit(name: string) {
    if (!navigator.cookieEnabled)
      throw new Error("Allow cookies in this browser, or it can't keep your seat.");
    await takeSeat(view.id, name);
    changeSettings({ name });
    onSeated();
  }
  return (
    <section class="card">
      <h2>You're invited to play</h2>
      {expected.length > 0 && (
        <>
          <div class="buttons names">
            {expected.map((name) => (
              <button class="button gold" onClick={() => run(() => sit(name))}>
                <span class="name">I'm {name}</span>
              </button>
            ))}
          </div>
          <Problem text={error} />
        </>
      )}
      <AskFor
        label={expected.length ? "Or type your name" : "Your name"}
        initial={expected.length ? "" : settings.name}
        action="Sit down"
        kind={expected.length ? "" : undefined}
        onSubmit={sit}
      />
    </section>
  );
}

function TooLate({ view }: { view: View }) {
  const away = view.seats.flatMap(({ name, away }) => (away ? [name] : []));
  return (
    <section class="card">
      <h2>This game {view.finished ? "is over" : "has started"}</h2>
      <p>This browser has no seat at this table.</p>
      {view.rematch ? (
        <Link class="button gold huge" to={`/t/${view.rematch}`}>
          Go to the rematch
        </Link>
      ) : (
        <Link class="button gold huge" to={`/tv/${view.id}`}>
          Watch the game
        </Link>
      )}
      <p class="note">
        <strong>
          {away.length ? `Are you ${listOf(away, "or")}?` : "Is one of the seats yours?"}
        </strong>{" "}
        {view.code
          ? "Your seat is kept. Ask the host to tap Friends (the speech bubble), then “New device” beside your name, and to send you that link."
          : "Open the game where you began it, with cookies allowed, or tap “Use another device” on the first page there."}
      </p>
    </section>
  );
}

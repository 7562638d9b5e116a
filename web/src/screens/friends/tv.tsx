/** The screen for the middle of the room, and for anyone who only watches. */

import { useEffect } from "preact/hooks";
import { goTo, Link } from "@/browser/navigation";
import { useRootClass } from "@/browser/root-class";
import { Finding } from "@/components/controls/finding";
import { Bunting } from "@/components/dominoes/bunting";
import { Code, People } from "@/components/people/people";
import { useTable } from "@/components/play/use-table";
import { OnlyThisComputer, QrCode, useSharedLink } from "@/components/sharing/share-link";
import { seatColor } from "@/model/notation/colors";
import type { View } from "@/model/view";
import { NoGame } from "./invitation";
import { Onlooker } from "./onlooker";

// Nobody works a TV, so it goes on to the rematch by itself once the scores have been seen.
const REMATCH_MS = 4000;

export function Tv({ id }: { id: string }) {
  const { view, linked, refusal } = useTable(id, { watch: true });
  useRootClass(view && !refusal ? "on-tv" : "");
  useEffect(() => {
    if (!view?.rematch) return;
    const timer = setTimeout(() => goTo(`/tv/${view.rematch}`), REMATCH_MS);
    return () => clearTimeout(timer);
  }, [view?.rematch]);
  if (refusal) return <NoGame refusal={refusal} />;
  if (!view) return <Finding linked={linked} />;
  if (view.station_placer === null) return <Gathering view={view} />;
  const panel = (
    <aside class="tv-panel">
      <Standings view={view} />
      <WayIn view={view} title="Scan to watch" />
    </aside>
  );
  return <Onlooker view={view} linked={linked} kind="tv" panel={panel} />;
}

const Gathering = ({ view }: { view: View }) => (
  <main class="page gathering tv">
    <Bunting />
    <h1>Mexican Train</h1>
    <div>
      <WayIn view={view} title="Scan to join" />
      <section class="card">
        <h2>{view.players[view.host]}'s table</h2>
        <People view={view} />
        <p class="lead" role="status">
          Waiting for {view.players[view.host]} to start.
        </p>
        <Link class="button quiet" to={`/t/${view.id}`}>
          Play on this device
        </Link>
      </section>
    </div>
  </main>
);

function WayIn({ view, title }: { view: View; title: string }) {
  const { link } = useSharedLink(`/t/${view.id}`);
  if (!link) return null;
  if (!link.reachable && view.station_placer === null)
    return (
      <section class="card">
        <OnlyThisComputer />
      </section>
    );
  return (
    <section class="card way-in">
      <h2>{title}</h2>
      <QrCode link={link} />
      {view.code && (
        <p>
          or type this code at
          <br />
          <b>{new URL(link.url).host}/join</b> <Code code={view.code} />
        </p>
      )}
    </section>
  );
}

const Standings = ({ view }: { view: View }) => (
  <section class="tv-scores">
    <h2>Scores</h2>
    <ol>
      {view.players
        .map((_, seat) => seat)
        .sort((a, b) => view.totals[a] - view.totals[b])
        .map((seat) => (
          <li>
            <span class="name" style={{ color: seatColor(seat) }}>
              {view.players[seat]}
            </span>{" "}
            <b>{view.totals[seat]}</b>
          </li>
        ))}
    </ol>
  </section>
);

/** The screen for the middle of the room, and for anyone who only watches. */

import { hostsTable } from "#text/people";
import { title } from "#text/stage";
import * as text from "#text/tv";
import { Link } from "@/browser/navigation";
import { useRootClass } from "@/browser/root-class";
import { useStayAwake } from "@/browser/stay-awake";
import { Finding } from "@/components/controls/finding";
import { Bunting } from "@/components/dominoes/bunting";
import { Face } from "@/components/faces/face";
import { People } from "@/components/people/people";
import { useTable } from "@/components/play/use-table";
import { hasStarted } from "@/model/friends/seats";
import { seatColor } from "@/model/notation/colors";
import { lowestFirst } from "@/model/scores/standings";
import { shortName } from "@/model/table/short-name";
import type { View } from "@/model/view";
import { NoGame } from "@/screens/friends/joining/no-game";
import { Onlooker } from "@/screens/friends/onlooker/onlooker";
import { ScanCard } from "./scan-card";
import { useNextGame } from "./use-next-game";
import "./tv.css";

export function Tv({ id }: { id: string }) {
  useStayAwake();
  const { view, linked, refusal } = useTable(id, { watch: true });
  useRootClass(view && !refusal ? "on-tv" : "");
  useNextGame(id, view?.rematch);

  if (refusal) return <NoGame refusal={refusal} />;
  if (!view) return <Finding linked={linked} />;
  if (!hasStarted(view)) return <Gathering view={view} />;
  const panel = (
    <aside class="tv-panel">
      <Standings view={view} />
      <ScanCard view={view} />
    </aside>
  );
  return <Onlooker view={view} linked={linked} class="tv" panel={panel} />;
}

/** The lobby, as a TV shows it. */
function Gathering({ view }: { view: View }) {
  const host = view.players[view.host];
  return (
    <main class="page gathering tv">
      <Bunting />
      <h1>{title()}</h1>
      <div>
        <ScanCard view={view} />
        <section class="card">
          <h2>{hostsTable({ host })}</h2>
          <People view={view} />
          <p class="lead" role="status">
            {text.waitingForHost({ host })}
          </p>
          <Link class="button quiet" to={`/t/${view.id}`}>
            {text.playHere()}
          </Link>
        </section>
      </div>
    </main>
  );
}

const Standings = ({ view }: { view: View }) => (
  <section class="tv-scores">
    <h2>{text.scores()}</h2>
    <ol>
      {lowestFirst(view).map((seat) => (
        <li>
          <Face sitters={view.seats} seat={seat} />
          <span class="name" style={{ color: seatColor(seat) }}>
            {shortName(view.players, seat)}
          </span>{" "}
          <b>{view.totals[seat]}</b>
        </li>
      ))}
    </ol>
    {view.options.target > 0 && !view.finished && <p class="lead">{text.endsAt(view.options)}</p>}
  </section>
);

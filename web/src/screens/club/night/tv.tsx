/** The latest night, for across the room. Until there are scores, it says who sits where. */

import { useEffect, useState } from "preact/hooks";
import { noNights } from "#text/club";
import * as text from "#text/club-night";
import { BackLink } from "@/browser/navigation";
import { useStayAwake } from "@/browser/stay-awake";
import { QrCode } from "@/components/sharing/share-link";
import { useSharedLink } from "@/components/sharing/use-shared-link";
import { boardOf } from "@/model/club/board";
import { hasScores, inOrder, inTenths, isOver, nightName, pathOf } from "@/model/club/club";
import type { Live } from "@/screens/club/parts/use-club";
import "./tv.css";

const PAGE_MS = 12_000;

export function Tv({ club }: Live) {
  useStayAwake();
  const { night } = club;
  const { link } = useSharedLink(pathOf(club));
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurn((last) => last + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  const { shown, columns, rows } = boardOf(inOrder(club, night?.standings ?? []), turn);
  const begun = night && hasScores(night);
  const over = night && isOver(night);
  const caption = begun ? (over ? text.finalStandings : text.standingsSoFar) : text.findYourTable;
  return (
    <main class="page club-tv">
      <header>
        <BackLink otherwise={pathOf(club)} kind="quiet" />
        <div>
          <h1>{club.name}</h1>
          <p>{night ? caption({ night: nightName(club, night) }) : noNights()}</p>
        </div>
        {link?.reachable && <QrCode rows={link.qr} />}
      </header>
      {night && (
        <ol style={{ "--columns": columns, "--rows": rows }}>
          {shown.map(({ person, place, name, table, average }) => (
            <li key={person}>
              {begun && <b>{place ?? "–"}</b>} <span class="name">{name}</span>{" "}
              {begun && <small>{text.table({ number: table })}</small>}{" "}
              <b>{begun ? average !== null && inTenths(average) : text.table({ number: table })}</b>
            </li>
          ))}
        </ol>
      )}
    </main>
  );
}

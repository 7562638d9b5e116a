import * as text from "#text/club-night";
import type { ClubSeat, ClubTable, ClubView } from "@/api/types";
import { classes } from "@/browser/hooks";
import { Link } from "@/browser/navigation";
import { nameOf } from "@/model/club/club";

export function TableCard({
  club,
  table: { number, pad, seats, round, rounds, finished, disputes },
  onPerson,
}: {
  club: ClubView;
  table: ClubTable;
  /** For an organizer's tap on a name. */
  onPerson: (person: number) => void;
}) {
  const isOwn = ({ person }: ClubSeat) => person === club.you?.person;
  const posts = club.you?.allowed && club.night?.is_latest && seats.some(isOwn) && !finished;
  const settles = club.organizing && disputes > 0;

  function seated({ person, has_left }: ClubSeat) {
    const name = (
      <>
        {nameOf(club, person)} {has_left && <small>{text.left()}</small>}
      </>
    );
    if (!club.organizing) return <p>{name}</p>;
    return (
      <button type="button" onClick={() => onPerson(person)}>
        {name}
      </button>
    );
  }

  return (
    <section class="card club-table" aria-label={text.table({ number })}>
      <h2>{text.table({ number })}</h2>
      <p class="note">{finished ? text.finished() : text.roundOf({ round: round + 1, rounds })}</p>
      <ul>
        {seats.map((seat) => (
          <li key={seat.person} class={classes({ own: isOwn(seat) })}>
            {seated(seat)}
          </li>
        ))}
      </ul>
      {disputes > 0 && <p class="club-dispute">{text.toSettle({ count: disputes })}</p>}
      <Link class={`button ${posts || settles ? "gold" : "strong"}`} to={`/pad/${pad}`}>
        {text.scorePad()}
      </Link>
    </section>
  );
}

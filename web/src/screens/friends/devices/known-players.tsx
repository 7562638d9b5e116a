/** On the server's own computer: each player, keeper and organizer, and a link to what is theirs. */

import { useEffect, useState } from "preact/hooks";
import * as text from "#text/finding";
import { readPlayers, vouchFor, vouchForKeeper, vouchForOrganizer } from "@/api/links";
import type { KnownPlayers as Found, KnownPlayer } from "@/api/types";
import { useRequest } from "@/browser/hooks";
import { NO_NAME } from "@/browser/new-game";
import { Problem } from "@/components/controls/page";
import { Sheet } from "@/components/controls/sheet";
import { ShareLink } from "@/components/sharing/share-link";
import { companyOf } from "@/model/home/unfinished";
import { allOf } from "@/text/lists";
import "./known-players.css";

type Chosen = { name: string; path: string; whereToLook?: string };

export function KnownPlayers() {
  const [found, setFound] = useState<Found | null>(null);
  const [chosen, setChosen] = useState<Chosen | null>(null);
  const { run, error } = useRequest();
  useEffect(() => void run(() => readPlayers().then(setFound)), []);

  function button(
    name: string,
    about: string,
    vouch: () => Promise<{ key: string }>,
    whereToLook?: string,
  ) {
    const choose = async () => setChosen({ name, whereToLook, path: `/me#${(await vouch()).key}` });
    return (
      <button type="button" class="button known-player" onClick={() => run(choose)}>
        <strong>{name}</strong> <span>{about}</span>
      </button>
    );
  }

  const isEmpty = found && ![found.players, found.keepers, found.organizers].flat().length;
  return (
    <section class="card">
      <h2>{text.whose()}</h2>
      <p class="note">{isEmpty ? text.nobodyElse() : text.whoseAbout()}</p>
      <Problem text={error} />
      {found?.players.map((one) => button(nameOf(one), lastGameOf(one), () => vouchFor(one)))}
      {found?.keepers.map((one) =>
        button(
          text.keeper(),
          text.lastPad({ when: new Date(one.begun_at * 1000), names: allOf(one.names) }),
          () => vouchForKeeper(one),
          text.whereThePadsAre(),
        ),
      )}
      {found?.organizers.map((one) =>
        button(
          one.name || text.founder(),
          text.organizes({ club: one.club_name }),
          () => vouchForOrganizer(one),
          text.whereTheClubIs(),
        ),
      )}
      {found && chosen && (
        <TheirLink {...chosen} minutes={found.link_minutes} onClose={() => setChosen(null)} />
      )}
    </section>
  );
}

function nameOf({ players, seat }: KnownPlayer) {
  const name = players[seat];
  return name && name !== NO_NAME ? name : text.noName();
}

const lastGameOf = (player: KnownPlayer) =>
  text.lastGame({
    count: player.games,
    when: new Date(player.updated_at * 1000),
    company: companyOf(player),
  });

type LinkProps = Chosen & { minutes: number; onClose: () => void };

const TheirLink = ({ name, path, whereToLook, minutes, onClose }: LinkProps) => (
  <Sheet
    title={name}
    onClose={onClose}
    actions={
      <button type="button" class="button strong" onClick={onClose}>
        {text.done()}
      </button>
    }
  >
    <div class="set-up">
      <ShareLink path={path} label={text.link()}>
        <p>{text.howToOpen({ minutes })}</p>
      </ShareLink>
      {whereToLook && <p class="note">{whereToLook}</p>}
      <p class="note">{text.newBookmark()}</p>
      <a class="button" href={path}>
        {text.theyAreMine()}
      </a>
    </div>
  </Sheet>
);

/** What an organizer needs only now and then: other organizers, seasons, and the rules. */

import { useState } from "preact/hooks";
import { organize, save } from "#text/club";
import * as text from "#text/club-organizing";
import { deleteClub, renameSeason, startSeason, takeBackSeason } from "@/api/clubs";
import { goTo, Link } from "@/browser/navigation";
import { pathOf, seasonName } from "@/model/club/club";
import { Button, NameSheet } from "@/screens/club/parts/controls";
import { ClubPage } from "@/screens/club/parts/frame";
import type { Live } from "@/screens/club/parts/use-club";
import { ConfirmSheet } from "@/screens/companion/sheets/frames";
import { Organizers } from "./organizers";

export const Organize = ({ club, change }: Live) => (
  <ClubPage club={club} title={organize()} forOrganizers>
    <Link class="button" to={pathOf(club, "rules")}>
      {text.nameAndRules()}
    </Link>
    <Seasons club={club} change={change} />
    <Organizers club={club} change={change} />
    {club.organizing?.may_delete && <DeleteClub club={club} />}
  </ClubPage>
);

function Seasons({ club, change }: Live) {
  const [open, setOpen] = useState<"start" | "rename" | "join" | null>(null);
  const { season } = club;
  const name = seasonName(club, season);
  const onClose = () => setOpen(null);
  return (
    <section class="card club-card">
      <h2>{name}</h2>
      <div class="club-tools">
        {club.nights.length > 0 && (
          <Button onClick={() => setOpen("start")}>{text.startSeason()}</Button>
        )}
        <Button onClick={() => setOpen("rename")}>{text.renameSeason()}</Button>
        {season > 0 && <Button onClick={() => setOpen("join")}>{text.undoSeason()}</Button>}
      </div>
      {open === "start" && (
        <NameSheet
          title={text.startSeason()}
          yes={text.start()}
          initial={seasonName(club, season + 1)}
          onYes={(typed) => change(startSeason(club, typed))}
          onClose={onClose}
        >
          <p class="note">{text.startSeasonAbout({ name })}</p>
        </NameSheet>
      )}
      {open === "rename" && (
        <NameSheet
          title={text.renameSeason()}
          yes={save()}
          initial={name}
          onYes={(typed) => change(renameSeason(club, season, typed))}
          onClose={onClose}
        />
      )}
      {open === "join" && season > 0 && (
        <ConfirmSheet
          title={text.undoSeason()}
          yes={text.joinSeasons()}
          onYes={() => change(takeBackSeason(club, season))}
          onClose={onClose}
        >
          <p class="lead">{text.undoSeasonAbout({ name, before: seasonName(club, season - 1) })}</p>
        </ConfirmSheet>
      )}
    </section>
  );
}

/** Years of scores would go, so a tap is not enough. */
function DeleteClub({ club }: Pick<Live, "club">) {
  const [asking, setAsking] = useState(false);
  async function onYes(typed: string) {
    if (typed.trim().localeCompare(club.name, undefined, { sensitivity: "base" }))
      throw new Error(text.notItsName());
    await deleteClub(club);
    goTo("/club");
  }
  return (
    <>
      <Button kind="quiet" onClick={() => setAsking(true)}>
        {text.deleteClub()}
      </Button>
      {asking && (
        <NameSheet
          title={text.deleteClub()}
          yes={text.deleteClub()}
          initial=""
          loss={text.deleteAbout({ name: club.name })}
          onYes={onYes}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

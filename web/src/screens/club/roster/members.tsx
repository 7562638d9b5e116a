/** The roster. An organizer taps a name to change it. */

import { useState } from "preact/hooks";
import { addMembers, members, save } from "#text/club";
import * as text from "#text/club-roster";
import { addPeople, answerClaim, removePerson, renamePerson } from "@/api/clubs";
import type { ClubPerson } from "@/api/types";
import { useRequest } from "@/browser/hooks";
import { Link } from "@/browser/navigation";
import { Problem } from "@/components/controls/page";
import { byName, pathOf } from "@/model/club/club";
import { Button, NameSheet } from "@/screens/club/parts/controls";
import { ClubPage } from "@/screens/club/parts/frame";
import type { Live } from "@/screens/club/parts/use-club";
import { ConfirmSheet } from "@/screens/companion/sheets/frames";

const STATUSES = ["member", "guest", "former"] as const;

export function Members({ club, change }: Live) {
  const [open, setOpen] = useState<number>();
  const person = club.people.find(({ id }) => id === open);

  function group(status: ClubPerson["status"]) {
    const people = byName(club.people.filter((each) => each.status === status));
    return (
      (people.length > 0 || status === "member") && (
        <section class="card club-card">
          <h2>{text.group({ status, count: people.length })}</h2>
          <ul class="club-grid club-names">
            {people.map(({ id, name }) => (
              <li key={id}>
                {club.organizing ? <Button onClick={() => setOpen(id)}>{name}</Button> : name}
              </li>
            ))}
          </ul>
        </section>
      )
    );
  }

  return (
    <ClubPage club={club} title={members()}>
      {club.organizing && (
        <Link class="button strong" to={pathOf(club, "add")}>
          {addMembers()}
        </Link>
      )}
      {STATUSES.map(group)}
      {person && (
        <PersonSheet
          club={club}
          change={change}
          person={person}
          onClose={() => setOpen(undefined)}
        />
      )}
    </ClubPage>
  );
}

function PersonSheet({
  club,
  change,
  person: { id, name, status },
  onClose,
}: Live & { person: ClubPerson; onClose: () => void }) {
  const [removing, setRemoving] = useState(false);
  const { run, error } = useRequest();
  const devices = club.organizing?.claims.filter((one) => one.person === id && one.allowed) ?? [];
  const stop = () => Promise.all(devices.map((claim) => answerClaim(club, claim.id, false)));

  if (removing)
    return (
      <ConfirmSheet
        title={text.removeQuestion({ name })}
        yes={text.remove()}
        onYes={() => change(removePerson(club, id))}
        onClose={onClose}
      >
        <p class="lead">{status === "guest" ? text.removeGuestAbout() : text.removeAbout()}</p>
      </ConfirmSheet>
    );
  return (
    <NameSheet
      title={name}
      yes={save()}
      initial={name}
      onYes={(typed) => change(renamePerson(club, id, typed))}
      onClose={onClose}
    >
      {devices.length > 0 && (
        <>
          <p class="note">{text.devicesPost({ count: devices.length })}</p>
          <Button onClick={() => run(() => change(stop()))}>{text.stopPosting()}</Button>
        </>
      )}
      {status !== "member" && (
        <Button onClick={() => run(() => change(addPeople(club, [name], "member")))}>
          {text.makeMember()}
        </Button>
      )}
      {status !== "former" && <Button onClick={() => setRemoving(true)}>{text.remove()}</Button>}
      <Problem text={error} />
    </NameSheet>
  );
}

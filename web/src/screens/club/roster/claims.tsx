/** A member says who they are, and an organizer agrees, so that they can post their own scores. */

import { useState } from "preact/hooks";
import * as text from "#text/club-roster";
import { answerClaim, claimName } from "@/api/clubs";
import { visit } from "@/api/player";
import { useRequest } from "@/browser/hooks";
import { Answer } from "@/components/controls/choice";
import { Problem } from "@/components/controls/page";
import { byName, nameOf, seatedAt } from "@/model/club/club";
import { Button } from "@/screens/club/parts/controls";
import type { Live } from "@/screens/club/parts/use-club";
import { ConfirmSheet } from "@/screens/companion/sheets/frames";

export function OwnName({ club, change }: Live) {
  const { you, night } = club;
  const [asking, setAsking] = useState(false);
  const [chosen, setChosen] = useState(you?.person ?? null);
  const seated = night ? seatedAt(night) : [];
  const people = club.people.filter(({ id, status }) => status === "member" || seated.includes(id));
  if (!people.length) return null;

  // The visit gives a new browser its player cookie.
  const onYes = () => change(visit().then(() => claimName(club, chosen)));
  const box = (id: number | null, name: string) => (
    <Answer key={id} group="you" checked={id === chosen} onChange={() => setChosen(id)}>
      {name}
    </Answer>
  );
  const state = you?.allowed ? text.youPost : text.youWait;
  return (
    <section class="card club-row on-screen">
      <p role="status">{you ? state({ name: nameOf(club, you.person) }) : text.youMayPost()}</p>
      <Button onClick={() => setAsking(true)}>{you ? text.change() : text.pickName()}</Button>
      {asking && (
        <ConfirmSheet
          title={text.whoAreYou()}
          yes={text.thatIsMe()}
          onYes={onYes}
          onClose={() => setAsking(false)}
        >
          <div class="club-grid club-ticks">
            {byName(people).map(({ id, name }) => box(id, name))}
          </div>
          {box(null, text.onlyLooking())}
        </ConfirmSheet>
      )}
    </section>
  );
}

export function WaitingClaims({ club, change }: Live) {
  const { run, error } = useRequest();
  const claims = club.organizing?.claims ?? [];
  const waiting = claims.filter(({ allowed }) => !allowed);
  if (!waiting.length) return null;
  const answer = (id: string, allowed: boolean) =>
    run(() => change(answerClaim(club, id, allowed)));
  return (
    <section class="card club-card on-screen">
      {waiting.map(({ id, person }) => {
        const name = nameOf(club, person);
        const devices = claims.filter((claim) => claim.person === person).length;
        return (
          <div key={id} class="club-row">
            <p>{text.asksToPost({ name, devices })}</p>
            <div class="club-tools">
              <Button label={text.refuseNamed({ name })} onClick={() => answer(id, false)}>
                {text.refuse()}
              </Button>
              <Button
                kind="gold"
                label={text.allowNamed({ name })}
                onClick={() => answer(id, true)}
              >
                {text.allow()}
              </Button>
            </div>
          </div>
        );
      })}
      <Problem text={error} />
    </section>
  );
}

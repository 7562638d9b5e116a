/** A table before its first deal, for those who have a seat at it. */

import { leave, start } from "@/api/friends";
import { useRequest } from "@/browser/hooks";
import { goTo } from "@/browser/navigation";
import { useRootClass } from "@/browser/root-class";
import { Page, Problem } from "@/components/controls/page";
import { People, Permissions, youHost } from "@/components/people/people";
import type { Followed } from "@/components/play/use-table";
import { ShareLink } from "@/components/sharing/share-link";
import { counted } from "@/model/rules/options";
import type { View } from "@/model/view";
import { listOf } from "@/model/wording/names";
import { ForNextWeek, ForTheTv, WhereToType } from "./invite";
import { LobbyRules } from "./lobby-rules";
import { LobbySeats } from "./lobby-seats";

export function Screen({ view, linked, onView }: Followed) {
  const { run, error } = useRequest();
  const hosting = youHost(view);
  const host = view.players[view.host];
  const invitation = (
    <section class="card" key="invitation">
      <h2>Invite {hosting ? "the others" : "someone else"}</h2>
      <ShareLink path={`/t/${view.id}`} label="Link to this table" />
      <WhereToType view={view} page="join" />
    </section>
  );
  useRootClass(hosting ? "with-tall-foot" : "with-foot");

  return (
    <Page class="lobby-page" title={hosting ? "Your table" : `${host}'s table`}>
      <div class="set-up lobby">
        <div class="column">
          {hosting && invitation}
          <section class="card">
            <h2>Who is playing</h2>
            {hosting ? <LobbySeats view={view} onView={onView} /> : <People view={view} />}
            {!hosting && (
              <button
                class="button quiet"
                onClick={() => run(() => leave(view).then(() => goTo("/")))}
              >
                Give up my seat
              </button>
            )}
          </section>
        </div>
        <div class="column">
          <LobbyRules view={view} onView={onView} />
          <section class="card">
            <Permissions view={view} onView={onView} />
          </section>
          {!hosting && invitation}
          <ForTheTv view={view} />
          <ForNextWeek view={view} />
        </div>
        <footer>
          <Problem text={linked ? error : "Connection lost. Trying again… Your seat is kept."} />
          {hosting ? (
            <>
              <p class="seated-so-far" role="status">
                {seatedSoFar(view)}
              </p>
              <button class="button gold huge" onClick={() => run(() => start(view).then(onView))}>
                {startWords(view)}
              </button>
            </>
          ) : (
            <p class="waiting-for" role="status">
              You have a seat. {host} will start the game.
            </p>
          )}
        </footer>
      </div>
    </Page>
  );
}

/** On a phone, the list of seats may be out of sight. */
function seatedSoFar({ seats, host }: View) {
  const guests = seats.filter(({ bot, vacant }, seat) => !bot && !vacant && seat !== host);
  const names = listOf(guests.map(({ name }) => name));
  return guests.length
    ? `${counted(guests.length, "guest")}: ${names}`
    : "No guest has sat down yet.";
}

function startWords({ seats }: View) {
  const empty = seats.filter(({ name }) => !name).length;
  const missing = seats.filter(({ name, vacant }) => name && vacant);
  if (missing.length)
    return `Start without ${missing.length > 1 ? `the other ${missing.length}` : missing[0].name}`;
  return empty ? `Start with ${empty > 1 ? `${empty} bots` : "a bot"}` : "Start the game";
}

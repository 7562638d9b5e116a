/** A table before its first deal, for those who have a seat at it. */

import * as text from "#text/lobby";
import { hostsTable, whoIsPlaying } from "#text/people";
import { leave, start } from "@/api/friends";
import { classes, useRequest } from "@/browser/hooks";
import { goTo } from "@/browser/navigation";
import { useRootClass } from "@/browser/root-class";
import { Page, Problem } from "@/components/controls/page";
import { Levels } from "@/components/faces/levels";
import { People } from "@/components/people/people";
import { Permissions } from "@/components/people/permissions";
import type { Followed } from "@/components/play/use-table";
import { ShareLink } from "@/components/sharing/share-link";
import { isBot } from "@/model/cast/cast";
import { guestsSoFar, isAwaitingGuests, startLabel } from "@/model/friends/lobby";
import { youHost } from "@/model/friends/seats";
import { FamilyDrawer, TvDrawer } from "@/screens/friends/inviting/drawers";
import { WhereToType } from "@/screens/friends/inviting/where-to-type";
import { AddPerson } from "./add-person";
import { LobbyRules } from "./lobby-rules";
import { LobbySeats } from "./lobby-seats";

export function Screen({ view, linked, onView }: Followed) {
  const { run, error } = useRequest();
  const hosting = youHost(view);
  const host = view.players[view.host];
  useRootClass(hosting ? "with-tall-foot" : "with-foot");

  const startGame = () => run(() => start(view).then(onView));
  const giveUpSeat = () => run(() => leave(view).then(() => goTo("/")));
  const invitation = (
    <section class={classes({ card: true, foremost: hosting })} key="invitation">
      <h2>{hosting ? text.inviteOthers() : text.inviteSomeoneElse()}</h2>
      <ShareLink path={`/t/${view.id}`} label={text.link()} invites />
      <WhereToType code={view.code} page="join" />
    </section>
  );
  const rules = <LobbyRules key="rules" view={view} onView={onView} />;
  const permissions = (
    <section class="card" key="permissions">
      <Permissions view={view} onView={onView} />
    </section>
  );

  return (
    <Page class="lobby-page" title={hosting ? text.yourTable() : hostsTable({ host })}>
      <div class="set-up lobby">
        <div class="column">
          <section class="card foremost">
            <h2>{whoIsPlaying()}</h2>
            {hosting ? <LobbySeats view={view} onView={onView} /> : <People view={view} />}
            {!hosting && <AddPerson view={view} />}
            {!hosting && (
              <button type="button" class="button quiet" onClick={giveUpSeat}>
                {text.leave()}
              </button>
            )}
          </section>
          {hosting && view.seats.some(isBot) && (
            <section class="card">
              <Levels />
            </section>
          )}
        </div>
        <div class="column">{hosting ? invitation : [rules, permissions]}</div>
        <div class="column">{hosting ? rules : invitation}</div>
        <div class="column">
          {hosting && permissions}
          <TvDrawer view={view} />
          <FamilyDrawer view={view} />
        </div>
        <footer>
          <Problem text={linked ? error : text.connectionLost()} />
          {hosting ? (
            <>
              {/* The guests are named here too, as a phone's list of seats may be out of sight. */}
              <p class="seated-so-far" role="status">
                {guestsSoFar(view)}
              </p>
              <button
                type="button"
                class={`button huge ${isAwaitingGuests(view) ? "" : "gold"}`}
                onClick={startGame}
              >
                {startLabel(view)}
              </button>
            </>
          ) : (
            <p class="waiting-for" role="status">
              {text.hostWillStart({ host })}
            </p>
          )}
        </footer>
      </div>
    </Page>
  );
}

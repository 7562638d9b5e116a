/** A table before its first deal, for those who have a seat at it. */

import { listOf } from "../game/words.js";
import { goTo } from "../navigation.js";
import { leave, start } from "../net/friends.js";
import { Page, Problem } from "../parts/page.js";
import { useRootClass } from "../parts/root-class.js";
import { counted } from "../screens/options.js";
import { html, useRequest } from "../ui.js";
import { ForNextWeek, ForTheTv, WhereToType } from "./invite.js";
import { LobbyRules } from "./lobby-rules.js";
import { LobbySeats } from "./lobby-seats.js";
import { People, Permissions, youHost } from "./parts.js";
import { ShareLink } from "./share-link.js";

/** @import { Followed } from "../game/following.js" */
/** @import { View } from "../types.js" */

/** @param {Followed} props */
export function Screen({ view, linked, onView }) {
  const { run, error } = useRequest();
  const hosting = youHost(view);
  const host = view.players[view.host];
  const invitation = html`<section class="card" key="invitation">
    <h2>Invite ${hosting ? "the others" : "someone else"}</h2>
    <${ShareLink} path="/t/${view.id}" label="Link to this table" />
    <${WhereToType} view=${view} page="join" />
  </section>`;
  useRootClass(hosting ? "with-tall-foot" : "with-foot");

  return html`<${Page} class="lobby-page" title=${hosting ? "Your table" : `${host}'s table`}>
    <div class="set-up lobby">
      <div class="column">
        ${hosting && invitation}
        <section class="card">
          <h2>Who is playing</h2>
          <${hosting ? LobbySeats : People} view=${view} onView=${onView} />
          ${!hosting && html`<button class="button quiet" onClick=${() => run(() => leave(view).then(() => goTo("/")))}>Give up my seat</button>`}
        </section>
      </div>
      <div class="column">
        <${LobbyRules} view=${view} onView=${onView} />
        <section class="card"><${Permissions} view=${view} onView=${onView} /></section>
        ${!hosting && invitation}
        <${ForTheTv} view=${view} />
        <${ForNextWeek} view=${view} />
      </div>
      <footer>
        <${Problem} text=${linked ? error : "Connection lost. Trying again… Your seat is kept."} />
        ${
          hosting
            ? html`<p class="seated-so-far" role="status">${seatedSoFar(view)}</p>
                <button class="button gold huge" onClick=${() => run(() => start(view).then(onView))}>${startWords(view)}</button>`
            : html`<p class="waiting-for" role="status">You have a seat. ${host} will start the game.</p>`
        }
      </footer>
    </div>
  <//>`;
}

/** @param {View} view On a phone, the list of seats may be out of sight. */
function seatedSoFar({ seats, host }) {
  const guests = seats.filter(({ bot, vacant }, seat) => !bot && !vacant && seat !== host);
  const names = listOf(guests.map(({ name }) => name));
  return guests.length
    ? `${counted(guests.length, "guest")}: ${names}`
    : "No guest has sat down yet.";
}

/** @param {View} view */
function startWords({ seats }) {
  const empty = seats.filter(({ name }) => !name).length;
  const missing = seats.filter(({ name, vacant }) => name && vacant);
  if (missing.length)
    return `Start without ${missing.length > 1 ? `the other ${missing.length}` : missing[0].name}`;
  return empty ? `Start with ${empty > 1 ? `${empty} bots` : "a bot"}` : "Start the game";
}

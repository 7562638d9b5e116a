/** A table at which this browser has no seat. */

import { useTable } from "../game/following.js";
import { Finding } from "../game/game.js";
import { listOf } from "../game/words.js";
import { Link } from "../navigation.js";
import { takeSeat } from "../net/friends.js";
import { Page, Problem } from "../parts/page.js";
import { changeSettings, settings } from "../settings.js";
import { html, useRequest } from "../ui.js";
import { AskFor, People } from "./parts.js";

/** @import { Refusal } from "../net/api.js" */
/** @import { View } from "../types.js" */

const NO_SEAT = [401, 403];
const DAMAGED = 500;

/** @param {Refusal} refusal */
const titleFor = ({ status }) => (status === DAMAGED ? "This game can't go on" : "No game here");

/** @param {{id: string, view: View | null, refusal: Refusal, onSeated: () => void}} props */
export function Screen({ id, view: lastSeen, refusal, onSeated }) {
  if (!NO_SEAT.includes(refusal.status)) return html`<${NoGame} refusal=${refusal} />`;
  return html`<${Invitation} id=${id} news=${lastSeen && refusal.message} onSeated=${onSeated} />`;
}

/** @param {{refusal: Refusal}} props */
export const NoGame = ({ refusal }) => html`<${Page} title=${titleFor(refusal)}>
  <p class="card">${refusal.message}</p>
<//>`;

/** @param {{id: string, news: string | null, onSeated: () => void}} props */
function Invitation({ id, news, onSeated }) {
  const { view, linked, refusal } = useTable(id, { watch: true });
  if (refusal) return html`<${NoGame} refusal=${refusal} />`;
  if (!view) return html`<${Finding} linked=${linked} />`;
  const started = view.station_placer !== null;
  return html`<${Page} title="${view.players[view.host]}'s table">
    <div class="set-up">
      ${news && html`<p class="card" role="status">${news}</p>`}
      ${started ? html`<${TooLate} view=${view} />` : html`<${SitDown} view=${view} onSeated=${onSeated} />`}
      <section class="card"><h2>Who is playing</h2><${People} view=${view} /></section>
      ${!started && html`<${Link} class="button quiet" to="/tv/${id}">I only want to watch<//>`}
    </div>
  <//>`;
}

/** @param {{view: View, onSeated: () => void}} props */
function SitDown({ view, onSeated }) {
  const { run, error } = useRequest();
  const expected = view.seats.flatMap(({ name, vacant }) => (name && vacant ? [name] : []));
  /** @param {string} name */
  async function sit(name) {
    if (!navigator.cookieEnabled)
      throw new Error("Allow cookies in this browser, or it can't keep your seat.");
    await takeSeat(view.id, name);
    changeSettings({ name });
    onSeated();
  }
  return html`<section class="card">
    <h2>You're invited to play</h2>
    ${
      expected.length > 0 &&
      html`<div class="buttons names">
          ${expected.map((name) => html`<button class="button gold" onClick=${() => run(() => sit(name))}><span class="name">I'm ${name}</span></button>`)}
        </div>
        <${Problem} text=${error} />`
    }
    <${AskFor} label=${expected.length ? "Or type your name" : "Your name"} initial=${expected.length ? "" : settings.name} action="Sit down" kind=${expected.length ? "" : undefined} onSubmit=${sit} />
  </section>`;
}

/** @param {{view: View}} props */
function TooLate({ view }) {
  const away = view.seats.flatMap(({ name, away }) => (away ? [name] : []));
  return html`<section class="card">
    <h2>This game ${view.finished ? "is over" : "has started"}</h2>
    <p>This browser has no seat at this table.</p>
    ${
      view.rematch
        ? html`<${Link} class="button gold huge" to="/t/${view.rematch}">Go to the rematch<//>`
        : html`<${Link} class="button gold huge" to="/tv/${view.id}">Watch the game<//>`
    }
    <p class="note">
      <strong>${away.length ? `Are you ${listOf(away, "or")}?` : "Is one of the seats yours?"}</strong>
      ${" "}${
        view.code
          ? "Your seat is kept. Ask the host to tap Friends (the speech bubble), then “New device” beside your name, and to send you that link."
          : "Open the game where you began it, with cookies allowed, or tap “Use another device” on the first page there."
      }
    </p>
  </section>`;
}

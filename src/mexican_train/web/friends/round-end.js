/** What the score sheet says about the deal, and how the table goes on from it. */

import { listOf } from "../game/words.js";
import { goTo, Link } from "../navigation.js";
import { ready } from "../net/api.js";
import { dealNow, endGame, rematch } from "../net/friends.js";
import { justOpened } from "../net/new-game.js";
import { Problem } from "../parts/page.js";
import { html, useRequest, useState } from "../ui.js";
import { youHost } from "./parts.js";
import { SealCheck } from "./seal.js";

/** @import { View } from "../types.js" */

/** @param {{view: View}} props */
export const RoundNotes = ({ view }) => html`
  <${SealCheck} key=${view.round} view=${view} />
  ${view.daily && html`<p class="lead">This is the daily deal. Everyone gets these dominoes today.</p>`}
  ${view.assisted && html`<p class="lead">A play was taken back, so this game counts as assisted.</p>`}
  ${youHost(view) && !view.finished && !view.daily && html`<${EndEarly} view=${view} />`}`;

/** @param {{view: View}} props */
export function Onward({ view }) {
  if (view.finished && view.daily)
    return html`<${Link} class="button gold" autofocus to="/daily">See your result<//>`;
  return html`<${view.finished ? Rematch : NextRound} view=${view} />`;
}

/** @param {{view: View}} props */
function NextRound({ view }) {
  const { run, error } = useRequest();
  const awaited = view.seats.flatMap(({ bot, ready }, seat) => (bot || ready ? [] : [seat]));
  const names = awaited.map(
    (seat) => view.players[seat] + (view.seats[seat].away ? " (away)" : ""),
  );
  const unready = view.yours.some((seat) => !view.seats[seat].ready);
  return html`${
    unready
      ? html`<button class="button gold" autofocus onClick=${() => run(() => ready(view))}>Next round</button>`
      : html`${youHost(view) && html`<button class="button" onClick=${() => run(() => dealNow(view))}>Deal without waiting</button>`}
          <p class="waiting-for" role="status">Waiting for ${listOf(names) || "the players"}…</p>`
  }
  <${Problem} text=${error} />`;
}

/** @param {{view: View}} props */
function Rematch({ view }) {
  const { run, error } = useRequest();
  async function begin() {
    const { id } = await rematch(view);
    if (!view.rematch) justOpened.add(id);
    goTo(`/t/${id}`);
  }
  if (!view.yours.length) return null;
  return html`<button class="button gold" autofocus onClick=${() => run(begin)}>${view.rematch && view.code ? "Join the rematch" : "Rematch"}</button>
    <${Problem} text=${error} />`;
}

/** @param {{view: View}} props */
function EndEarly({ view }) {
  const { run, error } = useRequest();
  const [asking, setAsking] = useState(false);
  if (!asking)
    return html`<button class="button quiet end-early" onClick=${() => setAsking(true)}>End the game here</button>`;
  return html`<div class="end-early" ref=${(/** @type {Element | null} */ box) => box?.scrollIntoView({ block: "nearest" })}>
    <p>End the game${view.code ? " for everyone" : ""}, with these totals?</p>
    <div class="buttons">
      <button class="button" onClick=${() => setAsking(false)}>No, play on</button>
      <button class="button strong" onClick=${() => run(() => endGame(view))}>Yes, end it</button>
    </div>
    <${Problem} text=${error} />
  </div>`;
}

/** The screen for the middle of the room, and for anyone who only watches. */

import { seatColour } from "../game/colours.js";
import { useTable } from "../game/following.js";
import { Finding } from "../game/game.js";
import { goTo, Link } from "../navigation.js";
import { Bunting } from "../parts/bunting.js";
import { useRootClass } from "../parts/root-class.js";
import { html, useEffect } from "../ui.js";
import { NoGame } from "./invitation.js";
import { Onlooker } from "./onlooker.js";
import { Code, People } from "./parts.js";
import { OnlyThisComputer, QrCode, useSharedLink } from "./share-link.js";

/** @import { View } from "../types.js" */

// Nobody works a TV, so it goes on to the rematch by itself once the scores have been seen.
const REMATCH_MS = 4000;

/** @param {{id: string}} props */
export function Tv({ id }) {
  const { view, linked, refusal } = useTable(id, { watch: true });
  useRootClass(view && !refusal ? "on-tv" : "");
  useEffect(() => {
    if (!view?.rematch) return;
    const timer = setTimeout(() => goTo(`/tv/${view.rematch}`), REMATCH_MS);
    return () => clearTimeout(timer);
  }, [view?.rematch]);
  if (refusal) return html`<${NoGame} refusal=${refusal} />`;
  if (!view) return html`<${Finding} linked=${linked} />`;
  if (view.station_placer === null) return html`<${Gathering} view=${view} />`;
  const panel = html`<aside class="tv-panel">
    <${Standings} view=${view} />
    <${WayIn} view=${view} title="Scan to watch" />
  </aside>`;
  return html`<${Onlooker} view=${view} linked=${linked} kind="tv" panel=${panel} />`;
}

/** @param {{view: View}} props */
const Gathering = ({ view }) => html`<main class="page gathering tv">
  <${Bunting} />
  <h1>Mexican Train</h1>
  <div>
    <${WayIn} view=${view} title="Scan to join" />
    <section class="card">
      <h2>${view.players[view.host]}'s table</h2>
      <${People} view=${view} />
      <p class="lead" role="status">Waiting for ${view.players[view.host]} to start.</p>
      <${Link} class="button quiet" to="/t/${view.id}">Play on this device<//>
    </section>
  </div>
</main>`;

/** @param {{view: View, title: string}} props */
function WayIn({ view, title }) {
  const { link } = useSharedLink(`/t/${view.id}`);
  if (!link) return null;
  if (!link.reachable && view.station_placer === null)
    return html`<section class="card"><${OnlyThisComputer} /></section>`;
  return html`<section class="card way-in">
    <h2>${title}</h2>
    <${QrCode} link=${link} />
    ${view.code && html`<p>or type this code at<br /><b>${new URL(link.url).host}/join</b> <${Code} code=${view.code} /></p>`}
  </section>`;
}

/** @param {{view: View}} props */
const Standings = ({ view }) => html`<section class="tv-scores">
  <h2>Scores</h2>
  <ol>
    ${view.players
      .map((_, seat) => seat)
      .sort((a, b) => view.totals[a] - view.totals[b])
      .map(
        (seat) =>
          html`<li><span class="name" style=${{ color: seatColour(seat) }}>${view.players[seat]}</span> <b>${view.totals[seat]}</b></li>`,
      )}
  </ol>
</section>`;

import { listOf } from "../game/words.js";
import { Link } from "../navigation.js";
import { setListed, visit } from "../net/api.js";
import { startGame } from "../net/new-game.js";
import { Locomotive } from "../parts/locomotive.js";
import { Problem } from "../parts/page.js";
import { Row } from "../parts/row.js";
import { settings } from "../settings.js";
import { html, useEffect, useRequest, useState } from "../ui.js";
import { USUAL_BOT } from "./levels.js";

/** @import { Listing } from "../types.js" */

export function Home() {
  const [games, setGames] = useState(/** @type {Listing[]} */ ([]));
  const listing = useRequest();
  const starting = useRequest();
  useEffect(() => void listing.run(async () => setGames((await visit()).games)), []);

  const bot = { bot: USUAL_BOT };
  const play = () => startGame({}, [{ name: settings.name || "You" }, bot, bot, bot]);

  return html`<main class="page home">
    <div class="emblem" aria-hidden="true">
      <${Row} names=${["12-5", "5-5", "5-9", "9-3"]} half=${54} faces="pips" />
      <${Locomotive} />
    </div>
    <h1>Mexican Train</h1>
    <p class="lead">Pull up a chair. Three bots are waiting at the table.</p>
    <button class="button gold huge" onClick=${() => starting.run(play)}>Play</button>
    <${Problem} text=${starting.error || listing.error} />
    <nav>
      <${Link} class="button" to="/new">Set up a game<//>
      <${Link} class="button" to="/how-to-play">How to play<//>
    </nav>
    ${
      games.length > 0 &&
      html`<section class="unfinished">
        <h2>Your unfinished games</h2>
        <ul>${games.map((game) => html`<${Unfinished} key=${game.id} game=${game} />`)}</ul>
      </section>`
    }
  </main>`;
}

/** @param {{game: Listing}} props */
function Unfinished({ game }) {
  const [shown, setShown] = useState(true);
  const { run, error } = useRequest();
  const toggle = () => run(() => setListed(game.id, !shown).then(() => setShown(!shown)));
  const others = game.players.filter((_, seat) => seat !== game.seat);
  const when = new Date(game.updated_at * 1000).toLocaleString("en", {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  return html`<li class="card">
    <div>
      <strong>With ${listOf(others.map((name) => name ?? "a guest"))}</strong>
      <span>${shown ? `Round ${game.round + 1} of ${game.round_count} · ${when}` : "Put away"}</span>
      <${Problem} text=${error} />
    </div>
    <button class="button quiet" onClick=${toggle}>${shown ? "Put away" : "Bring back"}</button>
    <${Link} class="button strong ${shown ? "" : "away"}" to="/t/${game.id}">Continue<//>
  </li>`;
}

import { listOf } from "../game/words.js";
import { Link } from "../navigation.js";
import { setListed, visit } from "../net/api.js";
import { startGame } from "../net/new-game.js";
import { Bunting } from "../parts/bunting.js";
import { Locomotive } from "../parts/locomotive.js";
import { Problem } from "../parts/page.js";
import { Row } from "../parts/row.js";
import { settings } from "../settings.js";
import { html, needStyles, useEffect, useModule, useRequest, useState } from "../ui.js";
import { USUAL_BOT } from "./levels.js";

/** @import { Listing, Visit } from "../types.js" */

needStyles("/web/styles/home.css");

/** Each has its words, its address, and an icon that is 24 across. */
const ENTRIES = [
  [
    "Set up a game",
    "/new",
    "M3 7h10m5 0h3M3 17h3m5 0h10M15.5 4.5a2.5 2.5 0 1 0 .01 0M8.5 14.5a2.5 2.5 0 1 0 .01 0",
  ],
  ["How to play", "/how-to-play", "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14"],
  [
    "Play with friends",
    "/new?friends",
    "M9 4a4 4 0 1 0 .01 0M2 21a7 6 0 0 1 14 0M16 5a3.5 3.5 0 0 1 0 7m3 4q3 2 3 5",
  ],
  ["Join with a code", "/join", "M14 3h6v18h-6M3 12h12m-4-4 4 4-4 4"],
  ["Daily deal", "/daily", "M4 5h16v16H4zM4 10h16M8 3v4m8-4v4M9 15l2 2 4-4"],
  ["Your games", "/history", "M3 4v16h18M7 15l4-5 4 3 5-7"],
  ["Score pad", "/pad", "M5 4h14v17H5zM9 2v4m6-4v4M9 11h6m-6 5h4"],
  ["Train builder", "/builder", "M2 4h14v7H2zM9 4v7M8 14h14v7H8zM15 14v7"],
];
const SMALL_ENTRIES = [
  ["Family table", "/family"],
  ["Show a game on a TV", "/tv"],
  ["Use another device", "/me"],
];
const EYE = "M2 12q10-14 20 0-10 14-20 0M12 9a3 3 0 1 0 .01 0";

/** @param {string} path */
const icon = (path) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

export function Home() {
  const [adjusting, setAdjusting] = useState(false);
  const LookSheet = useModule(adjusting ? "/web/parts/look-settings.js" : undefined)?.LookSheet;
  const [{ games = [], families = [], damage }, setVisit] = useState(
    /** @type {Partial<Visit>} */ ({}),
  );
  const listing = useRequest();
  const starting = useRequest();
  useEffect(() => void listing.run(async () => setVisit(await visit())), []);

  const bot = { bot: USUAL_BOT };
  const play = () => startGame({}, [{ name: settings.name || "You" }, bot, bot, bot]);

  return html`<main class="page home">
    <${Bunting} />
    <div class="emblem" aria-hidden="true">
      <${Row} names=${["12-5", "5-5", "5-9", "9-3"]} half=${54} faces="pips" />
      <${Locomotive} />
      <svg class="smoke" viewBox="0 0 100 40">
        <circle cx="88" cy="32" r="6" opacity="0.5" />
        <circle cx="66" cy="21" r="10" opacity="0.3" />
        <circle cx="34" cy="14" r="13" opacity="0.14" />
      </svg>
    </div>
    <h1>Mexican Train</h1>
    <p class="lead">Pull up a chair. Three bots are waiting at the table.</p>
    <button class="button gold huge" onClick=${() => starting.run(play)}>Play</button>
    ${games[0] && html`<${Link} class="button strong resume" to="/t/${games[0].id}">Return to your last game<//>`}
    <${Problem} text=${starting.error || listing.error || damage} />
    <nav>
      ${ENTRIES.map(([words, to, path]) => html`<${Link} class="button" to=${to}>${icon(path)}${words}<//>`)}
    </nav>
    ${families.map(({ id, name }) => html`<${Link} key=${id} class="button family" to="/family/${id}"><span class="name">${name}</span><//>`)}
    ${LookSheet && html`<${LookSheet} onClose=${() => setAdjusting(false)} />`}
    ${
      games.length > 0 &&
      html`<section class="unfinished">
        <h2>Your unfinished games</h2>
        <ul>${games.map((game) => html`<${Unfinished} key=${game.id} game=${game} />`)}</ul>
      </section>`
    }
    <footer>
      <button class="button quiet" onClick=${() => setAdjusting(true)}>${icon(EYE)}Look and sound</button>
      ${SMALL_ENTRIES.map(([words, to]) => html`<${Link} class="button quiet" to=${to}>${words}<//>`)}
    </footer>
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

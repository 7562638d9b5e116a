/** A player's finished games, and their figures over time. */

import { listOf } from "../game/words.js";
import { Link } from "../navigation.js";
import { Choice, Dropdown } from "../parts/choice.js";
import { Page, Problem } from "../parts/page.js";
import { LEVELS } from "../screens/levels.js";
import { counted } from "../screens/options.js";
import { html, useEffect, useState } from "../ui.js";
import { Dealt } from "./dealt.js";
import { OpenFile } from "./open-file.js";
import { Awaited, Tally, Way } from "./parts.js";
import { useKept, useScrollBack } from "./place-keeping.js";
import { reviewAddress, useAnswer, useReview } from "./review-api.js";
import { MEASURES, Trend } from "./trend.js";
import { dayEnded, rulesLabel } from "./wording.js";

/** @import { Entry } from "./review-api.js" */

const TITLE = "Your games";
const LISTED_AT_ONCE = 5;

export function History() {
  /** @type {{answer?: Entry[], error?: string}} */
  const { answer, error } = useAnswer("/page/history");
  useScrollBack(answer);
  if (!answer) return html`<${Awaited} title=${TITLE} error=${error} />`;
  if (!answer.length) return html`<${Page} title=${TITLE}><${NoGames} /><//>`;
  return html`<${Page} class="review-page" title=${TITLE}><${Games} stored=${answer} /><//>`;
}

const NoGames = () => html`<div class="set-up review single">
  <section class="card">
    <h2>No finished games yet</h2>
    <p class="lead">Each game that you finish will be here, with your wins, your mistakes and your luck.</p>
    <${Link} class="button gold" to="/daily">Play today's deal: three rounds<//>
  </section>
  <${OpenFile} />
</div>`;

/** @param {Entry[]} stored Those with no review get one, the latest first, while this is on show. */
function useReviewed(stored) {
  const [games, setGames] = useState(stored);
  const [failed, setFailed] = useState({ ids: /** @type {string[]} */ ([]), error: "" });
  const next = games.find(({ id, loss }) => loss === null && !failed.ids.includes(id));
  const { answer, error } = useReview(next && reviewAddress(next.id, next.seat));
  useEffect(() => {
    if (answer?.summary)
      setGames(games.map((game) => (game === next ? { ...game, loss: answer.totals.loss } : game)));
    else if (error && next) setFailed({ ids: [...failed.ids, next.id], error });
  }, [answer, error]);
  return { all: games, error: failed.error };
}

/** @param {Entry} game */
function opponentsLabel({ bots, seat }) {
  const [first, ...others] = new Set(bots.filter((_, place) => place !== seat));
  if ([first, ...others].includes(null)) return "Friends";
  return `${(!others.length && LEVELS.find(({ bot }) => bot === first)?.title) || "Mixed"} bots`;
}

/** @param {{stored: Entry[]}} props */
function Games({ stored }) {
  const { all, error } = useReviewed(stored);
  const [help, setHelp] = useKept(
    "help",
    all.every(({ assisted }) => assisted) ? "assisted" : "own",
  );
  const [rules, setRules] = useKept("rules", "");
  const [opponents, setOpponents] = useKept("opponents", "");
  const alike = all.filter(({ assisted }) => assisted === (help === "assisted"));
  const games = alike.filter(
    (game) =>
      [rulesLabel(game.rules), ""].includes(rules) &&
      [opponentsLabel(game), ""].includes(opponents),
  );
  /** @type {(any: string, label: (game: Entry) => string) => [string, string][]} */
  const options = (any, label) => [
    ["", any],
    ...[...new Set(all.map(label))]
      .sort()
      .map((name) => /** @type {[string, string]} */ ([name, name])),
  ];
  const assisted = all.filter((game) => game.assisted).length;

  return html`<div class="set-up review even">
    <div class="column">
      <section class="card">
        <${Choice} legend="Games played" options=${[["own", `On your own (${all.length - assisted})`], ["assisted", `Assisted (${assisted})`]]} value=${help} onChange=${setHelp} />
        ${help === "assisted" && html`<p class="note">In these, the Oracle was asked or a move was taken back.</p>`}
        <${Dropdown} label="Rules" options=${options("Any rules", (game) => rulesLabel(game.rules))} value=${rules} onChange=${setRules} />
        <${Dropdown} label="Against" options=${options("Anyone", opponentsLabel)} value=${opponents} onChange=${setOpponents} />
        ${games.length ? html`<${Figures} games=${games} />` : html`<p class="lead">You have finished no game of this kind.</p>`}
        <${Problem} text=${error} />
        ${all.some(({ loss }) => loss) && html`<${Link} class="button gold" to="/history/again">Try your mistakes again<//>`}
      </section>
      ${games.length > 0 && html`<${List} games=${games} />`}
    </div>
    <div class="column">
      ${games.length > 1 && html`<${Trend} games=${[...games].reverse()} />`}
      <${Dealt} games=${all} />
      <${OpenFile} />
    </div>
  </div>`;
}

/** @param {{games: Entry[]}} props */
function Figures({ games }) {
  const wins = games.filter(({ winners, seat }) => winners.includes(seat)).length;
  const waiting = games.filter(({ loss }) => loss === null).length;
  return html`<dl class="tallied">
    <${Tally} title="Wins" figure=${wins}>of ${counted(games.length, "game")}<//>
    <${Tally} title="Points" figure=${MEASURES.points.over(games)?.toFixed(1)}>a round<//>
    <${Tally} title="Given away" kind="of-choices" figure=${MEASURES.loss.over(games)?.toFixed(1) ?? "…"}>pips a round<//>
  </dl>
  ${waiting > 0 && html`<p class="note" role="status">${counted(waiting, "game")} still to review…</p>`}`;
}

/** @param {{games: Entry[]}} props */
function List({ games }) {
  const [most, setMost] = useKept("most", LISTED_AT_ONCE);
  return html`<section class="card">
    <h2>Review a game</h2>
    <ol>${games.slice(0, most).map((game) => html`<${Listed} key=${game.id} game=${game} />`)}</ol>
    ${games.length > most && html`<button class="button" onClick=${() => setMost(4 * most)}>Show earlier games</button>`}
  </section>`;
}

/** @param {{game: Entry}} props */
function Listed({ game: { id, seat, players, totals, winners, ended_at, daily, rules, rounds } }) {
  const others = players.filter((_, place) => place !== seat);
  const result = winners.includes(seat) ? "Won" : `Lost by ${totals[seat] - Math.min(...totals)}`;
  return html`<${Way} to="/review/${id}/${seat}" points=${totals[seat]}>
    <p>
      <strong>${result} · ${dayEnded({ ended_at })}</strong>
      <span>${daily ? "Daily deal" : `${rulesLabel(rules)}, ${counted(rounds, "round")}`}, with ${listOf(others)}</span>
    </p>
  <//>`;
}

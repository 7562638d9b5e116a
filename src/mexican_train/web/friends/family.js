/** A family's lasting link, and the page that makes one. */

import { listOf } from "../game/words.js";
import { goTo, Link } from "../navigation.js";
import { visit } from "../net/api.js";
import { foundFamily, joinFamilyGame, readFamily } from "../net/friends.js";
import { spellOut, visitHouse } from "../net/house-rules.js";
import { Drawer, Page, Problem } from "../parts/page.js";
import { changeSettings, settings } from "../settings.js";
import { html, useEffect, useRequest, useState } from "../ui.js";
import { rulesInWords } from "./lobby-rules.js";
import { AskFor } from "./parts.js";
import { ShareLink } from "./share-link.js";

/**
 * @typedef {{id: string, updated_at: number, players: (string | null)[], bots: (string | null)[], rules: object, started: boolean, round: number, round_count: number, totals: number[], winners: number[]}} FamilyGame
 * @typedef {{name: string, bot: boolean, games: number, wins: number}} Standing
 * @typedef {{name: string, latest: (FamilyGame & {finished: boolean}) | null, standings: Standing[], results: FamilyGame[]}} FamilyPage
 */

export function NewFamily() {
  const [known, setKnown] = useState(/** @type {{id: string, name: string}[]} */ ([]));
  useEffect(
    () =>
      void visit().then(
        ({ families }) => setKnown(families),
        () => {},
      ),
    [],
  );
  /** @param {string} name */
  const found = (name) => foundFamily(name).then(({ id }) => goTo(`/family/${id}`));
  return html`<${Page} title="Family table">
    <div class="set-up">
      ${known.map(({ id, name }) => html`<${Link} class="button strong huge" to="/family/${id}"><span class="name">${name}</span><//>`)}
      <section class="card">
        <h2>One link, every week</h2>
        <p>It remembers your names, seats, rules and wins. Everyone opens the same link, and taps their name.</p>
        <${AskFor} label="A name for the family" hint="Such as The Garcias" action="Make the link" onSubmit=${found} />
      </section>
    </div>
  <//>`;
}

/** @param {{id: string}} props */
export function Family({ id }) {
  const [family, setFamily] = useState(/** @type {FamilyPage | null} */ (null));
  const [rules, setRules] = useState("");
  const { run, error } = useRequest();
  async function load() {
    const found = /** @type {FamilyPage} */ (await readFamily(id));
    const [options, house] = await Promise.all([spellOut(found.latest?.rules ?? {}), visitHouse()]);
    setRules(rulesInWords(options, house));
    setFamily(found);
  }
  useEffect(() => void run(load), []);
  return html`<${Page} class=${family ? "lobby-page" : ""} title=${family?.name ?? "Family table"}>
    <${Problem} text=${error} />
    ${
      family &&
      html`<div class="set-up lobby">
        <div class="column">
          <${NextGame} id=${id} family=${family} rules=${rules} />
        </div>
        <div class="column">
          <${Wins} family=${family} />
          <section class="card">
            <h2>The family's link</h2>
            <${ShareLink} path="/family/${id}" label="The family's link">
              <p>Send it once, and bookmark it. Anyone who has it can sit down.</p>
            <//>
          </section>
        </div>
      </div>`
    }
  <//>`;
}

/** @param {{id: string, family: FamilyPage, rules: string}} props */
function NextGame({ id, family: { latest, standings }, rules }) {
  const { run, error } = useRequest();
  const [givenUp, setGivenUp] = useState(/** @type {string | undefined} */ (undefined));
  const seated = latest?.players.flatMap((name) => name ?? []) ?? [];
  if (latest?.started && !latest.finished && !givenUp)
    return html`<section class="card">
      <h2>A game is under way</h2>
      <p>${listOf(seated)} are in round ${latest.round + 1} of ${latest.round_count}.</p>
      <${Link} class="button gold huge" to="/t/${latest.id}">Go to the table<//>
      <button class="button quiet" onClick=${() => setGivenUp(latest.id)}>Start a new game instead</button>
    </section>`;

  const people = [
    ...(latest?.players.flatMap((name, seat) => (name && !latest.bots[seat] ? [name] : [])) ?? []),
    ...standings.flatMap(({ name, bot }) => (bot ? [] : [name])),
  ];
  const names = [...new Map(people.map((name) => [name.toLowerCase(), name])).values()];
  /** @param {string} name */
  async function join(name) {
    const table = await joinFamilyGame(id, name, givenUp);
    changeSettings({ name });
    goTo(`/t/${table.id}`);
  }
  const someoneNew = html`<${AskFor} label="Your name" initial=${names.length ? "" : settings.name} action="Sit down" onSubmit=${join} />`;
  return html`<section class="card">
      <h2>${names.length ? "Tap your name to play" : "Sit down to play"}</h2>
      ${
        names.length
          ? html`<div class="buttons names">
              ${names.map((name) => html`<button class="button gold" onClick=${() => run(() => join(name))}><span class="name">I'm ${name}</span></button>`)}
            </div>`
          : someoneNew
      }
      <${Problem} text=${error} />
      ${latest && html`<p class="note"><strong>Seats:</strong> ${seated.join(", ")}.<br /><strong>Rules:</strong> ${rules}</p>`}
    </section>
    ${names.length > 0 && html`<${Drawer} title="Someone new" hint="If your name isn't there">${someoneNew}<//>`}`;
}

/** @param {{family: FamilyPage}} props */
const Wins = ({ family: { standings, results } }) => html`<section class="card">
    <h2>Wins</h2>
    ${
      standings.length
        ? html`<table class="wins">
            <thead><tr><th scope="col">Player</th><th scope="col">Games</th><th scope="col">Wins</th></tr></thead>
            <tbody>
              ${standings.map(({ name, bot, games, wins }) => html`<tr><th scope="row">${name} ${bot && html`<small>bot</small>`}</th><td>${games}</td><td>${wins}</td></tr>`)}
            </tbody>
          </table>`
        : html`<p class="note">No game has been finished yet.</p>`
    }
  </section>
  ${
    results.length > 0 &&
    html`<section class="card">
      <h2>Recent games</h2>
      <ul class="results">
        ${results.map(
          ({ updated_at, players, totals, winners }) => html`<li>
            <span>${listOf(winners.map((seat) => players[seat]))} won with ${totals[winners[0]]}</span>
            <time>${new Date(updated_at * 1000).toLocaleDateString("en", { dateStyle: "medium" })}</time>
          </li>`,
        )}
      </ul>
    </section>`
  }`;

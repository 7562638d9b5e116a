/** How a family's games have come out. */

import * as text from "#text/family";
import type { FamilyStanding, ListedGame } from "@/api/types";
import { resultOf } from "@/model/friends/family";
import { LOCALE } from "@/text/message";
import "./results.css";

export const Wins = ({ standings }: { standings: FamilyStanding[] }) => (
  <section class="card">
    <h2>{text.wins()}</h2>
    {standings.length ? (
      <table class="wins">
        <thead>
          <tr>
            <th scope="col">{text.player()}</th>
            <th scope="col">{text.games()}</th>
            <th scope="col">{text.wins()}</th>
          </tr>
        </thead>
        <tbody>
          {standings.map(({ name, bot, games, wins }) => (
            <tr>
              <th scope="row">
                {name} {bot && <small>{text.bot()}</small>}
              </th>
              <td>{games}</td>
              <td>{wins}</td>
            </tr>
          ))}
        </tbody>
      </table>
    ) : (
      <p class="note">{text.noGameYet()}</p>
    )}
  </section>
);

const dayOf = ({ updated_at }: ListedGame) =>
  new Date(updated_at * 1000).toLocaleDateString(LOCALE, { dateStyle: "medium" });

export const RecentGames = ({ games }: { games: ListedGame[] }) => (
  <section class="card">
    <h2>{text.recentGames()}</h2>
    <ul class="results">
      {games.map((game) => (
        <li>
          <span>{resultOf(game)}</span>
          <time>{dayOf(game)}</time>
        </li>
      ))}
    </ul>
  </section>
);

/** A player's finished games, and their figures over time. */

import { useEffect, useState } from "preact/hooks";
import type { Entry } from "@/api/reviews";
import { reviewAddress, useAnswer, useReview } from "@/api/reviews";
import { Link } from "@/browser/navigation";
import { Choice, Dropdown } from "@/components/controls/choice";
import { Page, Problem } from "@/components/controls/page";
import { levelOf } from "@/model/rules/levels";
import { counted } from "@/model/rules/options";
import { listOf } from "@/model/wording/names";
import { Awaited, Tally, Way } from "@/screens/review/parts/parts";
import { useKept, useScrollBack } from "@/screens/review/parts/place-keeping";
import { dayEnded, rulesLabel } from "@/screens/review/parts/wording";
import { Dealt } from "./dealt";
import { OpenFile } from "./open-file";
import { MEASURES, Trend } from "./trend";

const TITLE = "Your games";
const LISTED_AT_ONCE = 5;

export function History() {
  const { answer, error }: { answer?: Entry[]; error?: string } = useAnswer("/page/history");
  useScrollBack(answer);
  if (!answer) return <Awaited title={TITLE} error={error} />;
  if (!answer.length)
    return (
      <Page title={TITLE}>
        <NoGames />
      </Page>
    );
  return (
    <Page class="review-page" title={TITLE}>
      <Games stored={answer} />
    </Page>
  );
}

const NoGames = () => (
  <div class="set-up review single">
    <section class="card">
      <h2>No finished games yet</h2>
      <p class="lead">
        Each game that you finish will be here, with your wins, your mistakes and your luck.
      </p>
      <Link class="button gold" to="/daily">
        Play today's deal: three rounds
      </Link>
    </section>
    <OpenFile />
  </div>
);

/** Those with no review get one, the latest first, while this is on show. */
function useReviewed(stored: Entry[]) {
  const [games, setGames] = useState(stored);
  const [failed, setFailed] = useState({ ids: [] as string[], error: "" });
  const next = games.find(({ id, loss }) => loss === null && !failed.ids.includes(id));
  const { answer, error } = useReview(next && reviewAddress(next.id, next.seat));
  useEffect(() => {
    if (answer?.summary)
      setGames(games.map((game) => (game === next ? { ...game, loss: answer.totals.loss } : game)));
    else if (error && next) setFailed({ ids: [...failed.ids, next.id], error });
  }, [answer, error]);
  return { all: games, error: failed.error };
}

function opponentsLabel({ bots, seat }: Entry) {
  const [first, ...others] = new Set(bots.filter((_, place) => place !== seat));
  if ([first, ...others].includes(null)) return "Friends";
  return `${(!others.length && first && levelOf(first)) || "Mixed"} bots`;
}

function Games({ stored }: { stored: Entry[] }) {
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
  const options = (any: string, label: (game: Entry) => string): [string, string][] => [
    ["", any],
    ...[...new Set(all.map(label))].sort().map((name) => [name, name] as [string, string]),
  ];
  const assisted = all.filter((game) => game.assisted).length;

  return (
    <div class="set-up review even">
      <div class="column">
        <section class="card">
          <Choice
            legend="Games played"
            options={[
              ["own", `On your own (${all.length - assisted})`],
              ["assisted", `Assisted (${assisted})`],
            ]}
            value={help}
            onChange={setHelp}
          />
          {help === "assisted" && (
            <p class="note">In these, the Oracle was asked or a move was taken back.</p>
          )}
          <Dropdown
            label="Rules"
            options={options("Any rules", (game) => rulesLabel(game.rules))}
            value={rules}
            onChange={setRules}
          />
          <Dropdown
            label="Against"
            options={options("Anyone", opponentsLabel)}
            value={opponents}
            onChange={setOpponents}
          />
          {games.length ? (
            <Figures games={games} />
          ) : (
            <p class="lead">You have finished no game of this kind.</p>
          )}
          <Problem text={error} />
          {all.some(({ loss }) => loss) && (
            <Link class="button gold" to="/history/again">
              Try your mistakes again
            </Link>
          )}
        </section>
        {games.length > 0 && <List games={games} />}
      </div>
      <div class="column">
        {games.length > 1 && <Trend games={[...games].reverse()} />}
        <Dealt games={all} />
        <OpenFile />
      </div>
    </div>
  );
}

function Figures({ games }: { games: Entry[] }) {
  const wins = games.filter(({ winners, seat }) => winners.includes(seat)).length;
  const waiting = games.filter(({ loss }) => loss === null).length;
  return (
    <>
      <dl class="tallied">
        <Tally title="Wins" figure={wins}>
          of {counted(games.length, "game")}
        </Tally>
        <Tally title="Points" figure={MEASURES.points.over(games)?.toFixed(1)}>
          a round
        </Tally>
        <Tally
          title="Given away"
          kind="of-choices"
          figure={MEASURES.loss.over(games)?.toFixed(1) ?? "…"}
        >
          pips a round
        </Tally>
      </dl>
      {waiting > 0 && (
        <p class="note" role="status">
          {counted(waiting, "game")} still to review…
        </p>
      )}
    </>
  );
}

function List({ games }: { games: Entry[] }) {
  const [most, setMost] = useKept("most", LISTED_AT_ONCE);
  return (
    <section class="card">
      <h2>Review a game</h2>
      <ol>
        {games.slice(0, most).map((game) => (
          <Listed key={game.id} game={game} />
        ))}
      </ol>
      {games.length > most && (
        <button class="button" onClick={() => setMost(4 * most)}>
          Show earlier games
        </button>
      )}
    </section>
  );
}

function Listed({
  game: { id, seat, players, totals, winners, ended_at, daily, rules, rounds },
}: {
  game: Entry;
}) {
  const others = players.filter((_, place) => place !== seat);
  const result = winners.includes(seat) ? "Won" : `Lost by ${totals[seat] - Math.min(...totals)}`;
  return (
    <Way to={`/review/${id}/${seat}`} points={totals[seat]}>
      <p>
        <strong>
          {result} · {dayEnded({ ended_at })}
        </strong>
        <span>
          {daily ? "Daily deal" : `${rulesLabel(rules)}, ${counted(rounds, "round")}`}, with{" "}
          {listOf(others)}
        </span>
      </p>
    </Way>
  );
}

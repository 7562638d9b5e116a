/** A family's lasting link, and the page that makes one. */

import { useEffect, useState } from "preact/hooks";
import { foundFamily, joinFamilyGame, readFamily } from "@/api/friends";
import { visit } from "@/api/player";
import { spellOut } from "@/api/rules";
import { useRequest } from "@/browser/hooks";
import { goTo, Link } from "@/browser/navigation";
import { changeSettings, settings } from "@/browser/settings";
import { Drawer, Page, Problem } from "@/components/controls/page";
import { AskFor } from "@/components/people/people";
import { ShareLink } from "@/components/sharing/share-link";
import { listOf } from "@/model/wording/names";
import { rulesInWords } from "./lobby-rules";

export type FamilyGame = {
  id: string;
  updated_at: number;
  players: (string | null)[];
  bots: (string | null)[];
  rules: object;
  started: boolean;
  round: number;
  round_count: number;
  totals: number[];
  winners: number[];
};

export type Standing = { name: string; bot: boolean; games: number; wins: number };

export type FamilyPage = {
  name: string;
  latest: (FamilyGame & { finished: boolean }) | null;
  standings: Standing[];
  results: FamilyGame[];
};

export function NewFamily() {
  const [known, setKnown] = useState<{ id: string; name: string }[]>([]);
  useEffect(
    () =>
      void visit().then(
        ({ families }) => setKnown(families),
        () => {},
      ),
    [],
  );
  const found = (name: string) => foundFamily(name).then(({ id }) => goTo(`/family/${id}`));
  return (
    <Page title="Family table">
      <div class="set-up">
        {known.map(({ id, name }) => (
          <Link class="button strong huge" to={`/family/${id}`}>
            <span class="name">{name}</span>
          </Link>
        ))}
        <section class="card">
          <h2>One link, every week</h2>
          <p>
            It remembers your names, seats, rules and wins. Everyone opens the same link, and taps
            their name.
          </p>
          <AskFor
            label="A name for the family"
            hint="Such as The Garcias"
            action="Make the link"
            onSubmit={found}
          />
        </section>
      </div>
    </Page>
  );
}

export function Family({ id }: { id: string }) {
  const [family, setFamily] = useState<FamilyPage | null>(null);
  const [rules, setRules] = useState("");
  const { run, error } = useRequest();
  async function load() {
    const found = (await readFamily(id)) as FamilyPage;
    const [options, ruleBook] = await Promise.all([spellOut(found.latest?.rules ?? {}), visit()]);
    setRules(rulesInWords(options, ruleBook));
    setFamily(found);
  }
  useEffect(() => void run(load), []);
  return (
    <Page class={family ? "lobby-page" : ""} title={family?.name ?? "Family table"}>
      <Problem text={error} />
      {family && (
        <div class="set-up lobby">
          <div class="column">
            <NextGame id={id} family={family} rules={rules} />
          </div>
          <div class="column">
            <Wins family={family} />
            <section class="card">
              <h2>The family's link</h2>
              <ShareLink path={`/family/${id}`} label="The family's link">
                <p>Send it once, and bookmark it. Anyone who has it can sit down.</p>
              </ShareLink>
            </section>
          </div>
        </div>
      )}
    </Page>
  );
}

function NextGame({
  id,
  family: { latest, standings },
  rules,
}: {
  id: string;
  family: FamilyPage;
  rules: string;
}) {
  const { run, error } = useRequest();
  const [givenUp, setGivenUp] = useState<string | undefined>(undefined);
  const seated = latest?.players.flatMap((name) => name ?? []) ?? [];
  if (latest?.started && !latest.finished && !givenUp)
    return (
      <section class="card">
        <h2>A game is under way</h2>
        <p>
          {listOf(seated)} are in round {latest.round + 1} of {latest.round_count}.
        </p>
        <Link class="button gold huge" to={`/t/${latest.id}`}>
          Go to the table
        </Link>
        <button class="button quiet" onClick={() => setGivenUp(latest.id)}>
          Start a new game instead
        </button>
      </section>
    );

  const people = [
    ...(latest?.players.flatMap((name, seat) => (name && !latest.bots[seat] ? [name] : [])) ?? []),
    ...standings.flatMap(({ name, bot }) => (bot ? [] : [name])),
  ];
  const names = [...new Map(people.map((name) => [name.toLowerCase(), name])).values()];
  async function join(name: string) {
    const table = await joinFamilyGame(id, name, givenUp);
    changeSettings({ name });
    goTo(`/t/${table.id}`);
  }
  const someoneNew = (
    <AskFor
      label="Your name"
      initial={names.length ? "" : settings.name}
      action="Sit down"
      onSubmit={join}
    />
  );
  return (
    <>
      <section class="card">
        <h2>{names.length ? "Tap your name to play" : "Sit down to play"}</h2>
        {names.length ? (
          <div class="buttons names">
            {names.map((name) => (
              <button class="button gold" onClick={() => run(() => join(name))}>
                <span class="name">I'm {name}</span>
              </button>
            ))}
          </div>
        ) : (
          someoneNew
        )}
        <Problem text={error} />
        {latest && (
          <p class="note">
            <strong>Seats:</strong> {seated.join(", ")}.<br />
            <strong>Rules:</strong> {rules}
          </p>
        )}
      </section>
      {names.length > 0 && (
        <Drawer title="Someone new" hint="If your name isn't there">
          {someoneNew}
        </Drawer>
      )}
    </>
  );
}

const Wins = ({ family: { standings, results } }: { family: FamilyPage }) => (
  <>
    <section class="card">
      <h2>Wins</h2>
      {standings.length ? (
        <table class="wins">
          <thead>
            <tr>
              <th scope="col">Player</th>
              <th scope="col">Games</th>
              <th scope="col">Wins</th>
            </tr>
          </thead>
          <tbody>
            {standings.map(({ name, bot, games, wins }) => (
              <tr>
                <th scope="row">
                  {name} {bot && <small>bot</small>}
                </th>
                <td>{games}</td>
                <td>{wins}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ) : (
        <p class="note">No game has been finished yet.</p>
      )}
    </section>
    {results.length > 0 && (
      <section class="card">
        <h2>Recent games</h2>
        <ul class="results">
          {results.map(({ updated_at, players, totals, winners }) => (
            <li>
              <span>
                {listOf(winners.map((seat) => players[seat]))} won with {totals[winners[0]]}
              </span>
              <time>
                {new Date(updated_at * 1000).toLocaleDateString("en", { dateStyle: "medium" })}
              </time>
            </li>
          ))}
        </ul>
      </section>
    )}
  </>
);

/** The daily deal: today's game, its result beside par, and the days before. */

import { useState } from "preact/hooks";
import { call } from "@/api/client";
import { useAnswer } from "@/api/reviews";
import { useCopying } from "@/browser/copying";
import { useHealth } from "@/browser/health";
import { useRequest } from "@/browser/hooks";
import { goTo, Link } from "@/browser/navigation";
import { justOpened } from "@/browser/new-game";
import { settings } from "@/browser/settings";
import { Page, Problem } from "@/components/controls/page";
import { warmUpPhrase } from "@/model/aids/warm-up";
import { Awaited, Way } from "@/screens/review/parts/parts";
import { dayLabel } from "@/screens/review/parts/wording";

export type Result = {
  day: string;
  id: string;
  scores: number[];
  assisted: boolean;
  par: number[] | null;
};

export type Day = { par: number[] | null; warming: boolean; begun: boolean; results: Result[] };

const TITLE = "Daily deal";
// A round within this many points of par is a near miss.
const NEAR_PAR = 15;

const sum = (scores: number[]) => scores.reduce((total, points) => total + points, 0);

function localDay() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function againstPar(scores: number[], par: number[]): string {
  const over = sum(scores) - sum(par);
  return over ? `${Math.abs(over)} ${over > 0 ? "over" : "under"} par` : "Level with par";
}

export function Daily() {
  const [today] = useState(localDay);
  const { answer, error } = useAnswer(`/page/daily/${today}`, ({ par }: Day) => par);
  if (!answer) return <Awaited title={TITLE} error={error} />;
  const result = answer.results.find(({ day }) => day === today);
  const earlier = answer.results.filter((other) => other !== result);
  return (
    <Page title={TITLE}>
      <div class="set-up review single">
        <section class="card">
          <p class="note">{dayLabel(today, { weekday: "long" })}</p>
          {result ? (
            <Played result={result} par={answer.par} />
          ) : (
            <ToPlay today={today} {...answer} />
          )}
          <Problem text={error} />
        </section>
        {result && answer.par && <Share result={result} par={answer.par} />}
        {earlier.length > 0 && (
          <section class="card">
            <h2>Earlier days</h2>
            <ol>
              {earlier.map(({ day, id, scores, par, assisted }) => (
                <Way to={`/review/${id}/0`} points={sum(scores)}>
                  <p>
                    <strong>{dayLabel(day)}</strong>{" "}
                    <span>
                      {par && againstPar(scores, par)}
                      {assisted && " (assisted)"}
                    </span>
                  </p>
                </Way>
              ))}
            </ol>
          </section>
        )}
      </div>
    </Page>
  );
}

function ToPlay({ today, par, warming, begun }: Day & { today: string }) {
  const { run, error } = useRequest();
  async function play() {
    const { id } = await call("POST", `/page/daily/${today}`, { name: settings.name || "You" });
    if (!begun) justOpened.add(id);
    goTo(`/t/${id}`);
  }
  const health = useHealth();
  const failed = health?.oracle === "failed";
  const waiting =
    warming || failed
      ? `${warmUpPhrase(health)} ${failed ? "It can't set par." : "Then it will set par."}`
      : "The Oracle is setting par…";
  return (
    <>
      <h2 class="summing-up">Three rounds, with the same dominoes for everyone.</h2>
      <p class="lead">
        You have one try, against three bots, with no Oracle to ask. Par is what the Oracle itself
        scored in your seat, seeing no more than you will. Lower is better.
      </p>
      <p class="par" role="status">
        {par ? (
          <>
            Today's par is <b>{sum(par)}</b>
          </>
        ) : (
          waiting
        )}
      </p>
      <button class="button gold huge" onClick={() => run(play)}>
        {begun ? "Carry on" : "Play today's deal"}
      </button>
      <Problem text={error} />
    </>
  );
}

function Played({
  result: { id, scores, assisted },
  par,
}: {
  result: Result;
  par: number[] | null;
}) {
  const row = (title: string, points: number[]) => (
    <tr>
      <th scope="row">{title}</th>
      {points.map((each) => (
        <td>{each}</td>
      ))}
      <td>
        <b>{sum(points)}</b>
      </td>
    </tr>
  );
  const beaten = par && sum(scores) < sum(par);
  return (
    <>
      <h2 class="summing-up">
        You scored {sum(scores)}
        {par && `, which is ${againstPar(scores, par).toLowerCase()}`}.{" "}
        {beaten && "You beat the Oracle!"}
      </h2>
      <table class="ledger">
        <thead>
          <tr>
            <th scope="col">Round</th>
            {scores.map((_, round) => (
              <th scope="col">{round + 1}</th>
            ))}
            <th scope="col">Total</th>
          </tr>
        </thead>
        <tbody>
          {row("You", scores)}
          {par && row("Par", par)}
        </tbody>
      </table>
      <p class="note">
        {assisted && "A move was taken back, so it counts as assisted. "}Lower is better. There is a
        new deal at midnight.
      </p>
      <Link class="button gold" to={`/review/${id}/0`}>
        Review the game
      </Link>
    </>
  );
}

function Share({ result: { day, scores, assisted }, par }: { result: Result; par: number[] }) {
  const marks = scores.map((points, round) =>
    points <= par[round] ? "🟩" : points <= par[round] + NEAR_PAR ? "🟨" : "⬜",
  );
  const text = `Mexican Train, ${dayLabel(day, { year: "numeric" })}\n${marks.join("")} ${againstPar(scores, par)}${assisted ? " (assisted)" : ""}`;
  const { field, copy, outcome } = useCopying(text);
  return (
    <section class="card">
      <h2>Tell your friends</h2>
      <textarea ref={field} class="boast" readOnly rows={2} aria-label="Your result" value={text} />
      <div class="side-by-side">
        {"share" in navigator && (
          <button class="button" onClick={() => navigator.share({ text }).catch(() => {})}>
            Send…
          </button>
        )}
        <button class="button" onClick={copy}>
          Copy the result
        </button>
      </div>
      <p class="note" role="status">
        {outcome ||
          `It gives nothing away. Green is a round at par or better, and yellow is one within ${NEAR_PAR}.`}
      </p>
    </section>
  );
}

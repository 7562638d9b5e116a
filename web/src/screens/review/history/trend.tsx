/** One figure, game by game, with its running average. */

import { useState } from "preact/hooks";
import type { Entry } from "@/api/reviews";
import { Choice } from "@/components/controls/choice";
import type { Scales } from "@/components/controls/plot";
import { Plot, pointsOf } from "@/components/controls/plot";
import { dayEnded } from "@/screens/review/parts/wording";

const AVERAGED = 10;

/** A ratio of sums, over the games that have the first of them. */
const rate =
  (
    amount: (game: Entry) => number | null,
    per: (game: Entry) => number,
  ): ((games: Entry[]) => number | undefined) =>
  (games) => {
    const known = games.filter((game) => amount(game) !== null);
    const sum = (part: typeof amount) =>
      known.reduce((total, game) => total + (part(game) ?? 0), 0);
    return known.length ? sum(amount) / sum(per) : undefined;
  };

export const MEASURES = {
  points: {
    title: "Points",
    about: "Points a round. Lower is better.",
    over: rate(
      ({ totals, seat }) => totals[seat],
      ({ rounds }) => rounds,
    ),
  },
  loss: {
    title: "Given away",
    about: "Pips given away a round. Luck has no part in this, and lower is better.",
    over: rate(
      ({ loss }) => loss,
      ({ rounds }) => rounds,
    ),
  },
  wins: {
    title: "Wins",
    about: "The share of games won.",
    over: rate(
      ({ winners, seat }) => (winners.includes(seat) ? 100 : 0),
      () => 1,
    ),
  },
};

/** The earliest first. */
export function Trend({ games }: { games: Entry[] }) {
  const [name, setName] = useState("points" as keyof typeof MEASURES);
  const { about, over } = MEASURES[name];
  /** How many games each point takes in. */
  const pointsOver = (span: number) =>
    games.flatMap((_, place) => {
      const value = over(games.slice(Math.max(0, place + 1 - span), place + 1));
      return value === undefined ? [] : [[place + 0.5, value]];
    });
  const [each, average] = [pointsOver(1), pointsOver(AVERAGED)];
  const days = games.map(dayEnded);
  const [from, to] = [average[0], average.at(-1)].map(
    (point) => point?.[1].toFixed(0) ?? "nothing",
  );
  const draw = (scales: Scales) => (
    <g class={`line ${name === "loss" ? "of-choices" : "of-luck"}`}>
      {each.map(([along, value]) => (
        <circle
          cx={scales.x(along)}
          cy={scales.y(value)}
          r={games.length > 60 ? 2.5 : 4.5}
          opacity="0.6"
        />
      ))}
      <polyline points={pointsOf(average, scales)} />
    </g>
  );
  return (
    <section class="card">
      <Choice
        legend="Over time"
        options={Object.entries(MEASURES).map(([key, { title }]) => [key, title])}
        value={name}
        onChange={setName}
      />
      <Plot
        label={`Chart. ${about} It goes from ${from} to ${to}.`}
        values={each.map(([, value]) => value)}
        length={games.length}
        ticks={days.flatMap((day, place) => (day === days[place - 1] ? [] : [[place + 0.5, day]]))}
        format={name === "wins" ? (share: number) => `${share}%` : undefined}
        draw={draw}
      />
      <p class="note">
        {about} Each dot is a game, and the line averages the last {AVERAGED} games.
      </p>
    </section>
  );
}

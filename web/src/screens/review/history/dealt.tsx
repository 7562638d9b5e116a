/** "Are the deals rigged?": what a player was dealt, beside what chance predicts. */

import type { Entry, Frequency } from "@/api/reviews";
import { counted } from "@/model/rules/options";

const KINDS = { station: "Station", doubles: "Doubles", double_blank: "The 0-0" };
// A fair deal falls within this many standard deviations about 19 times in 20.
const USUAL_SPREAD = 2;

export function Dealt({ games }: { games: Entry[] }) {
  const known = games.filter(({ dealt }) => dealt);
  if (!known.length) return null;
  const rows = Object.entries(KINDS).map(([kind, title]) => {
    const sum = (part: keyof Frequency) =>
      known.reduce((total, { dealt }) => total + (dealt?.[kind][part] ?? 0), 0);
    const [dealt, expected, reach] = [
      sum("dealt"),
      sum("expected"),
      USUAL_SPREAD * Math.sqrt(sum("variance")),
    ];
    const [low, high] = [Math.max(0, Math.round(expected - reach)), Math.round(expected + reach)];
    return { title, dealt, expected, low, high };
  });
  const usual = rows.every(({ dealt, low, high }) => low <= dealt && dealt <= high);
  const hands = known.reduce((total, { rounds }) => total + rounds, 0);
  return (
    <section class="card">
      <h2>Are the deals fair?</h2>
      <p class="note">What you were dealt in {counted(hands, "hand")}, from all your games.</p>
      <table class="ledger">
        <thead>
          <tr>
            <td />
            <th scope="col">You had</th>
            <th scope="col">Chance predicts</th>
            <th scope="col">Usual range</th>
          </tr>
        </thead>
        <tbody>
          {rows
            .filter(({ expected }) => expected)
            .map(({ title, dealt, expected, low, high }) => (
              <tr>
                <th scope="row">{title}</th>
                <td>
                  <b>{dealt}</b>
                </td>
                <td>{expected.toFixed(expected < 20 ? 1 : 0)}</td>
                <td>
                  {low} to {high}
                </td>
              </tr>
            ))}
        </tbody>
      </table>
      <p>
        {usual
          ? "All of these are what fair shuffles usually give."
          : "Not all are in the usual range. With fair shuffles, that happens to about one player in ten."}
      </p>
    </section>
  );
}

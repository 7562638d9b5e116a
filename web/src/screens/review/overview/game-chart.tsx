/** A game's running luck and loss, with its worst moments marked and listed. */

import type { PastGame, Review } from "@/api/reviews";
import { Link } from "@/browser/navigation";
import type { Scales } from "@/components/controls/plot";
import { Plot, pointsOf } from "@/components/controls/plot";
import type { Moment } from "@/model/review/moments";
import { momentsOf, worstOf } from "@/model/review/moments";
import { capital } from "@/model/wording/terms";
import { Way } from "@/screens/review/parts/parts";
import {
  aboutPips,
  Grade,
  luckPhrase,
  momentPath,
  movePhrase,
  signed,
} from "@/screens/review/parts/wording";

const [HEIGHT, PIN_PX] = [280, 44];
/** Where a pin may stand, in pins from its point, the nearest first. */
const SHIFTS = [0, -0.5, 0.5, -1, 1, -2, 2]
  .flatMap((across) => [-0.7, 0.7, -1.75, 1.75, -2.8, 2.8].map((down) => [across, down]))
  .sort((a, b) => Math.hypot(...a) - Math.hypot(...b));

export function GameChart({
  game,
  seat,
  review: { rounds, totals },
}: {
  game: PastGame;
  seat: number;
  review: Review;
}) {
  const moments = momentsOf(rounds);
  const worst = worstOf(moments);
  const table = { seat, players: game.players };
  const pathTo = ({ round, moment }: Moment) => momentPath(game.id, seat, round, moment);
  const told = ({ decision, swing }: Moment) =>
    decision
      ? `${capital(movePhrase(table, decision.played))} gave away ${aboutPips(decision.loss)}`
      : swing && luckPhrase(swing);

  const draw = (scales: Scales) => (
    <>
      <g class="line of-luck">
        <polyline
          points={pointsOf(
            [[0, 0], ...moments.luck.map(({ along, total }) => [along, total])],
            scales,
          )}
        />
      </g>
      <g class="line of-choices">
        <polyline
          points={pointsOf(steps(moments.choices, moments.luck.at(-1)?.along ?? 0), scales)}
        />
      </g>
      {pinned(worst, scales, rounds.length).map(({ at, x, y }) => (
        <g class={`line ${kindOf(at)}`}>
          <path d={`M${scales.x(at.along)} ${scales.y(at.total)}L${x} ${y}`} />
          <circle cx={scales.x(at.along)} cy={scales.y(at.total)} r="5" />
        </g>
      ))}
    </>
  );

  const over = (scales: Scales) =>
    pinned(worst, scales, rounds.length).map(({ at, x, y }, place) => (
      <Link
        class="pin"
        to={pathTo(at)}
        style={{ left: `${x}px`, top: `${y}px` }}
        aria-label={`${place + 1}: ${told(at)}`}
      >
        <b class={`badge ${kindOf(at)}`}>{place + 1}</b>
      </Link>
    ));

  return (
    <section class="card">
      <h2>How it went</h2>
      <p class="legend">
        <span class="of-luck">Luck</span> <span class="of-choices">Your choices</span>
        <span class="note">Pips saved (+) or lost (−), round by round</span>
      </p>
      <Plot
        label={`Chart of the game. Luck comes to ${signed(totals.luck)}, and your choices to ${signed(-totals.loss)}.`}
        values={[...moments.luck, ...moments.choices].map(({ total }) => total)}
        length={rounds.length}
        ticks={rounds.map((_, round) => [round + 0.5, round + 1])}
        height={HEIGHT}
        format={signed}
        draw={draw}
        over={over}
      />
      {worst.length > 0 && <h3>The worst moments</h3>}
      <ol>
        {worst.map((at, place) => (
          <Way to={pathTo(at)}>
            <b class={`badge ${kindOf(at)}`}>{place + 1}</b>
            <p>
              <strong>
                {at.decision ? <Grade verdict={at.decision.verdict} /> : "Bad luck"} in round{" "}
                {at.round + 1}
              </strong>
              <span>{told(at)}.</span>
            </p>
          </Way>
        ))}
      </ol>
    </section>
  );
}

const kindOf = ({ decision }: Moment) => (decision ? "of-choices" : "of-luck");

/** It stays level between choices. */
function steps(choices: Moment[], end: number): number[][] {
  const drops = choices.flatMap(({ along, total, change }) => [
    [along, total - change],
    [along, total],
  ]);
  return [
    [0, 0],
    ...drops,
    [Math.max(end, choices.at(-1)?.along ?? 0), choices.at(-1)?.total ?? 0],
  ];
}

/** Each pin goes in the nearest free place, so that a finger can tell them apart. */
function pinned(
  worst: Moment[],
  scales: Scales,
  length: number,
): { at: Moment; x: number; y: number }[] {
  const pins: ReturnType<typeof pinned> = [];
  for (const at of worst) {
    const [x, y] = [scales.x(at.along), scales.y(at.total)];
    const isFree = (place: { x: number; y: number }) =>
      place.x > scales.x(0) &&
      place.x <= scales.x(length) &&
      place.y > PIN_PX / 3 &&
      place.y < HEIGHT - PIN_PX &&
      pins.every((pin) => Math.max(Math.abs(pin.x - place.x), Math.abs(pin.y - place.y)) >= PIN_PX);
    const places = SHIFTS.map(([across, down]) => ({
      x: x + across * PIN_PX,
      y: y + down * PIN_PX,
    }));
    pins.push({ at, x, y, ...places.find(isFree) });
  }
  return pins;
}

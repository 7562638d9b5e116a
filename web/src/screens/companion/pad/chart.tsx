/** Everyone's running total, round by round. Each line is named at its end. */

import type { Pad } from "@/api/pads";
import type { Scales } from "@/components/controls/plot";
import { Plot, pointsOf } from "@/components/controls/plot";
import { numbersUpTo } from "@/screens/companion/counting/tile-keys";
import { byPlace, COLORS, colorOf } from "./wording";

const ROOM_FOR_NAMES = 104;
const LINE_HEIGHT = 20;
const LEAST_HEIGHT = 240;
const NAME_LETTERS = 9;

export function Chart({ pad }: { pad: Pad }) {
  const played = pad.rounds.map(({ complete }) => complete).lastIndexOf(true) + 1;
  if (!played) return null;
  return (
    <section class="card pad-chart">
      <div>
        <h2>Round by round</h2>
        <p class="lead">The lowest line is ahead.</p>
      </div>
      <Totals pad={pad} played={played} />
    </section>
  );
}

function Totals({ pad, played }: { pad: Pad; played: number }) {
  const rounds = numbersUpTo(played);
  const lines = pad.players.map((player, place) => {
    let total = 0;
    const running = rounds.map((round) => {
      total += pad.rounds[round - 1]?.scores[place]?.points ?? 0;
      return [round, total];
    });
    return { player, running, total };
  });
  lines.sort((a, b) => a.total - b.total);
  const told = byPlace(pad).map(({ name, total }) => `${name} ${total}`);

  function draw({ x, y }: Scales) {
    const [right, labels] = [x(played), keptApart(lines.map(({ total }) => y(total)))];
    return lines.map(({ player, running, total }, place) => (
      <g class="line" style={{ color: colorOf(player) }}>
        <polyline
          points={pointsOf(running, { x, y })}
          stroke-dasharray={player.id >= COLORS ? "2 7" : undefined}
        />
        <path d={`M${right} ${y(total)}L${right + 14} ${labels[place]}`} />
        <circle cx={right} cy={y(total)} r="4.5" />
        <text x={right + 17} y={labels[place] + 5}>
          {shortened(player.name)}
        </text>
      </g>
    ));
  }

  return (
    <Plot
      label={`Chart of running totals: ${told.join(", ")}`}
      values={lines.map(({ total }) => total)}
      length={played}
      ticks={rounds.slice(1).map((round) => [round, round])}
      height={Math.max(LEAST_HEIGHT, (pad.players.length + 2) * LINE_HEIGHT)}
      spare={ROOM_FOR_NAMES}
      draw={draw}
    />
  );
}

/** From the lowest on the screen to the highest. */
function keptApart(heights: number[]) {
  let below = Infinity;
  return heights.map((height, place) => {
    const ceiling = (heights.length - 0.5 - place) * LINE_HEIGHT;
    below = Math.max(ceiling, Math.min(height, below - LINE_HEIGHT));
    return below;
  });
}

function shortened(name: string) {
  const letters = [...name];
  return letters.length > NAME_LETTERS
    ? `${letters
        .slice(0, NAME_LETTERS - 1)
        .join("")
        .trim()}…`
    : name;
}

/** Everyone's running total, round by round. Each line is named at its end. */

import { html, useSize } from "../ui.js";
import { numbersUpTo } from "./tile-keys.js";
import { byPlace, COLOURS, colourOf } from "./wording.js";

/** @import { Pad } from "./pad-api.js" */

const MARGIN = { top: 12, right: 104, bottom: 30, left: 44 };
const LINE_HEIGHT = 20;
const LEAST_HEIGHT = 240;
const NAME_LETTERS = 9;
const ROOM_FOR_A_ROUND = 26;
const GRID_STEPS = [1, 2, 5, 10, 20, 25, 50, 100, 200, 250, 500, 1000, 2000, 5000, 10_000, 50_000];
const MOST_GRID_LINES = 5;

/** @param {{pad: Pad}} props */
export function Chart({ pad }) {
  const played = pad.rounds.map(({ complete }) => complete).lastIndexOf(true) + 1;
  if (!played) return null;
  return html`<section class="card pad-chart">
    <div>
      <h2>Round by round</h2>
      <p class="lead">The lowest line is ahead.</p>
    </div>
    <${Plot} pad=${pad} played=${played} />
  </section>`;
}

/** @param {{pad: Pad, played: number}} props */
function Plot({ pad, played }) {
  const [ref, { width }] = useSize();
  const height = Math.max(LEAST_HEIGHT, (pad.players.length + 2) * LINE_HEIGHT);
  const rounds = numbersUpTo(played);
  const lines = pad.players.map((player, place) => {
    let total = 0;
    const running = rounds.map(
      (round) => (total += pad.rounds[round - 1]?.scores[place]?.points ?? 0),
    );
    return { player, running, total };
  });
  lines.sort((a, b) => a.total - b.total);
  const most = Math.max(1, ...lines.map(({ total }) => total));
  const step = GRID_STEPS.find((size) => most / size <= MOST_GRID_LINES) ?? most;
  const steps = Math.ceil(most / step);
  const [right, floor] = [width - MARGIN.right, height - MARGIN.bottom];
  const x = (/** @type {number} */ round) => MARGIN.left + ((right - MARGIN.left) * round) / played;
  const y = (/** @type {number} */ total) =>
    floor - ((floor - MARGIN.top) * total) / (steps * step);
  const labels = keptApart(lines.map(({ total }) => y(total)));
  const every = Math.ceil(ROOM_FOR_A_ROUND / (x(1) - x(0)));
  const told = byPlace(pad).map(({ name, total }) => `${name} ${total}`);

  return html`<div ref=${ref}>
    ${
      width > 0 &&
      html`<svg viewBox="0 0 ${width} ${height}" role="img" aria-label="Chart of running totals: ${told.join(", ")}">
        ${numbersUpTo(steps).map(
          (line) => html`<path class="grid" d="M${MARGIN.left} ${y(line * step)}H${right}" />
            <text x=${MARGIN.left - 8} y=${y(line * step) + 5} text-anchor="end">${line * step}</text>`,
        )}
        ${rounds.filter((round) => round && (played - round) % every === 0).map((round) => html`<text x=${x(round)} y=${height - 6} text-anchor="middle">${round}</text>`)}
        ${lines.map(
          (
            { player, running, total },
            place,
          ) => html`<g class="line" style=${{ color: colourOf(player) }}>
            <polyline points=${running.map((sum, round) => `${x(round)},${y(sum)}`).join(" ")} stroke-dasharray=${player.id >= COLOURS ? "2 7" : undefined} />
            <path d="M${right} ${y(total)}L${right + 14} ${labels[place]}" />
            <circle cx=${right} cy=${y(total)} r="4.5" />
            <text x=${right + 17} y=${labels[place] + 5}>${shortened(player.name)}</text>
          </g>`,
        )}
      </svg>`
    }
  </div>`;
}

/** @param {number[]} heights From the lowest on the screen to the highest. */
function keptApart(heights) {
  let below = Infinity;
  return heights.map((height, place) => {
    const ceiling = MARGIN.top + (heights.length - 1 - place) * LINE_HEIGHT;
    below = Math.max(ceiling, Math.min(height, below - LINE_HEIGHT));
    return below;
  });
}

/** @param {string} name */
function shortened(name) {
  const letters = [...name];
  return letters.length > NAME_LETTERS
    ? `${letters
        .slice(0, NAME_LETTERS - 1)
        .join("")
        .trim()}…`
    : name;
}

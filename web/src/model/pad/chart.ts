/** The chart of running totals: its lines, and the names at their ends. */

import type { PadView, Standing } from "@/api/types";

/** The height of a name, in pixels. */
export const LABEL_HEIGHT = 20;
const LABEL_LETTERS = 9;

export type Line = { player: Standing; points: [round: number, total: number][]; total: number };

/** The chart ends at the last round that has everyone's score. */
export const roundsCharted = ({ rounds }: PadView) =>
  rounds.map(({ complete }) => complete).lastIndexOf(true) + 1;

/** Each player's line, which starts from no points at round 0. The lowest line comes first. */
export function runningTotals(pad: PadView): Line[] {
  const rounds = pad.rounds.slice(0, roundsCharted(pad));
  const lines = pad.players.map((player, column) => {
    const line: Line = { player, points: [[0, 0]], total: 0 };
    for (const [index, { scores }] of rounds.entries()) {
      line.total += scores[column]?.points ?? 0;
      line.points.push([index + 1, line.total]);
    }
    return line;
  });
  return lines.sort((a, b) => a.total - b.total);
}

/**
 * Moves labels up until none overlaps another, and down where the top one would leave the chart.
 * @param wanted Each label's distance from the top, from the lowest label to the highest.
 */
export function keptApart(wanted: number[]): number[] {
  let below = Infinity;
  return wanted.map((y, index) => {
    const roomForThoseAbove = (wanted.length - 0.5 - index) * LABEL_HEIGHT;
    below = Math.max(roomForThoseAbove, Math.min(y, below - LABEL_HEIGHT));
    return below;
  });
}

export function shortened(name: string): string {
  const letters = [...name];
  if (letters.length <= LABEL_LETTERS) return name;
  const start = letters.slice(0, LABEL_LETTERS - 1).join("");
  return `${start.trim()}…`;
}

/** Made-up tables, and how evenly their trains share a screen. */

import { halvesOfTrain } from "@/model/camera/testing/scenes";
import type { Point, Size } from "@/model/geometry";
import { boxAround, centerOf, sizeOf, union } from "@/model/geometry";
import type { Plan } from "@/model/layout/plan";
import { ROUNDS } from "@/model/testing/rounds";
import type { View } from "@/model/view";

/** A deal for each number of players, from two to eight. */
export const DEALS = ROUNDS.map(([deal]) => deal).filter(
  ({ rules }) => rules.preset === "traditional",
);

/** Seeded numbers between 0 and 1 (the Park-Miller generator). */
export function randomFrom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** @param random Makes about one domino in seven a double, as in the set. Without it, none is. */
export function grownTo(view: View, lengths: number[], random = () => 1): View {
  const trains = view.trains.map((train, index) => {
    const tiles: string[] = [];
    while (tiles.length < Math.round(lengths[index]))
      tiles.push(tiles.at(-1) === "1-2" && random() < 1 / 6 ? "2-2" : "1-2");
    return { ...train, tiles };
  });
  return { ...view, trains };
}

/** With about so many dominoes, in trains of one length. */
export const evenlyGrown = (view: View, dominoes: number, random?: () => number): View =>
  grownTo(
    view,
    view.trains.map(() => dominoes / view.trains.length),
    random,
  );

/** The middles of each train's halves, in pixels from the middle of a screen that they just fit. */
function fittedTo({ width, height }: Size, plan: Plan): Point[][] {
  const trains = plan.trains.map(halvesOfTrain);
  const bounds = union(trains.flat().map((half) => boxAround(half, 0)));
  const [middle, size] = [centerOf(bounds), sizeOf(bounds)];
  const scale = Math.min(width / size.width, height / size.height);
  return trains.map((halves) =>
    halves.map(({ x, y }) => ({ x: (x - middle.x) * scale, y: (y - middle.y) * scale })),
  );
}

/**
 * Each spot of the screen counts for its nearest train. This is the largest count over the smallest.
 * @param across How many spots are tried across the screen, and down it.
 */
export function unevenness(plan: Plan, screen: Size, across = 30): number {
  const trains = fittedTo(screen, plan);
  const shares = trains.map(() => 0);
  for (let spot = 0; spot < across ** 2; spot++) {
    const x = (((spot % across) + 0.5) / across - 0.5) * screen.width;
    const y = ((Math.floor(spot / across) + 0.5) / across - 0.5) * screen.height;
    let [nearest, least] = [0, Infinity];
    for (let train = 0; train < trains.length; train++)
      for (const half of trains[train]) {
        const gap = (half.x - x) ** 2 + (half.y - y) ** 2;
        if (gap < least) [nearest, least] = [train, gap];
      }
    shares[nearest]++;
  }
  return Math.max(...shares) / Math.min(...shares);
}

/** The share of the dominoes that lies in the emptiest quarter of the screen. */
export function emptiestQuarter(plan: Plan, screen: Size): number {
  const halves = fittedTo(screen, plan).flat();
  const counts = [0, 0, 0, 0];
  for (const { x, y } of halves) counts[Number(x > 0) + 2 * Number(y > 0)]++;
  return Math.min(...counts) / halves.length;
}

/**
 * Fits borders.ts by hill climbing from its present numbers, and prints them.
 *
 * A row of borders is better if trains of one length share the screen more evenly, and if the uneven
 * trains of a real round can be shown larger. It is refused if dominoes overlap in crowded samples, or
 * if a long train can't wind.
 */

import { SCREENS } from "@/model/camera/testing/scenes";
import { sizeOf } from "@/model/geometry";
import { BORDERS } from "@/model/layout/borders";
import type { Plan } from "@/model/layout/plan";
import { planTable } from "@/model/layout/plan";
import type { View } from "@/model/view";
import { overlapsIn } from "./pieces";
import { DEALS, emptiestQuarter, evenlyGrown, grownTo, randomFrom, unevenness } from "./shares";

type Screen = (typeof SCREENS)[keyof typeof SCREENS];

const FITTED_FOR: Screen[][] = [
  [SCREENS.uprightTablet, SCREENS.phone],
  [SCREENS.sideways],
  [SCREENS.tabletInABrowser, SCREENS.desktop],
];
// From the middle of a round to its end.
const DOMINOES = [45, 54, 63, 72, 81];
// In the sample rounds, the Mexican Train typically ends up two or three times as long as another.
const MEXICAN_LENGTH = 2.5;
// By judgment, dominoes that are a fifth larger are worth shares that are a tenth less even.
const WORTH_OF_SIZE = 0.5;
// In a narrower column, a train often has no room to turn. The outermost widen farther out.
const NARROWEST = { inner: 8, outermost: 6 };
// How far from the hub a train of forty may get, in half-dominoes.
const FARTHEST = 45;
// Coarser than the tests' measure, for speed.
const SPOTS_ACROSS = 20;
const MOVES = [1, -1, 2, -2];

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

function samplesFor(deal: View) {
  const random = randomFrom(1);
  const uneven = (dominoes: number) => {
    const weights = [...deal.players.map(() => 0.4 + 1.2 * random()), MEXICAN_LENGTH];
    const lengths = weights.map((weight) => (dominoes * weight) / mean(weights) / weights.length);
    return grownTo(deal, lengths, random);
  };
  const times = (count: number) => Array<number[]>(count).fill(DOMINOES).flat();
  return {
    even: [
      ...DOMINOES.map((dominoes) => evenlyGrown(deal, dominoes)),
      ...times(2).map((dominoes) => evenlyGrown(deal, dominoes, random)),
    ],
    uneven: times(2).map(uneven),
    longest: evenlyGrown(deal, 40 * deal.trains.length),
    full: times(4).map(() => evenlyGrown(deal, 16 * deal.trains.length, () => random() / 2)),
  };
}

function fit(deal: View, screens: Screen[]): number[] {
  const { even, uneven, full, longest } = samplesFor(deal);
  const [{ shape }] = screens;
  const row = BORDERS[shape][DEALS.indexOf(deal)];
  const over = (views: View[], rate: (plan: Plan, screen: Screen) => number) =>
    mean(
      views.map((view, at) => Math.log(rate(planTable(view, shape), screens[at % screens.length]))),
    );
  const cost = () => over(even, lopsidedness) - WORTH_OF_SIZE * over(uneven, scaleOf);
  const sound = () =>
    isWideEnough(row.slice(1)) &&
    Object.values(planTable(longest, shape).bounds).every((far) => Math.abs(far) < FARTHEST) &&
    full.every((view) => !overlapsIn(planTable(view, shape)).length);

  let [best, least] = [[...row], sound() ? cost() : Infinity];
  for (let improved = true; improved; ) {
    improved = false;
    for (const next of neighborsOf(best)) {
      Object.assign(row, next);
      const tried = cost();
      if (tried < least - 1e-3 && sound()) [best, least, improved] = [next, tried, true];
    }
  }
  if (least === Infinity) throw new Error(`No sound borders lie near ${best}.`);
  return Object.assign(row, best);
}

function isWideEnough(borders: number[]): boolean {
  const outermost = [Math.min(...borders), Math.max(...borders)];
  return borders.every((border, slot) => {
    const next = borders[(slot + 1) % borders.length];
    const kind = outermost.includes(border) || outermost.includes(next) ? "outermost" : "inner";
    return border === next || Math.abs(border - next) >= NARROWEST[kind];
  });
}

/** A quarter that holds less than half of its share counts against a plan too. */
const lopsidedness = (plan: Plan, screen: Screen) =>
  unevenness(plan, screen, SPOTS_ACROSS) * Math.max(1, 2 - 8 * emptiestQuarter(plan, screen));

function scaleOf({ bounds }: Plan, screen: Screen): number {
  const { width, height } = sizeOf(bounds);
  return Math.min(screen.width / width, screen.height / height);
}

/** Borders that are equal move together, which keeps the table's halves alike. So may all on one side. */
function neighborsOf([depth, ...borders]: number[]): number[][] {
  const groups = [
    ...[...new Set(borders)].map((value) => (border: number) => Number(border === value)),
    (border: number) => Number(border > 2),
    (border: number) => Number(border < -2),
    (border: number) => (Math.abs(border) > 2 ? Math.sign(border) : 0),
  ];
  return MOVES.flatMap((move) => [
    [depth + move, ...borders],
    ...groups.map((pull) => [depth, ...borders.map((border) => border + move * pull(border))]),
  ]);
}

for (const screens of FITTED_FOR)
  console.log(screens[0].shape, JSON.stringify(DEALS.map((deal) => fit(deal, screens))));

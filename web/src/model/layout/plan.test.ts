import * as fc from "fast-check";
import { expect, test } from "vitest";
import { SCREENS } from "@/model/camera/testing/scenes";
import type { Point } from "@/model/geometry";
import type { Shape } from "@/model/table/shape";
import { ROUNDS } from "@/model/testing/rounds";
import type { View } from "@/model/view";
import type { PlannedTrain } from "./plan";
import { planTable, slotAngles } from "./plan";
import type { Piece } from "./testing/pieces";
import {
  across,
  cornersOf,
  distance,
  dot,
  gapBetween,
  overlapsIn,
  piecesOf,
} from "./testing/pieces";
import { DEALS, emptiestQuarter, evenlyGrown, randomFrom, unevenness } from "./testing/shares";

const RUNS = { seed: 1, numRuns: 300 };

const SHAPES: Shape[] = ["phone", "tall", "sideways", "wide"];

const plansOf = (view: View) => SHAPES.map((shape) => planTable(view, shape));

const FINISHED = ROUNDS.flatMap((round) => plansOf(round[round.length - 1]));

// With both Wilds, a train can have three doubles in a row, even at its start.
const anyRun = fc.oneof(
  { weight: 6, arbitrary: fc.constant(["1-2"]) },
  { weight: 2, arbitrary: fc.constant(["2-2", "1-2"]) },
  fc.constant(["twist", "1-2"]),
  fc.constant(["2-2", "wild as 2-2", "1-2"]),
  fc.constant(["2-2", "wild as 2-2", "wild as 2-2", "1-2"]),
);
// Short trains crowd the hub, and long ones each other. Any of them may end on a double.
const anyTrain = (longest: number) =>
  fc
    .tuple(fc.array(anyRun, { maxLength: longest, size: "max" }), fc.boolean())
    .map(([runs, cut]) => runs.flat().slice(0, cut ? -1 : undefined));
const anyTable = fc
  .tuple(fc.constantFrom(...ROUNDS.map(([deal]) => deal)), fc.constantFrom(3, 40))
  .chain(([view, longest]) =>
    fc.tuple(...view.trains.map(() => anyTrain(longest))).map((tiles) => ({
      ...view,
      trains: view.trains.map((train, index) => ({ ...train, tiles: tiles[index] })),
    })),
  );

test("in real rounds, no domino or socket ever lies on another", () => {
  const afterPlays = ROUNDS.flat().filter(({ moves }) => moves.at(-1)?.includes("-") ?? true);
  const plans = afterPlays.flatMap((view, index) => [
    planTable(view, "wide"),
    planTable(view, SHAPES[index % 3]),
  ]);
  expect(plans.flatMap(overlapsIn)).toEqual([]);
});

test("nor does one with trains of any length and any run of doubles", async () => {
  await fc.assert(
    fc.property(anyTable, fc.constantFrom(...SHAPES), (view, shape) => {
      expect(overlapsIn(planTable(view, shape))).toEqual([]);
    }),
    RUNS,
  );
});

test("a domino never moves as its train or any other grows", async () => {
  await fc.assert(
    fc.property(anyTable, fc.nat(40), (view, length) => {
      const trains = view.trains.map((train) => ({
        ...train,
        tiles: train.tiles.slice(0, length),
      }));
      const earlier = planTable({ ...view, trains }, "wide").trains.map(({ dominoes }) => dominoes);
      const later = planTable(view, "wide").trains.map(({ dominoes }) => dominoes.slice(0, length));
      expect(later).toEqual(earlier);
    }),
    { ...RUNS, numRuns: 50 },
  );
});

test("a train starts at the hub's rim, and each domino touches the one before", () => {
  for (const { trains, hubRadius } of FINISHED)
    for (const train of trains.filter(({ dominoes }) => dominoes.length)) {
      const pieces = piecesOf(train);
      expect(Math.hypot(pieces[0].center.x, pieces[0].center.y) - 1).toBeCloseTo(hubRadius, 0.5);
      const gaps = pieces.slice(1).map((piece, index) => gapBetween(pieces[index], piece));
      expect(gaps.pop()).toBeLessThan(0.2);
      expect(Math.max(...gaps)).toBeLessThan(0.05);
    }
});

test("the halves that match are the ones that meet, and a double lies crosswise", () => {
  const half = ({ center, along }: Piece, side: number) => ({
    x: center.x + (side * along.x) / 2,
    y: center.y + (side * along.y) / 2,
  });
  const isDouble = ({ name }: Piece) => /\b(\d+)-\1$/.test(name);
  for (const train of FINISHED.flatMap(({ trains }) => trains)) {
    const pieces = piecesOf(train).slice(0, -1);
    pieces.slice(1).forEach((piece, index) => {
      const last = pieces[index];
      if (isDouble(last)) return;
      const meets = isDouble(piece) ? piece.center : half(piece, -1);
      // The second domino may bend away from the first, which parts them at one corner.
      const inLine = Math.abs(dot(isDouble(piece) ? across(piece.along) : piece.along, last.along));
      const bend = index || inLine < 1e-9 ? 0 : Math.acos(Math.min(1, inLine));
      const apart = 1.04 * Math.cos(bend / 2) + Math.sin(bend / 2);
      expect(bend).toBeLessThan(1.05);
      expect(distance(half(last, 1), meets)).toBeCloseTo(apart);
      if (isDouble(piece) && index) expect(dot(last.along, piece.along)).toBeCloseTo(0);
    });
  }
});

test("the boxes cover every domino, and the bounds hold every box and socket", () => {
  for (const { trains, boxes, bounds } of FINISHED) {
    const outside = (covers: typeof boxes) => (point: Point) =>
      !covers.some(
        ({ left, top, right, bottom }) =>
          Math.min(point.x - left, point.y - top, right - point.x, bottom - point.y) > -1e-9,
      );
    const corners = trains.flatMap((train) => piecesOf(train).slice(0, -1).flatMap(cornersOf));
    const sockets = trains.map(({ socket }) => socket);
    expect(corners.filter(outside(boxes))).toEqual([]);
    expect([...corners, ...sockets].filter(outside([bounds]))).toEqual([]);
  }
});

test("your train comes toward you, the others follow clockwise, and the Mexican Train is on the right", () => {
  for (const view of DEALS)
    for (const seat of [null, view.players.length - 1])
      for (const { trains } of plansOf({ ...view, seat })) {
        const most = (part: (angle: number) => number) =>
          Math.max(...trains.map(({ angle }) => part(angle)));
        const [yours, mexican] = [trains[0], trains[trains.length - 1]];
        expect([yours.train.train, mexican.train.train]).toEqual([String(seat ?? 0), "mexican"]);
        expect(Math.sin(yours.angle)).toBeCloseTo(most(Math.sin));
        expect(Math.cos(mexican.angle)).toBeCloseTo(most(Math.cos));
        const turned = ({ angle }: PlannedTrain) =>
          (angle - yours.angle + 2 * Math.PI) % (2 * Math.PI);
        const clockwise = trains.slice(0, -1).sort((a, b) => turned(a) - turned(b));
        const seats = view.players.map((_, step) => ((seat ?? 0) + step) % view.players.length);
        expect(clockwise.map(({ train }) => Number(train.train))).toEqual(seats);
      }
});

// Nine trains can't pair off, so eight players have limits of their own.
test.each([
  ["phone", 1.9],
  ["uprightTablet", 1.65],
  ["sideways", 1.45],
  ["tabletInABrowser", 1.65],
  ["desktop", 1.55],
] as const)(
  "on a %s, no quarter is empty, and no train has 1.45 times another's share, or %d with eight players",
  (name, withEight) => {
    expect(DEALS.map(({ players }) => players.length)).toEqual([2, 3, 4, 5, 6, 7, 8]);
    for (const view of DEALS) {
      const plan = planTable(evenlyGrown(view, 63), SCREENS[name].shape);
      const most = view.players.length === 8 ? withEight : 1.45;
      expect(unevenness(plan, SCREENS[name])).toBeLessThan(most);
      expect(emptiestQuarter(plan, SCREENS[name])).toBeGreaterThan(1 / 8);
    }
  },
);

test.each(["uprightTablet", "sideways", "tabletInABrowser"] as const)(
  "on a %s, that stays under 1.7 on average, or 2, with doubles and at lengths that weren't fitted",
  (name) => {
    const [screen, random] = [SCREENS[name], randomFrom(777)];
    for (const view of DEALS) {
      const ratios = [50, 55, 60, 65, 70, 75, 80, 85].map((dominoes) =>
        unevenness(planTable(evenlyGrown(view, dominoes, random), screen.shape), screen),
      );
      const mean = ratios.reduce((sum, ratio) => sum + ratio) / ratios.length;
      expect(mean).toBeLessThan(view.players.length === 8 ? 2 : 1.7);
    }
  },
);

test("no two trains crowd together at the hub, and none leaves a wide gap", () => {
  for (const { trains } of DEALS.flatMap(plansOf)) {
    const angles = trains.map(({ angle }) => angle).sort((a, b) => a - b);
    const even = (2 * Math.PI) / angles.length;
    const gaps = angles.map(
      (angle, index) => (angles[index + 1] ?? angles[0] + 2 * Math.PI) - angle,
    );
    expect(Math.min(...gaps) / even).toBeGreaterThan(trains.length > 6 ? 0.75 : 0.99);
    expect(Math.max(...gaps) / even).toBeLessThan(1.35);
  }
});

test("a train of forty winds back and forth, and so stays near the hub", () => {
  for (const [view] of ROUNDS) {
    const trains = view.trains.map((train) => ({ ...train, tiles: Array(40).fill("1-2") }));
    // Laid straight, it would reach more than 80.
    for (const { bounds } of plansOf({ ...view, trains }))
      expect(Math.max(...Object.values(bounds).map(Math.abs))).toBeLessThan(45);
  }
});

test("Deluxe's hub has eight slots, well apart, and every player's train leaves from one", () => {
  for (const plan of FINISHED) {
    const slots = slotAngles(plan);
    const players = plan.trains.slice(0, -1).map(({ angle }) => angle);
    expect(slots).toHaveLength(8);
    expect(slots).toEqual(expect.arrayContaining(players));
    slots.sort((a, b) => a - b);
    const gaps = slots.map((angle, index) => (slots[index + 1] ?? slots[0] + 2 * Math.PI) - angle);
    expect(Math.min(...gaps)).toBeGreaterThan(0.4);
  }
});

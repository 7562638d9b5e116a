import * as fc from "fast-check";
import { expect, test } from "vitest";
import type { Point } from "@/model/geometry";
import { ROUNDS } from "@/model/testing/rounds";
import type { View } from "@/model/view";
import type { Plan, PlannedTrain } from "./plan";
import { planTable, slotAngles } from "./plan";

const RUNS = { seed: 1, numRuns: 300 };

/** A rectangle at any angle. */
type Piece = { name: string; center: Point; along: Point; length: number; width: number };

const dot = (a: Point, b: Point) => a.x * b.x + a.y * b.y;
const across = ({ x, y }: Point) => ({ x: -y, y: x });
const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** The separating axis test: the widest gap between two pieces, or less than 0 if they overlap. */
function gapBetween(a: Piece, b: Piece): number {
  const reach = ({ along, length, width }: Piece, axis: Point) =>
    (Math.abs(dot(along, axis)) * length + Math.abs(dot(across(along), axis)) * width) / 2;
  const gaps = [a.along, across(a.along), b.along, across(b.along)].map(
    (axis) => Math.abs(dot(a.center, axis) - dot(b.center, axis)) - reach(a, axis) - reach(b, axis),
  );
  return Math.max(...gaps);
}

const piecesOf = ({ dominoes, socket, away }: PlannedTrain): Piece[] => [
  ...dominoes.map((domino) => ({ ...domino, length: 2, width: 1 })),
  { name: "socket", center: socket, along: away, length: 1.3, width: 1.3 },
];

const cornersOf = ({ center, along, length, width }: Piece): Point[] =>
  [-length / 2, length / 2].flatMap((far) =>
    [-width / 2, width / 2].map((side) => ({
      x: center.x + far * along.x - side * along.y,
      y: center.y + far * along.y + side * along.x,
    })),
  );

function overlapsIn({ trains }: Plan): string[] {
  const pieces = trains.flatMap(piecesOf);
  return pieces.flatMap((a, index) =>
    pieces
      .slice(0, index)
      .filter((b) => distance(a.center, b.center) < 3 && gapBetween(a, b) < -1e-9)
      .map((b) => `${a.name} on ${b.name}`),
  );
}

const plansOf = (view: View) => [planTable(view, false), planTable(view, true)];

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
  expect(afterPlays.flatMap(plansOf).flatMap(overlapsIn)).toEqual([]);
});

test("nor does one with trains of any length and any run of doubles", async () => {
  await fc.assert(
    fc.property(anyTable, fc.boolean(), (view, landscape) => {
      expect(overlapsIn(planTable(view, landscape))).toEqual([]);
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
      const earlier = planTable({ ...view, trains }, true).trains.map(({ dominoes }) => dominoes);
      const later = planTable(view, true).trains.map(({ dominoes }) => dominoes.slice(0, length));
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
      expect(distance(half(last, 1), meets)).toBeCloseTo(1.04);
      if (isDouble(piece)) expect(dot(last.along, piece.along)).toBeCloseTo(0);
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

test("the Mexican Train points right, and the others follow clockwise from yours", () => {
  const [view] = ROUNDS.map(([deal]) => deal).filter(({ players }) => players.length === 5);
  const clockwise = (seat: number | null) =>
    planTable({ ...view, seat }, true)
      .trains.sort((a, b) => a.angle - b.angle)
      .map(({ train }) => train.train);
  expect(clockwise(3)).toEqual(["mexican", "3", "4", "0", "1", "2"]);
  expect(clockwise(null)).toEqual(["mexican", "0", "1", "2", "3", "4"]);
  expect(planTable(view, true).trains.at(-1)?.angle).toBe(0);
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

import * as fc from "fast-check";
import { expect, test } from "vitest";
import { CHART_HEIGHT, choicesLine, luckLine, PIN_PX, placePins } from "./chart";
import { decisionsOf, gradeCounts } from "./grades";
import { momentsOf, worstMoments } from "./moments";
import { anyRounds, losing, pips, swing } from "./testing/samples";
import { costMoreThanScored, luckByCause, roundParts, roundPips, totalsByRound } from "./totals";

const SEEDED = { seed: 12 };

test.each([
  [2.5, 3],
  [-2.5, -3],
  [2.49, 2],
  [-0.5, -1],
  [0.1 + 0.7 + 0.7, 2],
])("%d pips are rounded to %d, as the server's summary has them", (exact, whole) => {
  expect(roundPips(exact)).toBe(whole);
});

test("rounded parts add up to the rounded total, and none is off by more than a pip", async () => {
  await fc.assert(
    fc.property(fc.array(pips(-50, 50)), (parts) => {
      const hundredths = parts.reduce((total, part) => total + Math.round(100 * part), 0);
      const total = Math.sign(hundredths) * Math.floor((Math.abs(hundredths) + 50) / 100);
      const rounded = roundParts(parts);
      expect(rounded.reduce((a, b) => a + b, 0)).toBeCloseTo(total);
      expect(rounded.every(Number.isInteger)).toBe(true);
      expect(rounded.filter((part, at) => Math.abs(part - parts[at]) > 1)).toEqual([]);
    }),
    SEEDED,
  );
});

test("the totals are split by cause, by round and by grade", () => {
  const luck_from = { others: 1.4, deal: -7.6, draws: 2.4 };
  expect(luckByCause({ loss: 0, luck: -3.8, luck_from })).toEqual([
    { cause: "deal", pips: -8 },
    { cause: "draws", pips: 3 },
    { cause: "others", pips: 1 },
  ]);
  const rounds = [
    { decisions: [losing(12, 1), losing(1.4, 3)], swings: [swing(0, 5), swing(2, -1)] },
    null,
    { decisions: [losing(1.4, 1)], swings: [swing(0, -9)] },
  ];
  expect(totalsByRound(rounds)).toEqual([
    { luck: 4, choices: -13 },
    null,
    { luck: -9, choices: -2 },
  ]);
  expect(gradeCounts(decisionsOf(rounds))).toEqual([
    { verdict: "fine", count: 2 },
    { verdict: "blunder", count: 1 },
  ]);
});

test.each([
  [[13, 0, 2], false],
  [[12, 0, 40], true],
  [[40, 0, 1], true],
  [[40, -10, 40], false],
])("choices that cost 13, 0 and 2 in rounds that scored %j need a word: %s", (points, needed) => {
  const rounds = [13.4, 0, 2].map((loss) => ({ decisions: [losing(loss, 1)], swings: [] }));
  expect(costMoreThanScored([...rounds, null], [...points, 0])).toBe(needed);
});

test("each moment lies within its round, and both lines run rightward to the game's totals", async () => {
  await fc.assert(
    fc.property(anyRounds, (rounds) => {
      const moments = momentsOf(rounds);
      for (const { along, round } of [...moments.choices, ...moments.luck])
        expect(Math.ceil(along)).toBe(round + 1);
      let [luck, loss] = [0, 0];
      for (const round of rounds) {
        for (const swing of round?.swings ?? []) luck += swing.luck;
        for (const decision of round?.decisions ?? []) loss += decision.loss;
      }
      for (const [line, total] of [
        [luckLine(moments), luck],
        [choicesLine(moments), -loss],
      ] as const) {
        const places = line.map(([along]) => along);
        expect(places).toEqual([...places].sort((a, b) => a - b));
        expect(line[line.length - 1][1]).toBeCloseTo(total);
      }
    }),
    SEEDED,
  );
});

test("the line of choices is level but for a drop at each choice", () => {
  const round = { decisions: [losing(6, 0)], swings: [swing(0, 1), swing(3, 1)] };
  expect(choicesLine(momentsOf([round])).join(" ")).toBe("0,0 0.5,0 0.5,-6 1,-6");
});

test("the worst moments are four blamed choices and two bad swings, in the order of play", () => {
  const worstOf = (losses: number[], swings: number[]) => {
    const round = {
      decisions: losses.map((loss, at) => losing(loss, 2 * at)),
      swings: swings.map((luck, at) => swing(2 * at, luck)),
    };
    return worstMoments(momentsOf([round])).map(({ change }) => change);
  };
  expect(worstOf([3, 11, 2, 4, 7], [-6, 30, -8, -20])).toEqual([-3, -11, -8, -20, -4, -7]);
  expect(worstOf([1.9], [-4.9, -5])).toEqual([-5]);
});

test("on a phone, six pins all have room for a finger inside the chart, wherever their points are", async () => {
  const [left, right] = [46, 300];
  const point = fc.record({
    x: fc.integer({ min: left, max: right }),
    y: fc.integer({ min: 14, max: CHART_HEIGHT - 30 }),
  });
  const scattered = fc.array(point, { minLength: 6, maxLength: 6 });
  const heaped = point.map((one) => Array<typeof one>(6).fill(one));
  await fc.assert(
    fc.property(fc.oneof(scattered, heaped), (points) => {
      const pins = placePins(points, left, right);
      pins.forEach(({ x, y }, index) => {
        expect(x >= left && x <= right && y > 0 && y < CHART_HEIGHT).toBe(true);
        for (const other of pins.slice(0, index))
          expect(Math.abs(other.x - x) >= PIN_PX || Math.abs(other.y - y) >= PIN_PX).toBe(true);
      });
    }),
    SEEDED,
  );
});

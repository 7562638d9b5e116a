import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CHOICES } from "@/model/testing/choices";
import { ROUNDS } from "@/model/testing/rounds";
import { dealProblem } from "./deal-problem";
import { drawsLong } from "./dealing";
import { aboutHowLong, minutesFor } from "./duration";
import { differencesIn, rulesInForce } from "./in-force";
import { lessons } from "./lessons";
import { changed, summary } from "./options";
import { GROUPS, OPTIONS, question, statement } from "./questions";
import { courseValues, roundCount, wholeOrder } from "./stations";

const [CLASSIC, DELUXE] = [ROUNDS[0][0].options, ROUNDS[1][0].options];
const RULE_BOOK = {
  presets: { classic: CLASSIC },
  choices: CHOICES,
  smallest_hand: 2,
  hand_sizes: { 6: [7, 6, 5, 4, 4, 3, 3], 12: [15, 15, 15, 12, 12, 10, 10] },
};

const asked = (option, change = {}) => question(option, { ...CLASSIC, ...change }, RULE_BOOK, 4);

/** Each answer but the Classic one, as a change. */
const CHANGES = OPTIONS.flatMap((option) =>
  asked(option).answers.flatMap(({ value }) =>
    value === CLASSIC[option] ? [] : { [option]: value },
  ),
);

test("every answer to every question is explained differently", () => {
  const explained = (options) =>
    lessons(options, { hand: Number(options.hand_size) || 99, varies: false })
      .flatMap(({ paragraphs }) => paragraphs)
      .join(" ");
  const texts = [{}, ...CHANGES].map((change) => explained({ ...CLASSIC, ...change }));
  expect(CHANGES.length).toBeGreaterThan(100);
  expect(new Set(texts).size).toBe(texts.length);
  expect(texts.join()).not.toContain("undefined");
});

test("every option is asked about, and each of its values has an answer and a sentence of its own", () => {
  expect(["preset", ...OPTIONS].sort()).toEqual(Object.keys(CLASSIC).sort());
  for (const option of OPTIONS) {
    const { answers } = asked(option);
    const said = answers.map(({ value }) => statement(option, { ...CLASSIC, [option]: value }));
    expect(answers.length, option).toBe(CHOICES[option]?.length ?? answers.length);
    expect(new Set(answers.map(({ label }) => label).filter(Boolean)).size).toBe(answers.length);
    expect(new Set(said.filter((sentence) => sentence.endsWith("."))).size).toBe(answers.length);
  }
});

test("a number that came in a link is among the answers, in its place", () => {
  const values = asked("out_bonus", { out_bonus: 7 }).answers.map(({ value }) => value);
  expect(values.slice(0, 4)).toEqual([0, 5, 7, 10]);
});

test("a question is moot only when another option takes its occasion away", () => {
  const moot = (change) => OPTIONS.filter((option) => asked(option, change).moot);
  expect(moot({})).toEqual([]);
  expect(moot({ station: "placed" })).toEqual(["first_draw"]);
  expect(moot({ station: "highest" })).toEqual(["order", "top_station"]);
  expect(moot({ doubles: "free" })).toEqual(["dead_double", "last_double"]);
});

test("a game's length is no house rule", () => {
  expect(summary({ ...CLASSIC, rounds: 3 }, RULE_BOOK)).toBe("Classic");
  expect(summary({ ...CLASSIC, set: 9 }, RULE_BOOK)).toBe("Classic, with 1 house rule");
});

test.each([
  [{ rounds: 8 }, { set: 9 }, { rounds: 8 }],
  [{ rounds: 8 }, { set: 6 }, { rounds: "all" }],
  [{ rounds: 20, order: "down_and_up" }, { top_station: 10 }, { rounds: 20 }],
  [{ rounds: 20, order: "down_and_up" }, { order: "up" }, { rounds: "all" }],
  [{ top_station: 9 }, { set: 9 }, { top_station: "set" }],
  [{ hand_size: 15 }, { set: 6 }, { hand_size: "table" }],
  [{ hand_size: 15, word_dominoes: true }, { set: 6 }, { hand_size: 15 }],
  [{ top_station: 3, order: "up" }, { station: "highest" }, { top_station: "set", order: "down" }],
])("rules with %j that are changed by %j have %j", (before, change, after) => {
  expect(changed({ ...CLASSIC, ...before }, change)).toMatchObject(after);
});

describe("the stations", () => {
  test("are the referee's", () => {
    const games = ROUNDS.map(([view]) => view).filter(
      ({ options }) => options.station !== "highest",
    );
    expect(games.some(({ options }) => options.order !== "down")).toBe(true);
    for (const { options, station, round_count } of games)
      expect([wholeOrder(options)[0], roundCount(options)]).toEqual([station, round_count]);
  });

  test("can be worked out from what is said of them", async () => {
    const run = (from, to) =>
      Array.from(
        { length: Math.abs(to - from) + 1 },
        (_, step) => from + step * Math.sign(to - from),
      );
    const rules = fc.record({
      order: fc.constantFrom(...CHOICES.order),
      top_station: fc.nat(5),
      rounds: fc.integer({ min: 1, max: 12 }),
    });
    await fc.assert(
      fc.property(rules, (change) => {
        const options = changed(CLASSIC, change);
        const { roundCount, course, first, turn, last } = courseValues(options);
        const told = course.includes("_")
          ? [...run(first, turn), ...run(turn, last)]
          : run(first, last);
        const played = wholeOrder(options).slice(0, roundCount);
        expect(course === "same" ? played.map(() => first) : told).toEqual(played);
        expect(course.startsWith("down")).toBe(played[1] < played[0]);
        expect(course.endsWith("twice")).toBe(course !== "same" && played.at(-2) === last);
      }),
      { seed: 13, numRuns: 400 },
    );
  });
});

describe("the rules in force", () => {
  const USUAL =
    "A double must be covered. If nothing fits, you draw one. The double blank costs 50.";

  test.each([
    [{}, `13 rounds with a double-12 set, from the 12-12 down to the 0-0. ${USUAL}`],
    [{ rounds: 1, order: "up" }, `1 round with a double-12 set, from the 0-0. ${USUAL}`],
    [
      { order: "down_and_up", top_station: 6, target: 200, out_bonus: 25 },
      "Up to 14 rounds with a double-12 set, from the 6-6 down to the 0-0 and back up to the 6-6. " +
        `${USUAL} Going out takes 25 off your total. The game ends once a total reaches 200.`,
    ],
    [
      { station: "highest", set: 9 },
      "10 rounds with a double-9 set. " +
        `The station is the highest double in any hand that hasn't been one yet. ${USUAL}`,
    ],
  ])("with %j are said in a few sentences", (change, said) => {
    expect(rulesInForce({ ...CLASSIC, ...change }, CLASSIC)).toBe(said);
  });

  test("mention word dominoes, though they are the preset's", () => {
    expect(rulesInForce(DELUXE, DELUXE)).toContain("There are word dominoes.");
  });

  test("show every change, and under just one heading", () => {
    for (const change of CHANGES) {
      const options = { ...CLASSIC, ...change };
      const headings = GROUPS.filter((group) => differencesIn(group, options, CLASSIC));
      expect(rulesInForce(options, CLASSIC)).not.toBe(rulesInForce(CLASSIC, CLASSIC));
      expect(headings.length).toBe("rounds" in change ? 0 : 1);
    }
  });
});

test("hands that the set can't fill are refused, and one that is set out isn't dealt", () => {
  const options = { ...CLASSIC, set: 6, hand_size: 7 };
  expect(dealProblem(options, RULE_BOOK, 4)).toBe("");
  expect(dealProblem({ ...options, station: "placed" }, RULE_BOOK, 4)).toMatch(
    /need 28 .* only 27/,
  );
});

test("the drawing for the station is long at a table of two or three, or with small hands", () => {
  const tables = [1, 2, 3, 4, 8].filter((players) => drawsLong(CLASSIC, RULE_BOOK, players));
  expect([tables, drawsLong(DELUXE, RULE_BOOK, 4)]).toEqual([[1, 2, 3], true]);
});

test("a game takes longer with more people, at a slower pace, and with real dominoes", () => {
  const length = { rounds: 13, plays: 50, draws_and_passes: 30 };
  const minutes = [
    minutesFor(length, { people: 1, bots: 3 }, "fast"),
    minutesFor(length, { people: 1, bots: 3 }, "slow"),
    minutesFor(length, { people: 4, bots: 0 }, "fast"),
    minutesFor(length, "real table", "fast"),
  ];
  expect([...new Set(minutes)].sort((a, b) => a - b)).toEqual(minutes);
});

test.each([
  [1, "5 minutes"],
  [43, "45 minutes"],
  [58, "an hour"],
  [85, "1½ hours"],
  [125, "2 hours"],
  [205, "3 hours"],
])("%i minutes is about %s", (minutes, said) => {
  expect(aboutHowLong(minutes)).toBe(`It takes about ${said}.`);
});

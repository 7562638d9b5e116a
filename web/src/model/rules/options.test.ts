import { expect, test } from "vitest";
import { CHOICES } from "@/model/testing/choices";
import { ROUNDS } from "@/model/testing/rounds";
import { lessons } from "./lessons";
import { changed, summary } from "./options";
import { questions } from "./questions";

const CLASSIC = ROUNDS[0][0].options;

const explained = (options) =>
  lessons(options, { hand: 7, varies: false })
    .flatMap(({ paragraphs }) => paragraphs)
    .join(" ");

test("every value of every option is explained differently", () => {
  const changes = Object.entries(CHOICES).flatMap(([option, values]) =>
    values.filter((value) => value !== CLASSIC[option]).map((value) => ({ [option]: value })),
  );
  const texts = [{}, ...changes].map((change) => explained({ ...CLASSIC, ...change }));
  expect(changes.length).toBeGreaterThan(10);
  expect(new Set(texts).size).toBe(texts.length);
  expect(texts.join()).not.toContain("undefined");
});

test("every option but the set is asked about, and each of its values has an answer of its own", () => {
  const asked = questions(CLASSIC, CHOICES);
  expect(["set", ...asked.map(({ option }) => option)].sort()).toEqual(Object.keys(CHOICES).sort());
  for (const { option, answers } of asked) {
    const labels = new Set(answers.map(({ label }) => label).filter(Boolean));
    expect(labels.size, option).toBe(CHOICES[option].length);
  }
});

test("a question is moot only when another option takes its occasion away", () => {
  const moot = (change) =>
    questions({ ...CLASSIC, ...change }, CHOICES)
      .filter(({ moot }) => moot)
      .map(({ option }) => option);
  expect(moot({})).toEqual([]);
  expect(moot({ station: "placed" })).toEqual(["first_draw"]);
  expect(moot({ doubles: "free" })).toEqual(["dead_double", "last_double"]);
});

test("a game's length is no house rule, and a smaller set shortens a game that it can't fill", () => {
  const ruleBook = { presets: { classic: CLASSIC } };
  expect(summary({ ...CLASSIC, rounds: 3 }, ruleBook)).toBe("Classic");
  expect(summary({ ...CLASSIC, set: 9 }, ruleBook)).toBe("Classic, with 1 house rule");
  expect(changed({ ...CLASSIC, rounds: 8 }, { set: 9 }).rounds).toBe(8);
  expect(changed({ ...CLASSIC, rounds: 8 }, { set: 6 }).rounds).toBe("all");
});

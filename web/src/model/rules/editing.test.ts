import { describe, expect, test } from "vitest";
import { ROUNDS } from "@/model/testing/rounds";
import { linkProblem } from "./link-problem";
import { entryFor } from "./offers";
import { answered, asideNote, NOTHING_ASIDE } from "./set-aside";

const CLASSIC = ROUNDS[0][0].options;

describe("an answer that another leaves no room for", () => {
  const OURS = { ...CLASSIC, order: "down_and_up", top_station: 9, rounds: 15, hand_size: 15 };
  const after = (...changes) =>
    changes.reduce(({ options, aside }, change) => answered(options, aside, change), {
      options: OURS,
      aside: NOTHING_ASIDE,
    });

  test("is named under the question that set it aside", () => {
    const { options, aside } = after({ station: "highest" }, { blank: 5 });
    expect(asideNote(aside, "station", options)).toContain(
      "the order of the rounds, the highest station and the number of rounds",
    );
    expect(asideNote(aside, "blank", options)).toBe("");
  });

  test.each([
    [{ station: "highest" }, { station: "found" }],
    [{ set: 6 }, { set: 12 }],
  ])("after %j comes back with %j", (there, back) => {
    const { options, aside } = after(there, { blank: 5 }, back);
    expect([options, aside.answers]).toEqual([{ ...OURS, blank: 5 }, {}]);
  });

  test("is forgotten once its own question is answered again", () => {
    const { options } = after({ station: "highest" }, { rounds: 3 }, { station: "found" });
    expect(options).toEqual({ ...OURS, rounds: 3 });
  });
});

test("a game's rules have an entry of their own unless they are a plain preset or a kept set", () => {
  const gran = { name: "Gran", options: { ...CLASSIC, blank: 25 } };
  const entry = (change, realTable = false) =>
    entryFor({ ...CLASSIC, ...change }, [gran], { presets: { classic: CLASSIC } }, realTable)?.name;
  expect([entry({ rounds: 3 }), entry({ set: 9 }, true)]).toEqual([undefined, undefined]);
  expect(entry({ blank: 25 })).toBe("Gran");
  expect([entry({ set: 9 }), entry({ blank: 25, rounds: 3 })]).toEqual(["", ""]);
});

test.each([
  ["highest_has_no_order", { option: "order" }, {}, "also sets the order of the rounds"],
  ["out_of_range", { option: "rounds", most: 7 }, { rounds: "10" }, "rounds to 10, and"],
  ["out_of_range", { option: "rounds", most: 7 }, { rounds: "x" }, "damaged"],
  ["no_such_option", { option: "dubles" }, {}, "damaged"],
])("a link refused as %s with %j and %j says “%s”", (code, values, given, said) => {
  const refusal = { code: `rules.${code}`, values };
  expect(linkProblem(refusal, { ...given, preset: "classic" })).toContain(said);
});

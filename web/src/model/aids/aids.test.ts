import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { AdviceReport, Health, ReportedMove } from "@/api/types";
import { drawOrPass, readMove } from "@/model/notation/moves";
import { ROUNDS } from "@/model/testing/rounds";
import {
  answerTo,
  chainToLay,
  chancesLabel,
  conclusion,
  effort,
  marginLabel,
  moveDetail,
  movesToShow,
  pictureLabel,
  pipsLabel,
} from "./advice";
import { isStale, tipsFor } from "./tips";
import { unseenByNumber, unseenWords } from "./unseen";
import { botsMeanwhile } from "./warm-up";

const VIEWS = ROUNDS.flat();
const [FOUR_PLAYERS] = VIEWS.filter(({ players }) => players.length === 4);

describe("tips", () => {
  const namesFor = (view: (typeof VIEWS)[number]) => tipsFor(view).map(({ name }) => name);

  test("come only on your turn, and speak of playing or drawing only when you can", () => {
    for (const view of VIEWS) {
      const names = namesFor(view);
      if (view.to_move !== view.seat) expect(names).toEqual([]);
      expect(names.includes("draw")).toBe(drawOrPass(view)?.verb === "draws");
      expect(names.includes("play")).toBe(view.legal.some((move) => /\d-\d+ on/.test(move)));
    }
  });

  test("say to play your locomotive off only when a play would take it off", () => {
    const marked = VIEWS.filter(({ to_move, trains }) => to_move === 0 && trains[0].locomotive);
    const wouldDoIt = ({ legal, options }: (typeof VIEWS)[number]) =>
      legal.some((move) =>
        (options.locomotive_off === "any_play" ? /\d on/ : /\d on 0/).test(move),
      );
    expect(marked.some((view) => !wouldDoIt(view) && namesFor(view).includes("play"))).toBe(true);
    expect(marked.map((view) => namesFor(view).includes("locomotive"))).toEqual(
      marked.map(wouldDoIt),
    );
  });

  test("stay while the others move, but not into a turn on which they would be wrong", () => {
    const tip = { name: "play", text: "" };
    for (const view of VIEWS)
      expect(isStale(tip, view)).toBe(
        view.to_move === 0 && !view.legal.some((move) => /\d on/.test(move)),
      );
  });
});

describe("the Unseen sheet", () => {
  const DOUBLE_SIX = [0, 1, 2, 3, 4, 5, 6].flatMap((high) =>
    Array.from({ length: high + 1 }, (_, low) => `${high}-${low}`),
  );

  test("lists each domino under both of its numbers, and nothing else", async () => {
    await fc.assert(
      fc.property(fc.shuffledSubarray(DOUBLE_SIX), (unseen) => {
        const listed = unseenByNumber([...unseen, "wild"], 6).flatMap(({ number, otherHalves }) =>
          otherHalves.map((half) => `${number}-${half}`),
        );
        const bothWays = unseen.flatMap((domino) => [domino, [...domino].reverse().join("")]);
        expect(listed).toEqual([...new Set(bothWays)].sort().reverse());
      }),
      { seed: 12 },
    );
  });

  test("counts each word domino", () => {
    expect(unseenWords(["wild", "6-1", "skip", "wild"])).toEqual([
      { word: "wild", count: 2 },
      { word: "skip", count: 1 },
    ]);
  });
});

describe("the Oracle's advice", () => {
  const FIGURES = { pips: 9, error: 1, out: 0.5, playouts: 1500, margin: 0, win: null };
  const RANKED = { move: "", ...FIGURES, why: null, why_wording: null, chain: [] };
  const MOVES: ReportedMove[] = [..."01234567"].map((end) => ({
    ...RANKED,
    move: `0 plays 9-${end} on 0`,
  }));
  const VIEW = { ...FOUR_PLAYERS, legal: MOVES.map(({ move }) => move) };
  const PLAIN = { blank: 0, doubles_count: "once", out_bonus: 0 } as const;
  const counting = (unit: string) => ({
    ...VIEW,
    options: { ...VIEW.options, ...PLAIN, word_dominoes: unit === "points" },
  });
  const ADVICE: AdviceReport = {
    seq: 0,
    status: "final",
    seat: 0,
    playouts: 12000,
    seconds: 1,
    moves: MOVES,
    too_close: 0,
    proofs: [],
    proof_wordings: [],
    why: "",
    why_wording: { code: "", values: {} },
    best_for_margin: null,
    best_for_win: null,
    exact: false,
    opening: [],
  };

  test("shows the best six moves, and a favored one once the report is final", () => {
    const advice = { ...ADVICE, best_for_win: MOVES[7].move };
    expect(movesToShow(advice)).toEqual([...MOVES.slice(0, 6), MOVES[7]]);
    expect(movesToShow({ ...advice, status: "thinking" })).toEqual(MOVES.slice(0, 6));
  });

  test.each<[Partial<AdviceReport>, string]>([
    [{ status: "thinking" }, "Thinking…"],
    [{ too_close: 7 }, "The first 7 are too close to call."],
    [{ too_close: 8 }, "These are all too close to call."],
    [
      { too_close: 3, best_for_margin: MOVES[1].move },
      "The first three are too close to call. The second gains more on the others.",
    ],
    [
      { best_for_margin: MOVES[1].move, best_for_win: MOVES[7].move },
      "The first leaves you the fewest points. One further down is likelier to win the game.",
    ],
  ])("draws its conclusion from %j", (report, sentence) => {
    expect(conclusion(counting("points"), { ...ADVICE, ...report }, null)).toBe(sentence);
  });

  test.each(["pips", "points"])("counts in %s both in its rows and beneath them", (unit) => {
    expect(pipsLabel(counting(unit), RANKED)).toBe(`You keep about 9 ${unit}`);
    expect(conclusion(counting(unit), ADVICE, null)).toBe(
      `The first leaves you the fewest ${unit}.`,
    );
  });

  test("says for which moves the count of rounds holds", () => {
    const uneven = [MOVES[0], { ...MOVES[1], playouts: 200 }];
    expect(effort(ADVICE)).toBe("Tried each move 1,500 times.");
    expect(effort({ ...ADVICE, exact: true })).toBe(
      "Worked out every way that this round can end.",
    );
    expect(effort({ ...ADVICE, moves: uneven })).toBe("Tried the first move 1,500 times.");
  });

  test("calls a chance 0% or 100% only if it is certain", () => {
    const chances = [0, 0.005, 0.994, 0.996, 1];
    expect(chances.map((out) => chancesLabel({ ...RANKED, out }))).toEqual(
      ["under 1%", "1%", "99%", "over 99%", "100%"].map((chance) => `You go out: ${chance}`),
    );
    expect(chancesLabel({ ...RANKED, out: 0, error: 0, win: 0.9999 })).toBe(
      "You go out: 0% · You win: over 99%",
    );
    expect(chancesLabel({ ...RANKED, out: 1, error: 0, win: 1 })).toBe(
      "You go out: 100% · You win: 100%",
    );
  });

  test("says whose pips they are, and drops the 'about' only when they are certain", () => {
    expect(pipsLabel(VIEW, { ...RANKED, pips: 9.26 })).toMatch(
      /^You keep about 9.3 (pips|points)$/,
    );
    expect(pipsLabel(VIEW, { ...RANKED, pips: 1, error: 0 })).toMatch(/^You keep 1 (pip|point)$/);
  });

  test("answers 'Why not this one?' with the reason and the cost, or says that it is as good", () => {
    const why = "It is heavy.";
    const told = { ...MOVES[1], pips: 12.5, why, why_wording: { code: "new", values: {} } };
    const untold = { ...MOVES[2], pips: 13 };
    const advice = { ...ADVICE, moves: [MOVES[0], told, untold] };
    expect(answerTo(VIEW, advice, told)).toMatch(/^It is heavy. On average, it costs you 3.5 more/);
    expect(answerTo(VIEW, advice, untold)).toMatch(/^No one plain fact .* costs you 4 more/);
    expect(answerTo(VIEW, { ...advice, too_close: 2 }, told)).toBe(
      "This one is about as good as the best. It is heavy.",
    );
  });

  test("offers a whole chain only in a chain opening, and the best one only once it is final", () => {
    const advice = { ...ADVICE, moves: [{ ...MOVES[0], chain: ["0-4", "4-4"] }, MOVES[1]] };
    const opening = { ...VIEW, seat: 0, draft: [] };
    expect(chainToLay(opening, advice, "")).toEqual(
      ["9-0", "0-4", "4-4"].map((domino) => `0 plays ${domino} on 0`),
    );
    expect(chainToLay(opening, advice, MOVES[1].move)).toEqual([MOVES[1].move]);
    expect(chainToLay(opening, { ...advice, status: "thinking" }, "")).toEqual([]);
    expect(chainToLay(VIEW, advice, "")).toEqual([]);
    const own = [MOVES[0].move, "0 plays 0-2 on 0"];
    expect(chainToLay(opening, { ...advice, opening: own }, "")).toEqual(own);
  });

  test.each([
    ["0 plays 3-6 on 1", "The 6-3 on Ben's train", "On Ben's train"],
    [
      "0 plays wild as 6-3 on mexican",
      "Wild as 6-3 on the Mexican Train",
      "Wild on the Mexican Train",
    ],
    ["0 plays trade with 2 giving 6-3", "Trade", "Give the 6-3 to Cy"],
    ["0 plays reverse", "Reverse", "Play Reverse"],
  ])("labels the row of %j", (text, spoken, shown) => {
    const move = readMove(text);
    expect([pictureLabel(VIEW, move), moveDetail(VIEW, move)]).toEqual([spoken, shown]);
  });

  test("gives the margin as a likely gain, and not as a sure standing in the game", () => {
    expect([2.6, -0.4, -7].map((margin) => marginLabel({ ...RANKED, margin }))).toEqual([
      "You gain about 3 on the others",
      "You keep about even with the others",
      "The others gain about 7 on you",
    ]);
  });
});

test.each([
  [["greedy", "random", null], ""],
  [["oracle", "greedy", null], "Ben just plays"],
  [["oracle", "greedy", "careful"], "Ben and Dot just play"],
  [["oracle", null, "careful"], "the bots just play"],
])("the warm-up names which of the bots %j miss the Oracle", (bots, who) => {
  const seats = FOUR_PLAYERS.seats.map((seat, index) => ({
    ...seat,
    bot: bots[index - 1] ?? null,
  }));
  const health: Health = { status: "ok", version: "", oracle: "warming", progress: 0, tables: 1 };
  expect(botsMeanwhile({ ...FOUR_PLAYERS, seats }, health)).toBe(
    who && `Until it is ready, ${who} the heaviest domino that fits.`,
  );
});

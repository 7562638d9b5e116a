import { describe, expect, test } from "vitest";
import { keepsDrawing } from "@/model/notation/moves";
import { ROUNDS } from "@/model/testing/rounds";
import { caption } from "./caption";
import { OPEN_DOUBLE, type Staging, staged } from "./testing/staging";

const VIEWS = ROUNDS.flat();
const MUST_DRAW: Staging = { legal: ["0 draws"] };
const MUST_PASS: Staging = { legal: ["0 passes"] };
const DREW: Staging = { moves: ["0 draws"] };

describe("in real rounds", () => {
  const yourTurns = VIEWS.filter((view) => view.to_move === view.seat);

  test("you are told to draw exactly when that is your move", () => {
    for (const view of yourTurns) {
      const told = /Draw a domino|Take one first|Draw until/.test(caption(view).line);
      expect(told).toBe(view.legal.includes("0 draws"));
    }
  });

  test("a draw or a pass that is made for you says which, and no other line changes", () => {
    const endings: Record<string, string> = {
      "0 draws": " Drawing for you…",
      "0 passes": " Passing for you…",
    };
    for (const view of yourTurns) {
      const { line } = caption(view, true);
      const ending = keepsDrawing(view) ? " Drawing again…" : endings[view.legal[0]];
      if (ending) expect(line.slice(-ending.length)).toBe(ending);
      else expect(line).toBe(caption(view).line);
    }
  });

  test("drawing goes on by itself only after a draw of yours, and only until something fits", () => {
    const goingOn = VIEWS.filter(keepsDrawing);
    expect(goingOn.length).toBeGreaterThan(3);
    for (const { options, moves, legal } of goingOn)
      expect([options.draws, moves.at(-1), legal]).toEqual(["until_play", "0 draws", ["0 draws"]]);
    expect(caption(goingOn[0], true).line).toMatch(/^The \d+-\d+ doesn't fit. Drawing again…$/);
  });

  test("you are told to cover a double only with a number that covers it", () => {
    const covers = yourTurns.flatMap((view) => {
      const number = caption(view).line.match(/^Cover the double (\d+)/)?.[1];
      return number ? view.legal.map((move) => ({ move, number })) : [];
    });
    expect(covers.length).toBeGreaterThan(0);
    for (const { move, number } of covers.filter(({ move }) => move.includes("-")))
      expect(move).toContain(` ${number}-`);
  });

  test("on another player's turn, the line begins with their name", () => {
    for (const view of VIEWS)
      if (view.to_move)
        expect(caption(view).line).toMatch(RegExp(`^${view.players[view.to_move]}`));
  });
});

test.each<[string, Staging]>([
  ["Your turn. Tap a gold domino.", {}],
  ["Start your own train.", { phase: "starting" }],
  ["Lay a chain on your train.", { phase: "opening", draft: [] }],
  ["Add to your chain, or end it.", { phase: "chaining" }],
  ["Add to your chain, or tap Done.", { draft: ["0 plays 12-4 on 0"] }],
  ["Nothing more fits. Tap Done.", { draft: ["0 plays 12-4 on 0"], legal: [] }],
  ["Cover the double 5.", OPEN_DOUBLE],
  ["Cover the double 5 first.", { ...OPEN_DOUBLE, open_doubles: ["1", "mexican"] }],
  ["Play again, on the double or elsewhere.", { pending_doubles: ["0"] }],
  ["Play again.", { moves: ["0 plays 12-12 on 0"] }],
  ["The 12-5 fits! Tap it.", { ...DREW, hand: ["4-3", "12-5"] }],
  ["Skip fits! Tap it.", { ...DREW, hand: ["4-3", "skip"], legal: ["0 plays skip on 1"] }],
  ["Your turn. Tap a gold domino.", { ...DREW, hand: ["12-5", "4-3"] }],
])("when you can play: %s", (line, staging) => {
  expect(caption(staged(staging)).line).toBe(line);
});

test.each<[string, Staging]>([
  ["Nothing fits. Draw a domino.", {}],
  ["Draw is on your train. Take one first.", { phase: "forced_draw" }],
  ["You can't go out on a double. Draw a domino.", { ...OPEN_DOUBLE, hand: [] }],
  ["You can't cover the double 5. Draw a domino.", OPEN_DOUBLE],
  [
    "Nobody can cover the double 0. Draw a domino.",
    { ...OPEN_DOUBLE, trains: { 1: { end: 0, dead_double: true } } },
  ],
])("when you must draw: %s", (line, staging) => {
  expect(caption(staged({ ...MUST_DRAW, ...staging })).line).toBe(line);
});

test.each<[string, Staging]>([
  ["The 4-3 doesn't fit. You must pass.", DREW],
  ["The 4-3 doesn't fit. You must pass.", { ...DREW, ...OPEN_DOUBLE }],
  ["The 4-3 can't cover the double. You must pass.", { ...DREW, ...OPEN_DOUBLE, preset: "deluxe" }],
  ["Nothing fits. The boneyard is empty.", {}],
  ["You can't cover the double 5. The Bone Pile is empty.", { ...OPEN_DOUBLE, preset: "deluxe" }],
  ["You can't start. Pass, and your locomotive goes on.", { phase: "starting" }],
  ["You can't start. Pass, and your marker goes on.", { phase: "starting", preset: "deluxe" }],
])("when you must pass: %s", (line, staging) => {
  expect(caption(staged({ ...MUST_PASS, ...staging })).line).toBe(line);
});

test.each<[string, Staging]>([
  ["Ben's turn.", {}],
  ["Ben must draw first.", { phase: "forced_draw", ...OPEN_DOUBLE }],
  ["Ben is laying a chain.", { phase: "chaining" }],
  ["Ben must cover the double 5.", OPEN_DOUBLE],
])("on another player's turn: %s", (line, staging) => {
  expect(caption(staged({ to_move: 1, legal: [], ...staging }))).toEqual({
    line,
    aside: "Cy played the 12-1 on their own train.",
  });
});

test.each([
  ["rotates", 0, "Everyone draws until it turns up."],
  ["winner_alone", 0, "You draw until it turns up."],
  ["winner_alone", 2, "Cy draws until it turns up."],
] as const)("the drawing for the station (%s) says who draws", (first_draw, seat, aside) => {
  const view = staged({ drawn_for_station: 0, station_draws: [seat], station: 9 });
  expect(caption({ ...view, options: { ...view.options, first_draw } })).toEqual({
    line: "Nobody was dealt the 9-9.",
    aside,
  });
});

test.each<[number | null, number[], string, string]>([
  [2, [], "Cy went out.", "Cy played the 12-1 on their own train."],
  [null, [], "Nobody can play.", "Cy played the 12-1 on their own train."],
  [2, [0], "You win!", "Cy went out."],
  [0, [1], "Ben wins!", "You went out."],
  [null, [0, 2], "You and Cy share the win!", "Nobody can play."],
])("an end with seat %s out and winners %j", (went_out, winners, line, aside) => {
  const result = { went_out, leftovers: [] };
  const view = staged({ to_move: null, result, winners, finished: winners.length > 0 });
  expect(caption(view)).toEqual({ line, aside });
});

import { expect, test } from "vitest";
import type { LatestGame } from "@/api/types";
import { isUnderWay, memberNames, progressOf, resultOf } from "./family";

const GAME: LatestGame = {
  id: "game",
  updated_at: 0,
  players: ["Ben", "Rosa", null, "Ada"],
  bots: [null, "greedy", null, null],
  rules: { preset: "classic" },
  allowed: { oracle: false, aids: true, take_back: true },
  started: true,
  finished: false,
  round: 1,
  round_count: 13,
  totals: [1200, 1042, 1300, 1042],
  winners: [],
  assisted: false,
  daily: null,
};

test("a family's members are its people, once each, with the latest game's first", () => {
  const standings = ["Cy", "ADA", "Rosa"].map((name) => ({
    name,
    bot: name === "Rosa",
    games: 1,
    wins: 0,
  }));
  const family = { name: "The Garcias", latest: GAME, standings, results: [] };
  expect(memberNames(family)).toEqual(["Ben", "ADA", "Cy"]);
  expect(memberNames({ ...family, latest: null, standings: [] })).toEqual([]);
});

test("a game is under way from its start to its end", () => {
  const games = [{ ...GAME, started: false }, GAME, { ...GAME, finished: true }];
  expect(games.map(isUnderWay)).toEqual([false, true, false]);
  expect(progressOf(GAME)).toBe("Ben, Rosa and Ada are in round 2 of 13.");
  expect(progressOf({ ...GAME, rules: { target: 100 } })).toContain("round 2 of up to 13.");
});

test("a result names every winner, and their total", () => {
  expect(resultOf({ ...GAME, winners: [1, 3] })).toBe("Rosa and Ada won with 1042 points");
});

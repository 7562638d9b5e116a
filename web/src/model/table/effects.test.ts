import { expect, test } from "vitest";
import { ROUNDS } from "@/model/testing/rounds";
import type { View } from "@/model/view";
import type { Landing } from "./effects";
import { flightBetween, soundsBetween } from "./effects";

const [ROUND] = ROUNDS;
const [DEAL] = ROUND;

const after = (move: string, more: Partial<View> = {}): View => ({
  ...DEAL,
  moves: [move],
  to_move: 1,
  ...more,
});

function lyingAt(landing: Landing, view: View): string[] {
  if (landing.on === "hub") return view.on_hub;
  if (landing.on === "outOfPlay") return view.out_of_play;
  const [{ tiles, waiting }] = view.trains.filter(({ train }) => train === landing.train);
  return landing.on === "train" ? [tiles[landing.index]] : waiting;
}

test("in real rounds, each domino flies from its player to where the table shows it", () => {
  const landings = new Set<string>();
  for (const round of ROUNDS)
    for (const [index, view] of round.slice(1).entries()) {
      const flight = flightBetween(round[index], view);
      const [seat, verb, played] = view.moves[index].replace("wild as ", "wild_as_").split(" ");
      expect(flight?.kind).toBe({ draws: "draw", plays: "play" }[verb]);
      if (flight) expect(flight.seat).toBe(Number(seat));
      if (flight?.kind !== "play") continue;
      landings.add(flight.landing.on);
      expect(lyingAt(flight.landing, view)).toContain(played.replaceAll("_", " "));
    }
  expect([...landings].sort()).toEqual(["hub", "outOfPlay", "train", "waiting"]);
});

test("nothing flies when the view jumps, goes back, stays or starts a new round", () => {
  expect(flightBetween(ROUND[0], ROUND[1])).toBeDefined();
  expect(flightBetween(ROUND[0], ROUND[2])).toBeUndefined();
  expect(flightBetween(ROUND[2], ROUND[1])).toBeUndefined();
  expect(flightBetween(ROUND[1], ROUND[1])).toBeUndefined();
  expect(flightBetween(ROUND[0], { ...ROUND[1], round: 1 })).toBeUndefined();
});

test("a draw for the station is seen and heard", () => {
  const view = { ...DEAL, station_draws: [0, 1, 0], drawn_for_station: 2 };
  expect(flightBetween(DEAL, view)).toEqual({ kind: "draw", seat: 1 });
  expect(soundsBetween(DEAL, view)).toEqual(["draw"]);
});

test("each move has its sound, and a play down to one domino a knock too", () => {
  const heard = (view: View) => soundsBetween(DEAL, view);
  expect(heard(after("1 draws", { hand_sizes: [5, 1] }))).toEqual(["draw"]);
  expect(heard(after("1 passes"))).toEqual(["pass"]);
  expect(heard(after("1 plays 6-1 on 1", { hand_sizes: [1, 5] }))).toEqual(["play"]);
  expect(heard(after("1 plays 6-1 on 1", { hand_sizes: [5, 1] }))).toEqual(["play", "knock"]);
  expect(soundsBetween(after("1 draws"), DEAL)).toEqual([]);
});

test("your turn chimes once, and only among people", () => {
  const seats = DEAL.seats.map((seat) => ({ ...seat, bot: null }));
  const theirs = { ...DEAL, to_move: 1 };
  const yours = after("1 passes", { to_move: 0, seats });
  expect(soundsBetween(theirs, yours)).toEqual(["pass", "turn"]);
  expect(soundsBetween(yours, yours)).toEqual([]);
  expect(soundsBetween(theirs, { ...yours, seats: DEAL.seats })).toEqual(["pass"]);
});

test("the end of a round is heard once, and a win differently", () => {
  const [before, over] = ROUND.slice(-2);
  expect(soundsBetween(before, over).at(-1)).toBe("round");
  expect(soundsBetween(before, { ...over, winners: [1] }).at(-1)).toBe("round");
  expect(soundsBetween(before, { ...over, winners: [0] }).at(-1)).toBe("win");
  expect(soundsBetween(over, over)).toEqual([]);
});

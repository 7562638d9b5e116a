import { expect, test } from "vitest";
import type { View } from "@/model/view";
import { seatLabels } from "./seat-labels";
import { awayNames, canOfferSeat, canSetStandIn, expectedNames, mayUnseat } from "./seats";
import { away, bot, EMPTY, expected, person, replaced, tableOf } from "./testing/tables";

const PLAYING = [person("Ada"), person("Ben"), away("Cy"), replaced("Di"), bot("Rosa")];

const whose = (can: typeof canOfferSeat, more: Partial<View>) => {
  const view = tableOf(PLAYING, more);
  return view.players.filter((_, seat) => can(view, seat));
};

test("the host can hand any person's seat to a bot, and a guest only their own", () => {
  expect(whose(canSetStandIn, { yours: [0] })).toEqual(["Ada", "Ben", "Cy", "Di"]);
  expect(whose(canSetStandIn, { yours: [1, 3] })).toEqual(["Ben", "Di"]);
  expect(whose(canSetStandIn, { yours: [1], host: 1, founder: 1 })).toEqual([
    "Ada",
    "Ben",
    "Cy",
    "Di",
  ]);
});

test("a stand-in host can give a bot only an absent player's seat, and gets no link to it", () => {
  expect(whose(canSetStandIn, { yours: [1], host: 1 })).toEqual(["Ben", "Cy", "Di"]);
  expect(whose(canOfferSeat, { yours: [1], host: 1 })).toEqual(["Ben"]);
});

test("only the host can remove a guest who is here", () => {
  const lobby = { seats: [person("Ada"), person("Ben"), away("Cy"), person("Di"), bot("Rosa")] };
  expect(whose(mayUnseat, { ...lobby, yours: [1], host: 1 })).toEqual(["Ben", "Cy", "Rosa"]);
  expect(whose(mayUnseat, { ...lobby, yours: [0] })).toContain("Di");
});

test("the host is offered no link to the hand of someone who is here", () => {
  expect(whose(canOfferSeat, { yours: [0] })).toEqual(["Ada", "Cy"]);
  expect(whose(canOfferSeat, { yours: [1] })).toEqual(["Ben"]);
});

test("no seat changes hands once the game is over", () => {
  expect(whose(canSetStandIn, { finished: true })).toEqual([]);
  expect(whose(canOfferSeat, { finished: true })).toEqual([]);
});

test("those who haven't come are told apart from those who have gone, and from empty seats", () => {
  const view = tableOf([...PLAYING, expected("Eve"), EMPTY]);
  expect([expectedNames(view), awayNames(view)]).toEqual([["Eve"], ["Cy"]]);
});

test("each seat is labeled with what there is to know about it", () => {
  const view = tableOf([...PLAYING, expected("Eve"), EMPTY]);
  expect(view.seats.map((_, seat) => seatLabels(view, seat))).toEqual([
    ["you", "host"],
    [],
    ["away"],
    ["a bot is playing"],
    ["Casual bot"],
    ["not here yet"],
    ["waiting for a guest"],
  ]);
  expect(seatLabels({ ...view, yours: [0, 1] }, 1)).toEqual(["on this device"]);
  const moved = tableOf([person("Ada"), person("Ben", { handovers: 1 })], { host: 1 });
  expect(seatLabels(moved, 1)).toEqual(["standing in as host", "has changed devices"]);
});

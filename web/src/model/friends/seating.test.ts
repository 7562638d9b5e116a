import * as fc from "fast-check";
import { expect, test } from "vitest";
import type { Seat } from "@/model/view";
import {
  canRemove,
  hasRoom,
  movedUp,
  type Order,
  withBot,
  withLevel,
  without,
  withPerson,
} from "./seating";
import { bot, EMPTY, expected, lobbies, person } from "./testing/tables";

type Lobby = { seats: Seat[]; host: number };

const check = (property: (lobby: Lobby) => void) =>
  fc.assert(fc.property(lobbies, property), { seed: 1 });

const hostedBy = (...others: Seat[]) => ({ seats: [person("Ada"), ...others], host: 0 });

/** The names at the table once the server has done as the order says. It names a new bot itself. */
const namesAfter = ({ seats }: Lobby, order: Order) =>
  order.map((item) =>
    typeof item === "number" ? seats[item].name : (item.name ?? (item.bot ? "New bot" : null)),
  );

const named = (names: (string | null)[]) => names.filter((name) => name !== null);
const namesAt = ({ seats }: Lobby) => seats.map(({ name }) => name);

test("a newcomer takes the first empty seat, or else a new one at the end", () => {
  expect(withBot(hostedBy(bot("Rosa"), EMPTY, EMPTY))).toEqual([0, 1, { bot: "careful" }, 3]);
  expect(withPerson(hostedBy(expected("Ben")), "Cy")).toEqual([0, 1, { name: "Cy" }]);
});

test("someone who is expected takes the seat kept for them, however they spell it", () => {
  expect(withPerson(hostedBy(EMPTY, expected("Ben")), "BEN")).toEqual([0, 1, { name: "BEN" }]);
});

test("a name that is already seated takes nobody's seat, and is left for the server to refuse", () => {
  expect(withPerson(hostedBy(person("Ben")), "Ben")).toEqual([0, 1, { name: "Ben" }]);
});

test("a bot keeps its name and its seat when its level changes", () => {
  const order = withLevel(hostedBy(bot("Rosa"), EMPTY), 1, "oracle");
  expect(order).toEqual([0, { name: "Rosa", bot: "oracle" }, 2]);
});

test("there is room exactly when a new bot would make a table of at most eight, unseating nobody", () =>
  check((lobby) => {
    const after = namesAfter(lobby, withBot(lobby));
    expect(hasRoom(lobby)).toBe(after.length <= 8);
    expect(named(after).sort()).toEqual([...named(namesAt(lobby)), "New bot"].sort());
  }));

test("a table of eight has room only while one of its seats is empty", () => {
  const six = [..."BCDEFG"].map(bot);
  expect(hasRoom(hostedBy(...six, EMPTY))).toBe(true);
  expect(hasRoom(hostedBy(...six, expected("Ben")))).toBe(false);
});

test("moving a seat up swaps it with the one above, and moves no other", () =>
  check((lobby) => {
    for (let seat = 1; seat < lobby.seats.length; seat++) {
      const names = namesAt(lobby);
      [names[seat - 1], names[seat]] = [names[seat], names[seat - 1]];
      expect(namesAfter(lobby, movedUp(lobby, seat))).toEqual(names);
    }
  }));

test("a seat can be removed when that changes the table and keeps the host, and two seats stay", () =>
  check((lobby) => {
    lobby.seats.forEach(({ name }, seat) => {
      const order = without(lobby, seat);
      const [before, after] = [namesAt(lobby), namesAfter(lobby, order)];
      expect(after.length).toBe(Math.max(2, before.length - 1));
      expect(named(after)).toEqual(named(before).filter((other) => other !== name));
      const changes = JSON.stringify(after) !== JSON.stringify(before);
      expect(canRemove(lobby, seat)).toBe(changes && order.includes(lobby.host));
    });
  }));

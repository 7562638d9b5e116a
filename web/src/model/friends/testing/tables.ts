/** Tables of several people, for the tests. */

import * as fc from "fast-check";
import { ROUNDS } from "@/model/testing/rounds";
import type { Seat, View } from "@/model/view";

export const person = (name: string | null, more: Partial<Seat> = {}): Seat => ({
  name,
  bot: null,
  ready: false,
  vacant: false,
  stand_in: false,
  ...more,
});
export const bot = (name: string) => person(name, { bot: "greedy" });
export const expected = (name: string) => person(name, { vacant: true });
export const replaced = (name: string) => person(name, { bot: "careful", stand_in: true });
export const away = (name: string) => person(name, { away: true });
export const EMPTY = person(null, { vacant: true });

/** Unless `more` says otherwise, you have seat 0, which is the host's and is to move. */
export const tableOf = (seats: Seat[], more: Partial<View> = {}): View => ({
  ...ROUNDS[0][0],
  seats,
  players: seats.map(({ name }) => name ?? ""),
  to_move: 0,
  ...more,
});

/** Lobbies of 2 to 8 seats of every kind, with the host in any of them. */
export const lobbies = fc
  .tuple(
    fc.array(
      fc.constantFrom(person, bot, expected, () => EMPTY),
      { minLength: 2, maxLength: 8 },
    ),
    fc.nat(),
  )
  .map(([kinds, pick]) => {
    const host = pick % kinds.length;
    const seats = kinds.map((kind, seat) => (seat === host ? person : kind)(`Player ${seat}`));
    return { seats, host };
  });

/** Requests about a table of several people, and about families. */

import { call } from "./client";
import { introduce } from "./player";
import type { At } from "./tables";
import type { Allowed, GivenRules, SeatRequest } from "./types";

/** A number keeps whoever has that seat. */
export type SeatWish = number | SeatRequest;

export const findTable = (code: string) => call("GET /page/codes/{code}", { code });

export async function takeSeat(table_id: string, name: string) {
  await introduce();
  return call("POST /api/tables/{table_id}/seats", { table_id, body: { name } });
}

export const leave = ({ id }: At) => call("POST /page/tables/{table_id}/leave", { table_id: id });

export const arrange = ({ id, seq }: At, seats: SeatWish[]) =>
  call("PUT /page/tables/{table_id}/seating", { table_id: id, body: { seq, seats } });

export const changeRules = ({ id }: At, rules: GivenRules) =>
  call("PUT /page/tables/{table_id}/rules", { table_id: id, body: { rules } });

export const allow = ({ id }: At, allowed: Allowed) =>
  call("PUT /page/tables/{table_id}/allowed", { table_id: id, body: allowed });

export const start = ({ id }: At) => call("POST /api/tables/{table_id}/start", { table_id: id });

export const dealNow = ({ id, round }: At) =>
  call("POST /page/tables/{table_id}/deal", { table_id: id, body: { round } });

export const endGame = ({ id, round }: At) =>
  call("POST /page/tables/{table_id}/end", { table_id: id, body: { round } });

export const rematch = ({ id }: At) =>
  call("POST /page/tables/{table_id}/rematch", { table_id: id });

export const setStandIn = ({ id }: At, seat: number, wanted: boolean) =>
  call("PUT /page/tables/{table_id}/seats/{seat}/stand-in", {
    table_id: id,
    seat,
    body: { wanted },
  });

export const offerSeat = ({ id }: At, seat: number) =>
  call("POST /page/tables/{table_id}/seats/{seat}/offer", { table_id: id, seat });

export async function takeOfferedSeat(table_id: string, offer: string) {
  await introduce();
  return call("POST /page/tables/{table_id}/offered-seat", { table_id, body: { offer } });
}

export const phrases = ({ id }: At) =>
  call("GET /page/tables/{table_id}/phrases", { table_id: id });

export const say = ({ id }: At, phrase: string) =>
  call("POST /page/tables/{table_id}/phrases", { table_id: id, body: { phrase } });

export const foundFamily = (name: string) => call("POST /page/families", { body: { name } });

export const foundFamilyAt = ({ id }: At, name: string) =>
  call("POST /page/tables/{table_id}/family", { table_id: id, body: { name } });

export const readFamily = (family_id: string) =>
  call("GET /page/families/{family_id}", { family_id });

export async function joinFamilyGame(family_id: string, name: string, instead_of?: string) {
  await introduce();
  return call("POST /page/families/{family_id}/games", { family_id, body: { name, instead_of } });
}

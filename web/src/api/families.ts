/** Requests about a family's lasting link. */

import { call } from "./client";
import { introduce } from "./player";
import type { At } from "./tables";

export async function createFamily(name: string) {
  await introduce();
  return call("POST /page/families", { body: { name } });
}

/** The game at this table becomes the family's first. */
export const createFamilyAt = ({ id }: At, name: string) =>
  call("POST /page/tables/{table_id}/family", { table_id: id, body: { name } });

export const readFamily = (family_id: string) =>
  call("GET /page/families/{family_id}", { family_id });

/** @param instead_of The id of an unfinished game that the family has given up. */
export async function joinFamilyGame(family_id: string, name: string, instead_of?: string) {
  await introduce();
  return call("POST /page/families/{family_id}/games", { family_id, body: { name, instead_of } });
}

/** The game for which a family has left this table, if they have. */
export const readNextGame = (table_id: string) =>
  call("GET /page/tables/{table_id}/next-game", { table_id });

/** Requests about a chain opening. Only `layChain` changes the table. */

import { call } from "./client";
import type { At } from "./tables";

export const tryChain = ({ id, seq }: At, moves: string[]) =>
  call("POST /page/tables/{table_id}/chain/draft", { table_id: id, body: { seq, moves } });

export const bestChain = ({ id, seq }: At) =>
  call("POST /page/tables/{table_id}/chain/best", { table_id: id, body: { seq } });

export const layChain = ({ id, seq }: At, moves: string[]) =>
  call("POST /page/tables/{table_id}/chain", { table_id: id, body: { seq, moves } });

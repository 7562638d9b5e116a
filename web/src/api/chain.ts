/** Requests about chains of dominoes. Only `layChain` changes a table. */

import { call } from "./client";
import type { At } from "./tables";
import type { ChainsRequest } from "./types";

/** The longest chain that any hand can lay, and the one with the most points. */
export const findChains = (body: ChainsRequest) => call("POST /page/chains", { body });

export const tryChain = ({ id, seq }: At, moves: string[]) =>
  call("POST /page/tables/{table_id}/chain/draft", { table_id: id, body: { seq, moves } });

export const bestChain = ({ id, seq }: At) =>
  call("POST /page/tables/{table_id}/chain/best", { table_id: id, body: { seq } });

export const layChain = ({ id, seq }: At, moves: string[]) =>
  call("POST /page/tables/{table_id}/chain", { table_id: id, body: { seq, moves } });

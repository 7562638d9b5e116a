/** Requests about a chain opening. Only `layChain` changes the table. */

import { call } from "./api.js";

/** @import { Draft, View } from "../types.js" */

/** @type {(view: View, moves: string[]) => Promise<Draft>} */
export const tryChain = ({ id, seq }, moves) =>
  call("POST", `/page/tables/${id}/chain/draft`, { seq, moves });

/** @type {(view: View) => Promise<Draft>} */
export const bestChain = ({ id, seq }) => call("POST", `/page/tables/${id}/chain/best`, { seq });

/** @type {(view: View, moves: string[]) => Promise<View>} */
export const layChain = ({ id, seq }, moves) =>
  call("POST", `/page/tables/${id}/chain`, { seq, moves });

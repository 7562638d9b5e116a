/** Requests that open the server to guests. They work only on the computer that runs it. */

import { call } from "./client";

/** Null on any other device. */
export const readOpenings = () => call("GET /page/openings");

export const setWifi = (open: boolean) => call("PUT /page/openings/wifi", { body: { open } });

/** Finds whether a tunnel could open, and opens nothing. */
export const lookForTailscale = () => call("POST /page/openings/tailscale");

export const setTunnel = (open: boolean) => call("PUT /page/openings/tunnel", { body: { open } });

/** By seat, the way by which its person last came. */
export const readWaysIn = (table_id: string) =>
  call("GET /page/openings/tables/{table_id}", { table_id });

/** Requests about links that are opened on another device. */

import { call } from "./client";

/** The address by which other devices reach a path of this server, and its QR code. */
export const readLink = (origin: string, path: string) =>
  call("POST /page/link", { body: { origin, path } });

/** The secret that goes in the player's personal link. */
export const createPersonalKey = () => call("POST /page/me/key");

/** Makes this browser the player whose personal link has that key. */
export const signIn = (key: string) => call("PUT /page/me", { body: { key } });

export const signOut = () => call("DELETE /page/me");

/** Requests about links that are opened on another device. */

import { call } from "./client";
import type { KnownKeeper, KnownOrganizer, KnownPlayer } from "./types";

/** The address by which other devices reach a path of this server, and its QR code. */
export const readLink = (origin: string, path: string) =>
  call("POST /page/link", { body: { origin, path } });

export const readDevices = () => call("POST /page/me/devices");

/** The secret for a link that lets in one more device. */
export const makePersonalLink = () => call("POST /page/me/key");

/** The same for a link that lasts. It cancels any other. */
export const makeRecoveryLink = () => call("POST /page/me/recovery");

export const cancelRecoveryLink = () => call("DELETE /page/me/recovery");

/** Makes this browser the player whose link has that secret. */
export const signIn = (key: string) => call("PUT /page/me", { body: { key } });

export const signOut = (device: string) => call("DELETE /page/me/devices/{device}", { device });

export const forgetMe = () => call("DELETE /page/me");

/** Says that a device which the server's computer let in is the player's own. */
export const adoptDevice = (device: string) => call("PUT /page/me/devices/{device}", { device });

/** For a while, this browser may do what follows, which is otherwise for the server's computer. */
export const openFinderLink = (key: string) => call("PUT /page/players/finder", { body: { key } });

/** Everyone else who has a game, keeps a score pad or organizes a club here. */
export const readPlayers = () => call("GET /page/players");

/** The secret for a link that leads one of them back to their games. */
export const vouchFor = ({ id, seat }: KnownPlayer) =>
  call("POST /page/players/key", { body: { id, seat } });

export const vouchForKeeper = ({ pad }: KnownKeeper) =>
  call("POST /page/players/keeper-key", { body: { pad } });

export const vouchForOrganizer = ({ club, id }: KnownOrganizer) =>
  call("POST /page/players/organizer-key", { body: { club, id } });

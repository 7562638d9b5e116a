/** Requests about a table of several people, and about families. */

import { call, introduce } from "./api.js";

/** @import { Allowed, View } from "../types.js" */
/** @typedef {number | {name?: string, bot?: string}} SeatWish A number keeps whoever has that seat. */

/** @type {(method: string, view: {id: string}, path: string, body?: unknown) => Promise<any>} */
const atTable = (method, { id }, path, body) => call(method, `/page/tables/${id}/${path}`, body);

/** @type {(code: string) => Promise<{id: string}>} */
export const findTable = (code) => call("GET", `/page/codes/${encodeURIComponent(code)}`);

/** @type {(id: string, name: string) => Promise<unknown>} */
export const takeSeat = (id, name) =>
  introduce().then(() => call("POST", `/api/tables/${id}/seats`, { name }));

/** @type {(view: View) => Promise<unknown>} */
export const leave = (view) => atTable("POST", view, "leave");

/** @type {(view: View, seats: SeatWish[]) => Promise<View>} */
export const arrange = (view, seats) => atTable("PUT", view, "seating", { seq: view.seq, seats });

/** @type {(view: View, rules: object) => Promise<View>} */
export const changeRules = (view, rules) => atTable("PUT", view, "rules", { rules });

/** @type {(view: View, allowed: Allowed) => Promise<View>} */
export const allow = (view, allowed) => atTable("PUT", view, "allowed", allowed);

/** @type {(view: View) => Promise<View>} */
export const start = ({ id }) => call("POST", `/api/tables/${id}/start`);

/** @type {(view: View) => Promise<View>} */
export const dealNow = (view) => atTable("POST", view, "deal", { round: view.round });

/** @type {(view: View) => Promise<View>} */
export const endGame = (view) => atTable("POST", view, "end", { round: view.round });

/** @type {(view: View) => Promise<{id: string}>} */
export const rematch = (view) => atTable("POST", view, "rematch");

/** @type {(view: View, seat: number, wanted: boolean) => Promise<View>} */
export const setStandIn = (view, seat, wanted) =>
  atTable("PUT", view, `seats/${seat}/stand-in`, { wanted });

/** @type {(view: View, seat: number) => Promise<{offer: string}>} */
export const offerSeat = (view, seat) => atTable("POST", view, `seats/${seat}/offer`);

/** @type {(id: string, offer: string) => Promise<unknown>} */
export const takeOfferedSeat = (id, offer) =>
  introduce().then(() => atTable("POST", { id }, "offered-seat", { offer }));

/** @type {(view: View) => Promise<string[]>} */
export const phrases = (view) => atTable("GET", view, "phrases");

/** @type {(view: View, phrase: string) => Promise<unknown>} */
export const say = (view, phrase) => atTable("POST", view, "phrases", { phrase });

/** @type {(name: string) => Promise<{id: string}>} */
export const foundFamily = (name) => call("POST", "/page/families", { name });

/** @type {(view: View, name: string) => Promise<unknown>} */
export const foundFamilyAt = (view, name) => atTable("POST", view, "family", { name });

/** @type {(id: string) => Promise<any>} */
export const readFamily = (id) => call("GET", `/page/families/${id}`);

/** @type {(id: string, name: string, insteadOf?: string) => Promise<{id: string}>} */
export const joinFamilyGame = (id, name, insteadOf) =>
  introduce().then(() =>
    call("POST", `/page/families/${id}/games`, { name, instead_of: insteadOf }),
  );

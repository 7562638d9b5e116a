/** Requests to the server. The browser proves its seats with the player cookie. */

/** @import { Report, View, Visit } from "../types.js" */

const PATIENCE_MS = 15_000;
const UNREACHABLE = "The game can't be reached just now. Nothing is lost. Please try again.";

/** @type {number | null} */
let actingSeat = null;

/** @param {number | null} seat The one whose hand is uncovered, on a device that holds several. */
export function actFor(seat) {
  actingSeat = seat;
}

export class Refusal extends Error {
  /**
   * @param {number} status 0 if there was no answer at all.
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} body
 * @param {AbortSignal} signal
 */
async function send(method, path, body, signal) {
  const headers = { "Content-Type": "application/json", "X-Seat": `${actingSeat ?? ""}` };
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  const reply = await fetch(path, { method, headers, body: sent, signal }).catch(() =>
    Promise.reject(new Refusal(0, UNREACHABLE)),
  );
  if (reply.ok) return reply;
  const refusal = await reply.json().catch(() => ({}));
  throw new Refusal(reply.status, refusal.detail ?? UNREACHABLE);
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 */
export async function call(method, path, body) {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), PATIENCE_MS);
  try {
    return await (await send(method, path, body, limit.signal)).json();
  } finally {
    clearTimeout(timer);
  }
}

/** Gets the browser its player cookie, or renews it. */
export const introduce = () => call("POST", "/page/player");

/** @returns {Promise<Visit>} */
export const visit = () => call("POST", "/page/visit");

/** @type {(id: string, listed: boolean) => Promise<unknown>} */
export const setListed = (id, listed) => call("PUT", `/page/tables/${id}/listed`, { listed });

/** @type {(table: object) => Promise<{id: string}>} */
export const openTable = (table) => call("POST", "/api/tables", table);

/** @type {(view: View, move: string) => Promise<View>} */
export const makeMove = ({ id, seq }, move) =>
  call("POST", `/api/tables/${id}/moves`, { seq, move });

/** @type {(view: View) => Promise<View>} */
export const ready = ({ id, round }) => call("POST", `/api/tables/${id}/ready`, { round });

/** @type {(view: View) => Promise<View>} */
export const takeBack = ({ id }) => call("POST", `/api/tables/${id}/take-back`);

/**
 * @param {View} view
 * @param {AbortSignal} signal Aborting ends the search on the server too.
 * @param {(report: Report) => void} onReport
 */
export async function askOracle({ id }, signal, onReport) {
  const reply = await send("POST", `/api/tables/${id}/oracle`, undefined, signal);
  const reader = /** @type {ReadableStream<Uint8Array>} */ (reply.body).getReader();
  const decoder = new TextDecoder();
  let unread = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (unread + decoder.decode(chunk.value, { stream: true })).split("\n");
    unread = lines.pop() ?? "";
    for (const line of lines) onReport(JSON.parse(line));
  }
}

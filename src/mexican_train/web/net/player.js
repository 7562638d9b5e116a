/** What the server keeps for the player. It follows their personal link to any device. */

import { call, introduce } from "./api.js";

/** @type {() => Promise<Record<string, any>>} Empty for a browser that is new here. */
export const keptValues = () => call("GET", "/page/values");

/**
 * A player may keep 20 values of 8,000 bytes each. Null removes one.
 * @type {(key: string, value: unknown) => Promise<unknown>}
 */
export function keepValue(key, value) {
  const put = () => call("PUT", `/page/values/${key}`, { value });
  // A browser that has no player cookie yet is given one.
  return put().catch((refusal) =>
    refusal.status === 422 ? introduce().then(put) : Promise.reject(refusal),
  );
}

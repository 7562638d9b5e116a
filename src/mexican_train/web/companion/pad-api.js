/** A score pad on the server: reading it, following it and changing it. */

import { goTo } from "../navigation.js";
import { call } from "../net/api.js";
import { useEffect, useRef, useState } from "../ui.js";

/**
 * @import { Refusal } from "../net/api.js"
 * @import { Options } from "../net/house-rules.js"
 *
 * @typedef {"average" | "highest" | "nothing"} Missed
 * @typedef {{options: Options, missed: Missed}} Scoring
 * @typedef {{id: number, name: string, total: number, place: number}} Player
 * @typedef {{points: number | null, dominoes: string[] | null, sat_out: boolean}} Score
 * @typedef {{station: number, complete: boolean, scores: (Score | null)[]}} Round
 * @typedef {number | string[] | "sat_out" | null} Entry
 *
 * @typedef {object} Sheet
 * @property {string} id
 * @property {number} begun_at
 * @property {number} version
 * @property {boolean} yours
 * @property {Record<string, number>} values For the dominoes that aren't worth their pips.
 * @property {Player[]} players
 * @property {Round[]} rounds Each has a score for each player, in the same order.
 * @property {number} round The first that lacks a score, or else the last.
 * @property {boolean} finished
 *
 * @typedef {Sheet & Scoring} Pad
 * @typedef {{pad: Pad, onChanged: (pad: Pad) => void, onClose: () => void}} Editing
 */

const POLL_MS = 2000;

/** @type {() => Promise<{pads: Pad[], most_players: number}>} */
export const keptPads = () => call("GET", "/page/pads");

/** @type {(names: string[], scoring: Scoring) => Promise<void>} */
export async function beginPad(names, { options, missed }) {
  goTo(`/pad/${(await call("POST", "/page/pads", { names, rules: options, missed })).id}`);
}

/** @type {(pad: Pad, player: Player, round: number, entry: Entry) => Promise<Pad>} */
export const write = ({ id }, player, round, entry) =>
  call("PUT", `/page/pads/${id}/players/${player.id}/rounds/${round}`, { entry });

/** @type {(pad: Pad, name: string, round: number) => Promise<Pad>} */
export const join = ({ id }, name, round) =>
  call("POST", `/page/pads/${id}/players`, { name, round });

/** @type {(pad: Pad, player: Player, name: string) => Promise<Pad>} */
export const rename = ({ id }, player, name) =>
  call("PUT", `/page/pads/${id}/players/${player.id}`, { name });

/** @type {(pad: Pad, player: Player) => Promise<Pad>} */
export const removePlayer = ({ id }, player) =>
  call("DELETE", `/page/pads/${id}/players/${player.id}`);

/** @type {(pad: Pad, scoring: Scoring) => Promise<Pad>} */
export const changeScoring = ({ id }, { options, missed }) =>
  call("PUT", `/page/pads/${id}/scoring`, { rules: options, missed });

/** @param {Pad} pad */
export const throwAway = ({ id }) => call("DELETE", `/page/pads/${id}`);

/**
 * Asks every so often. Scores come minutes apart, and this needs nothing mended after a phone sleeps.
 * @param {string} id
 */
export function usePad(id) {
  const [pad, setPad] = useState(/** @type {Pad | null} */ (null));
  const [trouble, setTrouble] = useState(/** @type {Refusal | null} */ (null));
  const seen = useRef(-1);

  /** @param {Pad | null} fresh A slow reply may bring an older one. */
  function onChanged(fresh) {
    setTrouble(null);
    if (!fresh || fresh.version < seen.current) return;
    seen.current = fresh.version;
    setPad(fresh);
  }

  useEffect(() => {
    let asking = false;
    async function ask() {
      if (asking || (document.hidden && seen.current >= 0)) return;
      asking = true;
      await call("GET", `/page/pads/${id}?seen=${seen.current}`).then(onChanged, setTrouble);
      asking = false;
    }
    ask();
    const timer = setInterval(ask, POLL_MS);
    document.addEventListener("visibilitychange", ask);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", ask);
    };
  }, [id]);

  return { pad, trouble, onChanged };
}

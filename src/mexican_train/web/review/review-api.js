/** What the server says of games that are over, and the asking for it. */

import { call, introduce } from "../net/api.js";
import { useEffect, useState } from "../ui.js";

/** @import { View } from "../types.js" */

/**
 * @typedef {"best" | "fine" | "slip" | "mistake" | "blunder"} Verdict
 * @typedef {"deal" | "draws" | "others"} Cause
 * @typedef {{move: string, loss: number, verdict: Verdict}} GradedMove
 *
 * @typedef {object} Decision
 * @property {number} index In the round's moves.
 * @property {string} played
 * @property {string} best
 * @property {number} loss
 * @property {Verdict} verdict
 * @property {string | null} reason
 * @property {GradedMove[]} moves Every legal one, best first, but only where there is blame.
 *
 * @typedef {{cause: Cause, start: number, end: number, luck: number}} Swing
 * @typedef {{decisions: Decision[], swings: Swing[]}} RoundReview
 *
 * @typedef {object} Review
 * @property {(RoundReview | null)[]} rounds
 * @property {{loss: number, luck: number, luck_from: Record<Cause, number>}} totals
 * @property {string | null} summary Once every round is ready.
 * @property {boolean} warming
 *
 * @typedef {object} PastGame
 * @property {string} id
 * @property {string[]} players
 * @property {Record<string, unknown>} rules
 * @property {number[][]} scores
 * @property {number} round_count
 * @property {number[]} yours
 * @property {string | null} daily
 *
 * @typedef {View & {hands: string[][]}} PastView
 * @typedef {{frames: PastView[], moves: string[], moves_seen: string[]}} PastRound
 *
 * @typedef {{dealt: number, expected: number, variance: number}} Frequency
 *
 * @typedef {object} Entry One game in a history.
 * @property {string} id
 * @property {number} seat
 * @property {number} ended_at
 * @property {string[]} players
 * @property {(string | null)[]} bots
 * @property {Record<string, unknown>} rules
 * @property {number[]} totals
 * @property {number[]} winners
 * @property {number} rounds
 * @property {string | null} daily
 * @property {boolean} assisted
 * @property {number | null} loss Once it has been reviewed.
 * @property {Record<string, Frequency> | null} dealt
 */

const ASK_AGAIN_MS = 600;
const RETRY_MS = 4000;

let introduced = false;

/** @param {string} address With no cookie, even the server's own machine is shown no games. */
export async function get(address) {
  if (!introduced) await introduce();
  introduced = true;
  return call("GET", address);
}

/**
 * Fetches an address, and again for as long as the answer isn't `whole` or can't be had.
 * @template Answer
 * @param {string | undefined} address
 * @param {(answer: Answer) => unknown} [whole]
 * @returns {{answer?: Answer, error?: string}}
 */
export function useAnswer(address, whole = () => true) {
  const [state, setState] = useState(/** @type {{address?: string}} */ ({}));
  useEffect(() => {
    let [wanted, timer] = [true, 0];
    /** @param {Answer} [answer] The last that came. */
    async function ask(answer) {
      let [error, wait] = ["", 0];
      try {
        answer = await get(String(address));
        wait = answer && whole(answer) ? 0 : ASK_AGAIN_MS;
      } catch (failure) {
        const { message, status } = /** @type {Error & {status?: number}} */ (failure);
        [error, wait] = [message, !status || status >= 429 ? RETRY_MS : 0];
      }
      if (!wanted) return;
      setState({ address, ...{ answer, error } });
      if (wait) timer = setTimeout(() => ask(answer), wait);
    }
    if (address) ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [address]);
  return /** @type {{}} */ (state.address === address ? state : {});
}

/** @type {(id: string) => {answer?: PastGame, error?: string}} */
export const useGame = (id) => useAnswer(`/page/games/${id}`);

/** @type {(id: string, seat: number, first?: number) => string} The round `first` is done first. */
export const reviewAddress = (id, seat, first = 0) =>
  `/page/games/${id}/seats/${seat}/review?first=${first}`;

/** @type {(address: string | undefined) => {answer?: Review, error?: string}} */
export const useReview = (address) =>
  useAnswer(address, (/** @type {Review} */ { rounds }) => rounds.every(Boolean));

/** @type {(id: string, seat: number, round: number) => {answer?: PastRound, error?: string}} */
export const useRound = (id, seat, round) =>
  useAnswer(`/page/games/${id}/seats/${seat}/rounds/${round}`);

/**
 * The table once so many moves had been made, in the form that a live one has.
 * @param {PastRound} past
 * @param {number} seat
 * @param {number} moment
 * @param {boolean} [open] Whether to tell what changed hands unseen.
 * @returns {PastView}
 */
export function viewAt({ frames, moves, moves_seen }, seat, moment, open = false) {
  const frame = frames[moment];
  const sitter = { name: null, bot: null, ready: false, vacant: false, stand_in: false };
  return {
    ...frame,
    id: "review",
    seq: moment,
    seat,
    seats: frame.players.map(() => sitter),
    yours: [],
    allowed: { oracle: false, aids: false, take_back: false },
    moves: (open ? moves : moves_seen).slice(0, moment),
  };
}

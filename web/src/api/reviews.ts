/** What the server says of games that are over, and the asking for it. */

import { useEffect, useState } from "preact/hooks";
import type { View } from "@/model/view";
import { call } from "./client";
import { introduce } from "./player";

export type Verdict = "best" | "fine" | "slip" | "mistake" | "blunder";

export type Cause = "deal" | "draws" | "others";

export type GradedMove = { move: string; loss: number; verdict: Verdict };

export type Decision = {
  /** In the round's moves. */
  index: number;
  played: string;
  best: string;
  loss: number;
  verdict: Verdict;
  reason: string | null;
  /** Every legal one, best first, but only where there is blame. */
  moves: GradedMove[];
};

export type Swing = { cause: Cause; start: number; end: number; luck: number };

export type RoundReview = { decisions: Decision[]; swings: Swing[] };

export type Review = {
  rounds: (RoundReview | null)[];
  totals: { loss: number; luck: number; luck_from: Record<Cause, number> };
  /** Once every round is ready. */
  summary: string | null;
  warming: boolean;
};

export type PastGame = {
  id: string;
  players: string[];
  rules: Record<string, unknown>;
  scores: number[][];
  round_count: number;
  yours: number[];
  daily: string | null;
};

export type PastView = View & { hands: string[][] };

export type PastRound = { frames: PastView[]; moves: string[]; moves_seen: string[] };

export type Frequency = { dealt: number; expected: number; variance: number };

/** One game in a history. */
export type Entry = {
  id: string;
  seat: number;
  ended_at: number;
  players: string[];
  bots: (string | null)[];
  rules: Record<string, unknown>;
  totals: number[];
  winners: number[];
  rounds: number;
  daily: string | null;
  assisted: boolean;
  /** Once it has been reviewed. */
  loss: number | null;
  dealt: Record<string, Frequency> | null;
};

const ASK_AGAIN_MS = 600;
const RETRY_MS = 4000;

let introduced = false;

/** With no cookie, even the server's own machine is shown no games. */
export async function get(address: string) {
  if (!introduced) await introduce();
  introduced = true;
  return call("GET", address);
}

/** Fetches an address, and again for as long as the answer isn't `whole` or can't be had. */
export function useAnswer<Answer>(
  address: string | undefined,
  whole: (answer: Answer) => unknown = () => true,
): { answer?: Answer; error?: string } {
  const [state, setState] = useState<{ address?: string }>({});
  useEffect(() => {
    let [wanted, timer] = [true, 0];
    /** The last that came. */
    async function ask(answer?: Answer) {
      let [error, wait] = ["", 0];
      try {
        answer = await get(String(address));
        wait = answer && whole(answer) ? 0 : ASK_AGAIN_MS;
      } catch (failure) {
        const { message, status } = failure as Error & { status?: number };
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
  return (state.address === address ? state : {}) as {};
}

export const useGame = (id: string): { answer?: PastGame; error?: string } =>
  useAnswer(`/page/games/${id}`);

/** The round `first` is done first. */
export const reviewAddress = (id: string, seat: number, first = 0): string =>
  `/page/games/${id}/seats/${seat}/review?first=${first}`;

export const useReview = (address: string | undefined): { answer?: Review; error?: string } =>
  useAnswer(address, ({ rounds }: Review) => rounds.every(Boolean));

export const useRound = (
  id: string,
  seat: number,
  round: number,
): { answer?: PastRound; error?: string } =>
  useAnswer(`/page/games/${id}/seats/${seat}/rounds/${round}`);

/**
 * The table once so many moves had been made, in the form that a live one has.
 * @param open Whether to tell what changed hands unseen.
 */
export function viewAt(
  { frames, moves, moves_seen }: PastRound,
  seat: number,
  moment: number,
  open = false,
): PastView {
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

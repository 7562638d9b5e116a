/** A score pad on the server: reading it, following it and changing it. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { Options } from "@/api/types";
import { goTo } from "@/browser/navigation";
import type { Refusal } from "./client";
import { call } from "./client";

export type Missed = "average" | "highest" | "nothing";

export type Scoring = { options: Options; missed: Missed };

export type Player = { id: number; name: string; total: number; place: number };

export type Score = { points: number | null; dominoes: string[] | null; sat_out: boolean };

export type Round = { station: number; complete: boolean; scores: (Score | null)[] };

export type Entry = number | string[] | "sat_out" | null;

export type Sheet = {
  id: string;
  begun_at: number;
  version: number;
  yours: boolean;
  /** For the dominoes that aren't worth their pips. */
  values: Record<string, number>;
  players: Player[];
  /** Each has a score for each player, in the same order. */
  rounds: Round[];
  /** The first that lacks a score, or else the last. */
  round: number;
  finished: boolean;
};

export type Pad = Sheet & Scoring;

export type Editing = { pad: Pad; onChanged: (pad: Pad) => void; onClose: () => void };

const POLL_MS = 2000;

export const keptPads = (): Promise<{ pads: Pad[]; most_players: number }> =>
  call("GET", "/page/pads");

export async function beginPad(names: string[], { options, missed }: Scoring): Promise<void> {
  goTo(`/pad/${(await call("POST", "/page/pads", { names, rules: options, missed })).id}`);
}

export const write = ({ id }: Pad, player: Player, round: number, entry: Entry): Promise<Pad> =>
  call("PUT", `/page/pads/${id}/players/${player.id}/rounds/${round}`, { entry });

export const join = ({ id }: Pad, name: string, round: number): Promise<Pad> =>
  call("POST", `/page/pads/${id}/players`, { name, round });

export const rename = ({ id }: Pad, player: Player, name: string): Promise<Pad> =>
  call("PUT", `/page/pads/${id}/players/${player.id}`, { name });

export const removePlayer = ({ id }: Pad, player: Player): Promise<Pad> =>
  call("DELETE", `/page/pads/${id}/players/${player.id}`);

export const changeScoring = ({ id }: Pad, { options, missed }: Scoring): Promise<Pad> =>
  call("PUT", `/page/pads/${id}/scoring`, { rules: options, missed });

export const throwAway = ({ id }: Pad) => call("DELETE", `/page/pads/${id}`);

/**
 * Asks every so often. Scores come minutes apart, and this needs nothing mended after a phone sleeps.
 */
export function usePad(id: string) {
  const [pad, setPad] = useState<Pad | null>(null);
  const [trouble, setTrouble] = useState<Refusal | null>(null);
  const seen = useRef(-1);

  /** A slow reply may bring an older one. */
  function onChanged(fresh: Pad | null) {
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

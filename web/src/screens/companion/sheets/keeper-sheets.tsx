/** Shows whichever sheet the pad's keeper has opened. */

import { useState } from "preact/hooks";
import type { Method } from "@/model/pad/entry";
import { EntrySheet } from "./entry-sheet";
import type { Editing } from "./frames";
import { ScoringSheet, ThrowAwaySheet } from "./pad-sheets";
import { JoinSheet, PlayersSheet } from "./player-sheets";
import { StationSheet } from "./station-sheet";

const SHEETS = {
  join: JoinSheet,
  players: PlayersSheet,
  scoring: ScoringSheet,
  throwAway: ThrowAwaySheet,
};

export type OpenSheet =
  | { kind: "entry"; playerId: number; round: number }
  | { kind: "station"; round: number }
  | { kind: keyof typeof SHEETS };

export function KeeperSheets({ open, ...editing }: Editing & { open: OpenSheet | null }) {
  const [lastMethod, setLastMethod] = useState<Method>("points");
  if (!open) return null;
  const { players, rounds } = editing.pad;
  if (open.kind === "station")
    return rounds[open.round] ? <StationSheet {...editing} round={open.round} /> : null;
  if (open.kind !== "entry") {
    const Opened = SHEETS[open.kind];
    return <Opened {...editing} />;
  }
  const player = players.find(({ id }) => id === open.playerId);
  // The keeper may have removed the player or the round in another tab.
  if (!player || !rounds[open.round]) return null;
  return (
    <EntrySheet
      {...editing}
      player={player}
      round={open.round}
      lastMethod={lastMethod}
      onMethod={setLastMethod}
    />
  );
}

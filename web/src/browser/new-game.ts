/** Opens a new table, and goes to it. */

import { introduce } from "@/api/player";
import { openTable } from "@/api/tables";
import type { GivenRules, NewTable, SeatRequest } from "@/api/types";
import { goTo } from "./navigation";

type Opener = (rules: GivenRules, seats: SeatRequest[]) => Promise<void>;

/** What is stored for a player who gives no name. The server knows it, so it is never translated. */
export const NO_NAME = "You";

/** Tables just opened here. They are shown from the deal on, though their bots have set off. */
export const justOpened = new Set<string>();

export const startGame: Opener = (rules, seats) =>
  open({ rules, seats, allowed: { take_back: true } });

/** Among friends, the Oracle is off until the host allows it. */
export const openLobby: Opener = (rules, seats) =>
  open({ rules, seats, allowed: { oracle: false, take_back: true }, host_starts: true });

async function open(table: NewTable) {
  await introduce();
  const { id } = await openTable(table);
  justOpened.add(id);
  goTo(`/t/${id}`);
}

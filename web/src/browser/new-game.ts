import { introduce } from "@/api/player";
import { openTable } from "@/api/tables";
import { goTo } from "./navigation";

export type Opener = (
  rules: object,
  seats: { name?: string | null; bot?: string | null }[],
) => Promise<void>;

/** Tables just opened here. They are shown from the deal on, though their bots have set off. */
export const justOpened = new Set() as Set<string>;

export const startGame: Opener = (rules, seats) =>
  open({ rules, seats, allowed: { take_back: true } });

/** Among friends, the Oracle is off until the host allows it. */
export const openLobby: Opener = (rules, seats) =>
  open({ rules, seats, allowed: { oracle: false, take_back: true }, host_starts: true });

async function open(table: object) {
  await introduce();
  const { id } = await openTable(table);
  justOpened.add(id);
  goTo(`/t/${id}`);
}

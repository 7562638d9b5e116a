import { goTo } from "../navigation.js";
import { introduce, openTable } from "./api.js";

/** @typedef {(rules: object, seats: {name?: string | null, bot?: string | null}[]) => Promise<void>} Opener */

/** Tables just opened here. They are shown from the deal on, though their bots have set off. */
export const justOpened = /** @type {Set<string>} */ (new Set());

/** @type {Opener} */
export const startGame = (rules, seats) => open({ rules, seats, allowed: { take_back: true } });

/** @type {Opener} Among friends, the Oracle is off until the host allows it. */
export const openLobby = (rules, seats) =>
  open({ rules, seats, allowed: { oracle: false, take_back: true }, host_starts: true });

/** @param {object} table */
async function open(table) {
  await introduce();
  const { id } = await openTable(table);
  justOpened.add(id);
  goTo(`/t/${id}`);
}

import { goTo } from "../navigation.js";
import { openTable, visit } from "./api.js";

/** Tables just opened here. They are shown from the deal on, though their bots have set off. */
export const justOpened = /** @type {Set<string>} */ (new Set());

/**
 * @param {object} rules
 * @param {{name?: string | null, bot?: string | null}[]} seats
 */
export async function startGame(rules, seats) {
  await visit();
  const { id } = await openTable(rules, seats);
  justOpened.add(id);
  goTo(`/t/${id}`);
}

/** How a review speaks of moves, luck and rules. */

import { readMove } from "../game/moves.js";
import { capital } from "../game/terms.js";
import { dominoPhrase, playedPhrase, trainLabel, trainPhrase } from "../game/words.js";
import { counted } from "../screens/options.js";
import { html } from "../ui.js";

/** @import { View } from "../types.js" */
/** @import { Swing, Verdict } from "./review-api.js" */

/** @param {{verdict: Verdict}} graded */
export const isBlamed = ({ verdict }) => verdict !== "best" && verdict !== "fine";

/** @param {{verdict: Verdict}} props */
export const Grade = ({ verdict }) => html`<b class="grade ${verdict}">${capital(verdict)}</b>`;

/** @param {number} pips Halves go away from zero, as in the server's summary. */
export const whole = (pips) => Math.sign(pips) * Math.round(Number(Math.abs(pips).toFixed(2)));

/** @param {number} pips */
export const signed = (pips) =>
  whole(pips) ? `${pips > 0 ? "+" : "−"}${Math.abs(whole(pips))}` : "0";

/** @param {number} pips Rounded down, so that no slip reads as large as a mistake. */
export const aboutPips = (pips) => `about ${counted(Math.floor(pips), "pip")}`;

/** @param {number} pips Whole ones, above zero if they were in the player's favour. */
export const savedOrCost = (pips) => `${pips > 0 ? "saved" : "cost"} ${Math.abs(pips)}`;

/** @param {number[]} parts Rounded so that they add up to their rounded sum. */
export function wholeParts(parts) {
  let sum = 0;
  return parts.map((part) => {
    sum += part;
    return whole(sum) - whole(sum - part);
  });
}

/** How a reason begins if it is about that move, and not the one played. See `why_not` on the server. */
export const THE_BETTER_MOVE = "The better move";

/**
 * A move as a thing, such as "the 5-3 on your train".
 * @type {(table: Pick<View, "seat" | "players">, text: string) => string}
 */
export function movePhrase(table, text) {
  const [view, move] = [/** @type {View} */ (table), readMove(text)];
  if (!move.domino) return "ending your chain";
  if (move.giving) return `trading ${dominoPhrase(move.giving)} to ${trainLabel(view, move.train)}`;
  return playedPhrase(move) + (move.train && ` on ${trainPhrase(view, move.train)}`);
}

const CAUSES = { deal: "The deal", draws: "Your draw", others: "The others' play" };

/** @param {Swing} swing */
export const luckPhrase = ({ cause, luck }) =>
  `${CAUSES[cause]} ${luck < 0 ? "cost" : "saved"} you ${aboutPips(Math.abs(luck))}`;

/** @param {Record<string, unknown>} rules A game's length is no house rule. */
export function rulesLabel({ preset = "classic", rounds, ...departures }) {
  return capital(String(preset)) + (Object.keys(departures).length ? " with house rules" : "");
}

/** @param {string} day As in 2030-01-31. */
export const dayLabel = (day, options = {}) =>
  new Date(`${day}T12:00`).toLocaleDateString("en", { month: "long", day: "numeric", ...options });

/** @param {{ended_at: number}} game */
export const dayEnded = ({ ended_at }) =>
  new Date(ended_at * 1000).toLocaleDateString("en", { month: "short", day: "numeric" });

/** @type {(id: string, seat: number, round: number, moment?: number) => string} */
export const momentPath = (id, seat, round, moment = 0) =>
  `/review/${id}/${seat}/${round + 1}/${moment}`;

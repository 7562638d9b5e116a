/** How a review speaks of moves, luck and rules. */

import type { Swing, Verdict } from "@/api/reviews";
import { readMove } from "@/model/notation/moves";
import { counted } from "@/model/rules/options";
import type { View } from "@/model/view";
import { dominoPhrase, playedPhrase, trainLabel, trainPhrase } from "@/model/wording/names";
import { capital } from "@/model/wording/terms";

export const isBlamed = ({ verdict }: { verdict: Verdict }) =>
  verdict !== "best" && verdict !== "fine";

export const Grade = ({ verdict }: { verdict: Verdict }) => (
  <b class={`grade ${verdict}`}>{capital(verdict)}</b>
);

/** Halves go away from zero, as in the server's summary. */
export const whole = (pips: number) =>
  Math.sign(pips) * Math.round(Number(Math.abs(pips).toFixed(2)));

export const signed = (pips: number) =>
  whole(pips) ? `${pips > 0 ? "+" : "−"}${Math.abs(whole(pips))}` : "0";

/** Rounded down, so that no slip reads as large as a mistake. */
export const aboutPips = (pips: number) => `about ${counted(Math.floor(pips), "pip")}`;

/** Whole ones, above zero if they were in the player's favor. */
export const savedOrCost = (pips: number) => `${pips > 0 ? "saved" : "cost"} ${Math.abs(pips)}`;

/** Rounded so that they add up to their rounded sum. */
export function wholeParts(parts: number[]) {
  let sum = 0;
  return parts.map((part) => {
    sum += part;
    return whole(sum) - whole(sum - part);
  });
}

/** How a reason begins if it is about that move, and not the one played. See `why_not` on the server. */
export const THE_BETTER_MOVE = "The better move";

/** A move as a thing, such as "the 5-3 on your train". */
export function movePhrase(table: Pick<View, "seat" | "players">, text: string): string {
  const [view, move] = [table as View, readMove(text)];
  if (!move.domino) return "ending your chain";
  if (move.giving) return `trading ${dominoPhrase(move.giving)} to ${trainLabel(view, move.train)}`;
  return playedPhrase(move) + (move.train && ` on ${trainPhrase(view, move.train)}`);
}

const CAUSES = { deal: "The deal", draws: "Your draw", others: "The others' play" };

export const luckPhrase = ({ cause, luck }: Swing) =>
  `${CAUSES[cause]} ${luck < 0 ? "cost" : "saved"} you ${aboutPips(Math.abs(luck))}`;

/** A game's length is no house rule. */
export function rulesLabel({ preset = "classic", rounds, ...departures }: Record<string, unknown>) {
  return capital(String(preset)) + (Object.keys(departures).length ? " with house rules" : "");
}

/** @param day As in 2030-01-31. */
export const dayLabel = (day: string, options = {}) =>
  new Date(`${day}T12:00`).toLocaleDateString("en", { month: "long", day: "numeric", ...options });

export const dayEnded = ({ ended_at }: { ended_at: number }) =>
  new Date(ended_at * 1000).toLocaleDateString("en", { month: "short", day: "numeric" });

export const momentPath = (id: string, seat: number, round: number, moment = 0): string =>
  `/review/${id}/${seat}/${round + 1}/${moment}`;

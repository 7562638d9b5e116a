/** Ways to talk about a score pad. */

import type { Pad, Player, Round } from "@/api/pads";
import { seatColor } from "@/model/notation/colors";
import { counted } from "@/model/rules/options";
import { listOf } from "@/model/wording/names";

export const COLORS = 8;

export const colorOf = ({ id }: Player) => seatColor(id % COLORS);

export const doubleOf = (station: number) => `double ${station || "blank"}`;

export const hasScores = ({ scores }: Round) => scores.some((score) => score && !score.sat_out);

export const dayOf = ({ begun_at }: Pad) =>
  new Date(begun_at * 1000).toLocaleDateString("en", { dateStyle: "long" });

export const byPlace = ({ players }: Pad) => [...players].sort((a, b) => a.place - b.place);

/** @param pad Such as "Ada leads by 12 points". */
export function stateOfPlay(pad: Pad) {
  const [first, second] = byPlace(pad);
  const leaders = pad.players.filter(({ place }) => place === 1).map(({ name }) => name);
  if (pad.finished)
    return leaders.length > 1 ? `${listOf(leaders)} share the win!` : `${first.name} wins!`;
  if (!pad.rounds.some(hasScores)) return "The lowest total wins.";
  if (hasScores(pad.rounds[pad.round])) return `Round ${pad.round + 1} is still being counted.`;
  if (leaders.length > 1) return `${listOf(leaders)} share the lead.`;
  return `${first.name} leads by ${counted(second.total - first.total, "point")}.`;
}

/** Ways to talk about a score pad. */

import { seatColour } from "../game/colours.js";
import { listOf } from "../game/words.js";
import { counted } from "../screens/options.js";

/** @import { Pad, Player, Round } from "./pad-api.js" */

export const COLOURS = 8;

/** @param {Player} player */
export const colourOf = ({ id }) => seatColour(id % COLOURS);

/** @param {number} station */
export const doubleOf = (station) => `double ${station || "blank"}`;

/** @param {Round} round */
export const hasScores = ({ scores }) => scores.some((score) => score && !score.sat_out);

/** @param {Pad} pad */
export const dayOf = ({ begun_at }) =>
  new Date(begun_at * 1000).toLocaleDateString("en", { dateStyle: "long" });

/** @param {Pad} pad */
export const byPlace = ({ players }) => [...players].sort((a, b) => a.place - b.place);

/** @param {Pad} pad Such as "Ada leads by 12 points". */
export function stateOfPlay(pad) {
  const [first, second] = byPlace(pad);
  const leaders = pad.players.filter(({ place }) => place === 1).map(({ name }) => name);
  if (pad.finished)
    return leaders.length > 1 ? `${listOf(leaders)} share the win!` : `${first.name} wins!`;
  if (!pad.rounds.some(hasScores)) return "The lowest total wins.";
  if (hasScores(pad.rounds[pad.round])) return `Round ${pad.round + 1} is still being counted.`;
  if (leaders.length > 1) return `${listOf(leaders)} share the lead.`;
  return `${first.name} leads by ${counted(second.total - first.total, "point")}.`;
}

/** The bots, as players meet them. */

import * as text from "#text/rules";

/** From the weakest to the strongest. */
export const BOTS = ["random", "greedy", "careful", "planner", "oracle"];

export const USUAL_BOT = "careful";

/** Such as "Beginner". */
export const levelOf = (bot: string) => text.level({ bot });

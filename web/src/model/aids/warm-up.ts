/** Says how far the Oracle's warm-up has got, and what the bots do without it. */

import * as text from "#text/warm-up";
import type { Health } from "@/api/types";
import type { View } from "@/model/view";
import { allOf } from "@/text/lists";

const BOTS_THAT_NEED_NO_ORACLE = ["random", "greedy"];

/** Only a compile reports its progress. Loading a compiled Oracle is too quick to mention. */
export const isWorthMentioning = (health: Health) =>
  health.oracle === "failed" || health.progress !== null;

export function warmUpPhrase(health: Health | null): string {
  if (health?.oracle === "failed") return text.failed();
  if (typeof health?.progress !== "number") return text.warming();
  return text.warmingSoFar({ percent: Math.floor(100 * health.progress) });
}

/** Empty if no bot at this table needs the Oracle. */
export function botsMeanwhile(view: View, health: Health): string {
  const names = view.players.filter((_, seat) => {
    const { bot } = view.seats[seat];
    return bot && !BOTS_THAT_NEED_NO_ORACLE.includes(bot);
  });
  if (!names.length) return "";
  const failed = health.oracle === "failed";
  if (view.daily && !failed) return text.botsWait();
  const all = names.length === view.seats.filter(({ bot }) => bot).length;
  const values = {
    names: allOf(names),
    bots: names.length === 1 ? "one" : all ? "all" : "several",
  };
  return failed ? text.botsWithout(values) : text.botsUntilReady(values);
}

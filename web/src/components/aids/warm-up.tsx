/** Says how far the Oracle's warm-up has got, and what the bots do without it. */

import type { Health } from "@/api/types";
import type { View } from "@/model/view";
import { listOf } from "@/model/wording/names";

const PLAIN_BOTS = ["random", "greedy"];

export function warmUpPhrase(health: Health | null) {
  if (health?.oracle === "failed") return "The Oracle couldn't start.";
  if (typeof health?.progress !== "number") return "The Oracle is warming up.";
  return `The Oracle is warming up: ${Math.floor(100 * health.progress)}%.`;
}

export function WarmUp({ view, health }: { view: View; health: Health }) {
  const meanwhile = botsPhrase(view, health.oracle === "failed");
  if (view.finished || !(meanwhile || view.allowed.oracle)) return null;
  // The figure keeps changing, so it is left out of what a screen reader announces.
  return (
    <div class="tip warm-up" role="note" aria-label="The Oracle's warm-up">
      <p>
        {warmUpPhrase(health)} <span role="status">{meanwhile}</span>
      </p>
    </div>
  );
}

function botsPhrase(view: View, failed: boolean): string {
  const names = view.players.filter((_, seat) => {
    const { bot } = view.seats[seat];
    return bot && !PLAIN_BOTS.includes(bot);
  });
  if (!names.length) return "";
  if (view.daily && !failed) return "The bots will wait for it.";
  const all = names.length > 1 && names.length === view.seats.filter(({ bot }) => bot).length;
  const play = names.length > 1 ? "play" : "plays";
  const when = failed ? "Without it" : "Until it is ready";
  return `${when}, ${all ? "the bots" : listOf(names)} just ${play} the heaviest domino that fits.`;
}

import * as text from "#text/warm-up";
import type { Health } from "@/api/types";
import { botsMeanwhile, isWorthMentioning, warmUpPhrase } from "@/model/aids/warm-up";
import type { View } from "@/model/view";

/** A note above the prompt while the Oracle isn't ready, at a table that would miss it. */
export function WarmUp({ view, health }: { view: View; health: Health | null }) {
  if (!health || !isWorthMentioning(health) || view.finished) return null;
  const meanwhile = botsMeanwhile(view, health);
  if (!meanwhile && !view.allowed.oracle) return null;
  // The figure keeps changing, so it is left out of what a screen reader announces.
  return (
    <div class="tip warm-up" role="note" aria-label={text.label()}>
      <p>
        {warmUpPhrase(health)} <span role="status">{meanwhile}</span>
      </p>
    </div>
  );
}

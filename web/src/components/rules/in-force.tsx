/** The rules in a few sentences, and about how long a game by them takes. */

import { useEffect, useState } from "preact/hooks";
import { gameLength, type RuleBook } from "@/api/rules";
import type { GameLength, Options } from "@/api/types";
import { useSettings } from "@/browser/settings";
import { unbroken } from "@/components/dock/unbroken";
import { dealProblem } from "@/model/rules/deal-problem";
import { nearestTable } from "@/model/rules/dealing";
import { aboutHowLong, type Company, minutesFor } from "@/model/rules/duration";
import { rulesInForce } from "@/model/rules/in-force";
import "./rules.css";

// The server can't tell until its bots are ready, which takes a while at its very first start.
const ASK_AGAIN_MS = 3000;

export function InForce({
  options,
  ruleBook,
  players,
  company,
}: {
  options: Options;
  ruleBook: RuleBook;
  players: number;
  company: Company;
}) {
  const { pace } = useSettings();
  const seats = nearestTable(players);
  const length = useGameLength(dealProblem(options, ruleBook, seats) ? null : options, seats);
  return (
    <div class="in-force">
      <p role="status">{unbroken(rulesInForce(options, ruleBook.presets[options.preset]))}</p>
      <p class="how-long">{length && aboutHowLong(minutesFor(length, company, pace))}</p>
    </div>
  );
}

/** The last answer stays until the next one comes, so that nothing flickers. */
function useGameLength(options: Options | null, players: number): GameLength | null {
  const [length, setLength] = useState<GameLength | null>(null);
  useEffect(() => {
    let wanted = true;
    let timer = 0;
    async function ask() {
      // A game can be set up without it, so a failure just leaves it unsaid.
      const answer = options
        ? await gameLength(options, players).catch(() => undefined)
        : undefined;
      if (!wanted) return;
      setLength(answer ?? null);
      if (answer === null) timer = setTimeout(ask, ASK_AGAIN_MS);
    }
    ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [JSON.stringify(options), players]);
  return length;
}

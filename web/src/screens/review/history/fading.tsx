/** "Is the habit fading?": how often a repeated fault came up in earlier games, and in later ones. */

import * as text from "#text/weaknesses";
import type { HistoryEntry, Weakness } from "@/api/types";
import { Link } from "@/browser/navigation";
import { Dropdown } from "@/components/controls/choice";
import { changeIn, countedGames, weaknessesOver } from "@/model/history/fading";
import { unitAmong } from "@/model/history/measures";
import { puzzlesPath } from "@/model/review/paths";
import { weaknessTitle } from "@/model/review/weaknesses";
import { aboutPips } from "@/model/review/wording";
import { useHistoryState } from "@/screens/review/parts/history-state";
import { TAGS } from "@/screens/review/parts/tags";
import { Tally } from "@/screens/review/parts/tally";

/** The games come latest first. */
export function Fading({ games }: { games: HistoryEntry[] }) {
  const [picked, setPicked] = useHistoryState("fault", "");
  const counted = countedGames(games);
  const weaknesses = weaknessesOver(counted);
  const weakness = weaknesses.find(({ kind }) => kind === picked) ?? weaknesses.at(0);
  return (
    <section class="card fading">
      <h2>{text.historyTitle()}</h2>
      {weakness ? (
        <>
          <Dropdown<string>
            label={text.which()}
            options={weaknesses.map(({ kind }) => [kind, weaknessTitle(kind)])}
            value={weakness.kind}
            onChange={setPicked}
          />
          <Change weakness={weakness} games={counted} />
          <Link class="button strong" to={puzzlesPath(undefined, weakness.kind)}>
            {text.practiceAll()}
          </Link>
        </>
      ) : (
        <p class="note">{counted.length ? text.noneInGames() : text.noGames()}</p>
      )}
    </section>
  );
}

function Change({
  weakness: { kind, times, loss },
  games,
}: {
  weakness: Weakness;
  games: HistoryEntry[];
}) {
  const { change, earlier, later, games: half } = changeIn(kind, games);
  return (
    <>
      <p>
        {text.inGames({
          times,
          games: games.length,
          pips: aboutPips(loss),
          unit: unitAmong(games),
        })}
      </p>
      <p class="advice">{text.change({ change })}</p>
      {change !== "too little" && (
        <>
          <dl class="tallied">
            <Tally title={text.earlier({ games: half })}>
              {text.times({ times: earlier, ...TAGS })}
            </Tally>
            <Tally title={text.later({ games: half })}>
              {text.times({ times: later, ...TAGS })}
            </Tally>
          </dl>
          {2 * half < games.length && <p class="note">{text.likeWithLike()}</p>}
        </>
      )}
    </>
  );
}

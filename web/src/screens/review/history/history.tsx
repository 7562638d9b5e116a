/** A player's finished games, and their figures over time. */

import * as text from "#text/history";
import { device } from "#text/home";
import { readHistory } from "@/api/reviews";
import type { HistoryEntry } from "@/api/types";
import { Link } from "@/browser/navigation";
import { Page, Problem } from "@/components/controls/page";
import { matching } from "@/model/history/games";
import { puzzlesPath } from "@/model/review/paths";
import { useScrollRestoration } from "@/screens/review/parts/history-state";
import { usePolled } from "@/screens/review/parts/use-polled";
import { LoadingPage } from "@/screens/review/parts/waiting";
import { Fading } from "./fading";
import { Fairness } from "./fairness";
import { Figures } from "./figures";
import { Filters, useFilter } from "./filters";
import { GameList } from "./game-list";
import { OpenFile } from "./open-file";
import { Trend } from "./trend";
import { useLosses } from "./use-losses";

export function History() {
  const { reply: games, error } = usePolled("history", readHistory);
  useScrollRestoration(Boolean(games));
  if (!games) return <LoadingPage title={text.title()} error={error} />;
  return games.length ? <Games stored={games} /> : <NoGames />;
}

const NoGames = () => (
  <Page title={text.title()}>
    <div class="set-up review single">
      <section class="card">
        <h2>{text.noGames()}</h2>
        <p class="lead">{text.noGamesHint()}</p>
        <Link class="button gold" to="/daily">
          {text.playDaily()}
        </Link>
      </section>
      <OpenFile />
      <OtherDevice />
    </div>
  </Page>
);

const OtherDevice = () => (
  <Link class="button" to="/me">
    {device()}
  </Link>
);

function Games({ stored }: { stored: HistoryEntry[] }) {
  const { games: all, error } = useLosses(stored);
  const filter = useFilter(all);
  const games = matching(all, filter);
  return (
    <Page class="review-page" title={text.title()}>
      <div class="set-up review even">
        <div class="column">
          <section class="card filters">
            <Filters games={all} filter={filter} />
            {games.length ? <Figures games={games} /> : <p class="lead">{text.noneMatch()}</p>}
            <Problem text={error} />
            {all.some(({ loss }) => loss) && (
              <Link class="button gold" to={puzzlesPath()}>
                {text.tryMistakes()}
              </Link>
            )}
          </section>
          {games.length > 0 && <GameList games={games} />}
        </div>
        <div class="column">
          {games.length > 1 && <Trend games={[...games].reverse()} />}
          {games.length > 0 && <Fading games={games} />}
          <Fairness games={all} />
          <OpenFile />
          <OtherDevice />
        </div>
      </div>
    </Page>
  );
}

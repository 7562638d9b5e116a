/** "Try again": a player's own mistakes, dealt back to them as puzzles. */

import { useEffect, useState } from "preact/hooks";
import * as text from "#text/puzzles";
import { type GameSeat, readHistory, readReview } from "@/api/reviews";
import { useRequest } from "@/browser/hooks";
import { BackLink } from "@/browser/navigation";
import { Page } from "@/components/controls/page";
import { isComplete } from "@/model/review/grades";
import { overviewPath } from "@/model/review/paths";
import {
  BATCH_SIZE,
  type Mistake,
  mistakesIn,
  recentMistakes,
  scoreOf,
} from "@/model/review/puzzles";
import { useHistoryState } from "@/screens/review/parts/history-state";
import { useReview } from "@/screens/review/parts/use-polled";
import { LoadingPage, Progress } from "@/screens/review/parts/waiting";
import { Puzzle } from "./puzzle";

export function PuzzlesOfOneGame({ game, kind }: { game: GameSeat; kind?: string }) {
  const { reply: review, error } = useReview(game);
  const back = overviewPath(game);
  if (review && isComplete(review))
    return <Puzzles mistakes={mistakesIn(game, review, kind)} back={back} />;
  return (
    <LoadingPage title={text.title()} back={back} error={error}>
      {review && (
        <div class="card">
          <Progress review={review} />
        </div>
      )}
    </LoadingPage>
  );
}

export function PuzzlesOfAllGames({ kind }: { kind?: string }) {
  const [mistakes, setMistakes] = useState<Mistake[]>();
  const { run, error } = useRequest();
  useEffect(() => {
    run(async () => setMistakes(await recentMistakes(await readHistory(), readReview, kind)));
  }, []);
  if (!mistakes) return <LoadingPage title={text.title()} back="/history" error={error} />;
  return <Puzzles mistakes={mistakes} back="/history" />;
}

/** They come in batches, and each batch ends with the score so far. */
function Puzzles({ mistakes, back }: { mistakes: Mistake[]; back: string }) {
  const [firstTries, setFirstTries] = useHistoryState<boolean[]>("solved", []);
  const [wanted, setWanted] = useHistoryState("wanted", BATCH_SIZE);
  const done = firstTries.length;
  const count = Math.min(wanted, mistakes.length);
  if (done < count)
    return (
      <Puzzle
        key={done}
        mistake={mistakes[done]}
        number={done + 1}
        count={count}
        back={back}
        onDone={(solved) => setFirstTries([...firstTries, solved])}
      />
    );
  const { solved, nextBatch } = scoreOf(firstTries, mistakes.length);
  return (
    <Page title={text.title()} back={back}>
      <div class="set-up review single">
        <section class="card">
          <h2 class="summing-up">{done ? text.solved({ solved, count: done }) : text.none()}</h2>
          <div class="side-by-side">
            {nextBatch > 0 && (
              <button
                type="button"
                class="button strong"
                onClick={() => setWanted(done + nextBatch)}
              >
                {text.tryMore({ count: nextBatch })}
              </button>
            )}
            <BackLink otherwise={back} kind="gold">
              {text.done()}
            </BackLink>
          </div>
        </section>
      </div>
    </Page>
  );
}

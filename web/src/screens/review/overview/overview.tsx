/** One seat's review of a game: what luck did, what its choices did, and a link to each round. */

import { useState } from "preact/hooks";
import * as text from "#text/review";
import { type GameSeat, readGame, recordAddress, scoresAddress } from "@/api/reviews";
import type { FinishedPart, Review } from "@/api/types";
import { Link } from "@/browser/navigation";
import { Dropdown } from "@/components/controls/choice";
import { Drawer, Page, Problem } from "@/components/controls/page";
import { SpreadsheetLink } from "@/components/controls/spreadsheet-link";
import { decisionsOf, isBlamed, isComplete } from "@/model/review/grades";
import { overviewPath, puzzlesPath, replayPath } from "@/model/review/paths";
import { firstBatch } from "@/model/review/puzzles";
import { aboutGame, summaryOf, unitOf } from "@/model/review/wording";
import { useScrollRestoration } from "@/screens/review/parts/history-state";
import { TAGS } from "@/screens/review/parts/tags";
import { usePolled, useReview } from "@/screens/review/parts/use-polled";
import { LoadingPage, Progress } from "@/screens/review/parts/waiting";
import { GameChart } from "./game-chart";
import { Rounds, Totals } from "./totals";
import { WeaknessCard } from "./weakness";

/** With no seat, it reviews the visitor's own. */
export function Overview({ id, seat }: { id: string; seat?: number }) {
  const { reply: game, error } = usePolled(id, () => readGame(id));
  if (!game) return <LoadingPage title={text.title()} error={error} />;
  if (game.scores.length) return <Reviewed game={game} firstSeat={seat ?? game.yours[0] ?? 0} />;
  return (
    <Page title={text.title()} back={`/t/${id}`}>
      <p class="card">{text.noRoundOver()}</p>
    </Page>
  );
}

function Reviewed({ game, firstSeat }: { game: FinishedPart; firstSeat: number }) {
  const [seat, setSeat] = useState(firstSeat);
  const whose = { id: game.id, seat };
  // In mid-game, the player most likely wants the round that has just ended.
  const firstRound = game.finished ? 0 : game.scores.length - 1;
  const { reply: review, error } = useReview(whose, firstRound);
  useScrollRestoration(Boolean(review));
  const unit = unitOf(game);
  const hasRounds = review?.rounds.some(Boolean);

  function changeSeat(next: number) {
    history.replaceState(history.state, "", overviewPath({ ...whose, seat: next }));
    setSeat(next);
  }
  // A visitor who has no one seat must first choose whose play to see, so that goes at the top.
  const hasOwnSeat = game.yours.length === 1;
  const seatChoice = (
    <Dropdown
      label={text.whosePlay()}
      options={game.players.map((name, index) => [
        index,
        hasOwnSeat && game.yours[0] === index ? text.visitorsSeat({ name }) : name,
      ])}
      value={seat}
      onChange={changeSeat}
    />
  );

  return (
    <Page class="review-page" title={text.title()} back="/history">
      <div class="set-up review">
        <div class="column">
          <section class="card">
            <p class="note">{aboutGame(game, seat)}</p>
            {!hasOwnSeat && seatChoice}
            <div role="status">
              {review && isComplete(review) && <h2 class="summing-up">{summaryOf(review)}</h2>}
            </div>
            {review && !isComplete(review) && <Progress review={review} />}
            <Problem text={error} />
            {review && hasRounds && <Totals review={review} unit={unit} />}
            <NextSteps whose={whose} round={firstRound} review={review} />
          </section>
          {review?.faults && <WeaknessCard whose={whose} review={review} unit={unit} />}
          {review && hasRounds && (
            <GameChart whose={whose} players={game.players} review={review} unit={unit} />
          )}
        </div>
        <div class="column">
          <Rounds game={game} seat={seat} rounds={review?.rounds ?? []} />
          <section class="card">
            {hasOwnSeat && seatChoice}
            <Downloads id={game.id} />
          </section>
          <Drawer title={text.methodTitle()} hint={text.methodHint()}>
            <p class="note">{text.methodOfChoices({ unit, ...TAGS })}</p>
            <p class="note">{text.methodOfLuck({ unit, ...TAGS })}</p>
          </Drawer>
        </div>
      </div>
    </Page>
  );
}

function NextSteps({ whose, round, review }: { whose: GameSeat; round: number; review?: Review }) {
  const puzzles = decisionsOf(review?.rounds ?? []).filter(isBlamed).length;
  return (
    <div class="side-by-side">
      <Link class="button strong" to={replayPath(whose, round)}>
        {round ? text.stepThroughRound({ round: round + 1 }) : text.stepThroughGame()}
      </Link>
      {puzzles > 0 && (
        <Link class="button gold" to={puzzlesPath(whose)}>
          {text.tryAgain(firstBatch(puzzles))}
        </Link>
      )}
    </div>
  );
}

const Downloads = ({ id }: { id: string }) => (
  <div class="side-by-side">
    <a class="button" download href={recordAddress(id)}>
      {text.downloadGame()}
    </a>
    <SpreadsheetLink address={scoresAddress(id)}>{text.downloadScores()}</SpreadsheetLink>
  </div>
);

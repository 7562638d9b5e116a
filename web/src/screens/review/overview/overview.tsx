/** One seat's review of a game: what luck did, what its choices did, and the way into each round. */

import { useState } from "preact/hooks";
import type { PastGame, Review } from "@/api/reviews";
import { reviewAddress, useGame, useReview } from "@/api/reviews";
import { Link } from "@/browser/navigation";
import { Dropdown } from "@/components/controls/choice";
import { Drawer, Page, Problem } from "@/components/controls/page";
import { SpreadsheetLink } from "@/components/controls/spreadsheet-link";
import { counted } from "@/model/rules/options";
import { capital } from "@/model/wording/terms";
import { Awaited, Progress, Tally, Way } from "@/screens/review/parts/parts";
import { useScrollBack } from "@/screens/review/parts/place-keeping";
import {
  dayLabel,
  isBlamed,
  momentPath,
  rulesLabel,
  savedOrCost,
  whole,
  wholeParts,
} from "@/screens/review/parts/wording";
import { GameChart } from "./game-chart";

const TITLE = "Review";

/** With no seat, it is the visitor's own. */
export function Overview({ id, seat: given }: { id: string; seat?: number }) {
  const { answer: game, error } = useGame(id);
  const [chosen, choose] = useState(given);
  const seat = chosen ?? game?.yours[0] ?? 0;
  const played = game?.scores.length ?? 0;
  // In mid-game, the round that has just ended is the one that is asked about.
  const first = game && played < game.round_count ? played - 1 : 0;
  const { answer: review, ...asking } = useReview(
    played ? reviewAddress(id, seat, first) : undefined,
  );
  useScrollBack(review);
  if (!game) return <Awaited title={TITLE} error={error} />;
  if (!played)
    return (
      <Awaited title={TITLE} back={`/t/${id}`}>
        <p class="card">A round can be reviewed once it is over.</p>
      </Awaited>
    );

  function sitAt(next: number) {
    history.replaceState(history.state, "", `/review/${id}/${next}`);
    choose(next);
  }
  const blamed =
    review?.rounds.flatMap((round) => round?.decisions ?? []).filter(isBlamed).length ?? 0;
  const begun = review?.rounds.some(Boolean);
  // With no seat of their own, it is the first thing that a visitor must settle.
  const seated = game.yours.length === 1;
  const whose = (
    <Dropdown
      label="Whose play"
      options={game.players.map((name, place) => [place, name])}
      value={seat}
      onChange={sitAt}
    />
  );
  return (
    <Page class="review-page" title={TITLE} back="/history">
      <div class="set-up review">
        <div class="column">
          <section class="card">
            <p class="note">{described(game, seat)}</p>
            {!seated && whose}
            <div role="status">
              {review?.summary && <h2 class="summing-up">{review.summary}</h2>}
            </div>
            {review && !review.summary && <Progress review={review} />}
            <Problem text={asking.error} />
            {review && begun && <Totals review={review} />}
            <div class="side-by-side">
              <Link class="button strong" to={momentPath(id, seat, first)}>
                Step through {first ? `round ${played}` : "the game"}
              </Link>
              {blamed > 0 && (
                <Link class="button gold" to={`/review/${id}/${seat}/again`}>
                  Try again: {counted(blamed, "puzzle")}
                </Link>
              )}
            </div>
          </section>
          {review && begun && <GameChart game={game} seat={seat} review={review} />}
        </div>
        <div class="column">
          <section class="card">
            <h2>Step through a round</h2>
            <Rounds game={game} seat={seat} rounds={review?.rounds ?? []} />
          </section>
          <section class="card">
            {seated && whose}
            <div class="side-by-side">
              <a class="button" download href={`/page/games/${id}/record.json`}>
                Download the game
              </a>
              <SpreadsheetLink address={`/page/games/${id}/scores.csv`}>
                Download the scores
              </SpreadsheetLink>
            </div>
          </section>
          <HowItWorks />
        </div>
      </div>
    </Page>
  );
}

function described(
  { players, rules, scores, round_count, daily, yours }: PastGame,
  seat: number,
): string {
  const length =
    scores.length < round_count
      ? `${scores.length} of ${round_count} rounds`
      : counted(round_count, "round");
  const kind = daily ? `The daily deal of ${dayLabel(daily)}` : rulesLabel(rules);
  const whose = yours.length === 1 && yours[0] === seat ? [] : [`“You” are ${players[seat]}`];
  return [kind, length, ...whose].join(" · ");
}

function Totals({ review: { rounds, totals } }: { review: Review }) {
  const decisions = rounds.flatMap((round) => round?.decisions ?? []);
  const { deal, draws, others } = totals.luck_from;
  const parts = wholeParts([deal, draws, others]);
  const grades = ["best", "fine", "slip", "mistake", "blunder"]
    .map((word, rank) => {
      const count = decisions.filter(({ verdict }) => verdict === word).length;
      return count && (rank < 2 ? `${count} ${word}` : counted(count, word));
    })
    .filter(Boolean);
  const figure = (pips: number) => capital(savedOrCost(whole(pips)));
  return (
    <dl class="tallied in-words">
      <Tally title="Luck, in pips" kind="of-luck" figure={figure(totals.luck)}>
        {["Deals", "Draws", "Others"].map((cause, place) => (
          <span>
            {cause} {savedOrCost(parts[place])}{" "}
          </span>
        ))}
      </Tally>
      <Tally title="Your choices" kind="of-choices" figure={figure(-totals.loss)}>
        {grades.join(", ").replace(/(\d) /g, "$1\u00a0") || "Every move was forced"}
      </Tally>
    </dl>
  );
}

function Rounds({
  game,
  seat,
  rounds,
}: {
  game: PastGame;
  seat: number;
  rounds: Review["rounds"];
}) {
  const luck = wholeParts(
    rounds.map((round) => round?.swings.reduce((sum, swing) => sum + swing.luck, 0) ?? 0),
  );
  const loss = wholeParts(
    rounds.map((round) => round?.decisions.reduce((sum, each) => sum + each.loss, 0) ?? 0),
  );
  return (
    <ol>
      {game.scores.map((scores, round) => (
        <Way to={momentPath(game.id, seat, round)} points={scores[seat]}>
          <p>
            <strong>Round {round + 1}</strong>
            <span>
              {rounds[round] ? (
                <>
                  <bdi class="of-luck">Luck {savedOrCost(luck[round])},</bdi>{" "}
                  <bdi class="of-choices">choices {savedOrCost(-loss[round])}</bdi>
                </>
              ) : (
                "Not reviewed yet"
              )}
            </span>
          </p>
        </Way>
      ))}
    </ol>
  );
}

const HowItWorks = () => (
  <Drawer title="How this is worked out" hint="Grades, luck, and how sure they are">
    <p class="note">
      <strong>Choices.</strong> The Oracle plays out each move that you had, knowing only what you
      could see then. Giving away 2 pips or more is a slip, 5 a mistake, and 10 a blunder. A move is
      never blamed if it is too close to call, or if it cost the others more than it cost you.
    </p>
    <p class="note">
      <strong>Luck.</strong> The pips that you could expect to be left with rise and fall at the
      deal, at each draw, and as the others play. Luck is those swings, added up. It is measured
      against an ordinary round, so it needn't add up to the margin.
    </p>
  </Drawer>
);

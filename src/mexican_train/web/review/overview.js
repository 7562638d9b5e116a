/** One seat's review of a game: what luck did, what its choices did, and the way into each round. */

import { Link } from "../navigation.js";
import { Dropdown } from "../parts/choice.js";
import { Drawer, Page, Problem } from "../parts/page.js";
import { counted } from "../screens/options.js";
import { html, useState } from "../ui.js";
import { GameChart } from "./game-chart.js";
import { Awaited, Progress, Tally, Way } from "./parts.js";
import { reviewAddress, useGame, useReview } from "./review-api.js";
import { dayLabel, isBlamed, momentPath, rulesLabel, signed } from "./wording.js";

/** @import { PastGame, Review, RoundReview } from "./review-api.js" */

const TITLE = "Review";

/** @param {{id: string, seat?: number}} props With no seat, it is the visitor's own. */
export function Overview({ id, seat: given }) {
  const { answer: game, error } = useGame(id);
  const [chosen, choose] = useState(given);
  const seat = chosen ?? game?.yours[0] ?? 0;
  const played = game?.scores.length ?? 0;
  // In mid-game, the round that has just ended is the one that is asked about.
  const first = game && played < game.round_count ? played - 1 : 0;
  const { answer: review, ...asking } = useReview(
    played ? reviewAddress(id, seat, first) : undefined,
  );
  if (!game) return html`<${Awaited} title=${TITLE} error=${error} />`;
  if (!played)
    return html`<${Awaited} title=${TITLE} back="/t/${id}"><p class="card">A round can be reviewed once it is over.</p><//>`;

  /** @param {number} next */
  function sitAt(next) {
    history.replaceState(history.state, "", `/review/${id}/${next}`);
    choose(next);
  }
  const begun = review?.rounds.some(Boolean);
  return html`<${Page} title=${TITLE} back="/history">
    <div class="set-up review">
      <div class="column">
        <section class="card">
          <p class="note">${described(game, seat)}</p>
          <div role="status">${review?.summary && html`<h2 class="summing-up">${review.summary}</h2>`}</div>
          ${review && !review.summary && html`<${Progress} review=${review} />`}
          <${Problem} text=${asking.error} />
          ${review && begun && html`<${Totals} review=${review} again="/review/${id}/${seat}/again" />`}
        </section>
        ${review && begun && html`<${GameChart} ...${{ game, seat, review }} />`}
      </div>
      <div class="column">
        <section class="card">
          <h2>Step through a round</h2>
          <ol>${game.scores.map((scores, round) => html`<${Round} to=${momentPath(id, seat, round)} round=${round} points=${scores[seat]} review=${review?.rounds[round]} />`)}</ol>
        </section>
        <section class="card">
          <${Dropdown} label="Whose play" options=${game.players.map((name, place) => [place, name])} value=${seat} onChange=${sitAt} />
          <div class="side-by-side">
            <a class="button" download href="/page/games/${id}/record.json">Download the game</a>
            <a class="button" download href="/page/games/${id}/scores.csv">Download the scores</a>
          </div>
        </section>
        <${HowItWorks} />
      </div>
    </div>
  <//>`;
}

/** @type {(game: PastGame, seat: number) => string} */
function described({ players, rules, scores, round_count, daily, yours }, seat) {
  const length =
    scores.length < round_count
      ? `${scores.length} of ${round_count} rounds`
      : counted(round_count, "round");
  const kind = daily ? `The daily deal of ${dayLabel(daily)}` : rulesLabel(rules);
  const whose = yours.length === 1 && yours[0] === seat ? [] : [`“You” are ${players[seat]}`];
  return [kind, length, ...whose].join(" · ");
}

/** @param {{review: Review, again: string}} props */
function Totals({ review: { rounds, totals }, again }) {
  const decisions = rounds.flatMap((round) => round?.decisions ?? []);
  const blamed = decisions.filter(isBlamed).length;
  const [deal, draws] = [totals.luck_from.deal, totals.luck_from.draws].map(Math.round);
  // The last takes up the rounding, so that the three add up as shown.
  const others = Math.round(totals.luck) - deal - draws;
  /** @type {[string, number][]} */
  const causes = [
    ["The deals", deal],
    ["Your draws", draws],
    ["The others", others],
  ];
  const grades = ["best", "fine", "slip", "mistake", "blunder"]
    .map((word, rank) => {
      const count = decisions.filter(({ verdict }) => verdict === word).length;
      return count && (rank < 2 ? `${count} ${word}` : counted(count, word));
    })
    .filter(Boolean);
  return html`<dl class="tallied">
      <${Tally} title="Luck" kind="of-luck" figure=${signed(totals.luck)}>${causes.map(([cause, luck]) => html`<i>${cause} ${signed(luck)}</i> `)}<//>
      <${Tally} title="Your choices" kind="of-choices" figure=${signed(-totals.loss)}>${grades.length ? grades.map((grade, place) => html`<u>${grade}${place < grades.length - 1 && ","}</u> `) : "Every move was forced"}<//>
    </dl>
    ${blamed > 0 && html`<${Link} class="button gold" to=${again}>Try again: ${counted(blamed, "puzzle")}<//>`}`;
}

/** @param {{to: string, round: number, points: number, review?: RoundReview | null}} props */
function Round({ to, round, points, review }) {
  const luck = review?.swings.reduce((sum, swing) => sum + swing.luck, 0) ?? 0;
  const loss = review?.decisions.reduce((sum, decision) => sum + decision.loss, 0) ?? 0;
  return html`<${Way} to=${to}>
    <p>
      <strong>Round ${round + 1}</strong>
      <span>${review ? html`Luck <b class="of-luck">${signed(luck)}</b> · Choices <b class="of-choices">${signed(-loss)}</b>` : "Not reviewed yet"}</span>
    </p>
    <p class="points"><strong>${points}</strong> <span>${points === 1 ? "point" : "points"}</span></p>
  <//>`;
}

const HowItWorks =
  () => html`<${Drawer} title="How this is worked out" hint="Grades, luck, and how sure they are">
  <p class="note">
    <strong>Choices.</strong> The Oracle plays out each move that you had, knowing only what you could see then.
    Giving away 2 pips or more is a slip, 5 a mistake, and 10 a blunder. A move is never blamed
    if it is too close to call, or if it cost the others more than it cost you.
  </p>
  <p class="note">
    <strong>Luck.</strong> The pips that you could expect to be left with rise and fall at the deal, at each draw, and as
    the others play. Luck is those swings, added up. It is measured against an ordinary round, so it needn't add up to the margin.
  </p>
<//>`;

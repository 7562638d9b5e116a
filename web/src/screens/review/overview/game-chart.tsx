/** The running totals of a game's luck and choices, with its worst moments pinned and listed. */

import * as text from "#text/review";
import type { GameSeat } from "@/api/reviews";
import type { Review } from "@/api/types";
import { Link } from "@/browser/navigation";
import { Plot, pointsOf, type Scales } from "@/components/controls/plot";
import { CHART_HEIGHT, choicesLine, luckLine, placePins } from "@/model/review/chart";
import { type Moment, momentsOf, worstMoments } from "@/model/review/moments";
import { replayPath } from "@/model/review/paths";
import { momentSentence, signed, type Unit } from "@/model/review/wording";
import { Grade } from "@/screens/review/parts/grade";
import { LinkRow } from "@/screens/review/parts/link-row";

type Props = { whose: GameSeat; players: string[]; review: Review; unit: Unit };

export function GameChart({ whose, players, review: { rounds, totals }, unit }: Props) {
  const moments = momentsOf(rounds);
  const worst = worstMoments(moments).map((moment, index) => ({
    moment,
    number: index + 1,
    path: replayPath(whose, moment.round, moment.moves),
    sentence: momentSentence({ seat: whose.seat, players }, moment, unit),
    badge: <b class={`badge of-${moment.kind}`}>{index + 1}</b>,
  }));

  function pinned({ x, y }: Scales) {
    const points = worst.map(({ moment }) => ({ x: x(moment.along), y: y(moment.total) }));
    const pins = placePins(points, x(0), x(rounds.length));
    return worst.map((each, index) => ({ ...each, point: points[index], pin: pins[index] }));
  }

  const drawLines = (scales: Scales) => (
    <>
      <g class="line of-luck">
        <polyline points={pointsOf(luckLine(moments), scales)} />
      </g>
      <g class="line of-choices">
        <polyline points={pointsOf(choicesLine(moments), scales)} />
      </g>
      {pinned(scales).map(({ moment, point, pin }) => (
        <g class={`line of-${moment.kind}`}>
          <path d={`M${point.x} ${point.y}L${pin.x} ${pin.y}`} />
          <circle cx={point.x} cy={point.y} r="5" />
        </g>
      ))}
    </>
  );

  const drawPins = (scales: Scales) =>
    pinned(scales).map(({ number, path, sentence, badge, pin }) => (
      <Link
        class="pin"
        to={path}
        style={{ left: `${pin.x}px`, top: `${pin.y}px` }}
        aria-label={text.pin({ number, sentence })}
      >
        {badge}
      </Link>
    ));

  return (
    <section class="card">
      <h2>{text.chartTitle()}</h2>
      <p class="legend">
        <span class="of-luck">{text.luck()}</span>{" "}
        <span class="of-choices">{text.yourChoices()}</span>
        <span class="note">{text.chartKey({ unit })}</span>
      </p>
      <Plot
        label={text.chartLabel({ luck: signed(totals.luck), choices: signed(-totals.loss) })}
        values={[...moments.luck, ...moments.choices].map(({ total }) => total)}
        length={rounds.length}
        ticks={rounds.map((_, round) => [round + 0.5, round + 1])}
        height={CHART_HEIGHT}
        format={signed}
        draw={drawLines}
        over={drawPins}
      />
      {worst.length > 0 && <h3>{text.worstMoments()}</h3>}
      <ol>
        {worst.map(({ moment, path, sentence, badge }) => (
          <LinkRow to={path} badge={badge} title={titleOf(moment)} detail={sentence} />
        ))}
      </ol>
    </section>
  );
}

function titleOf(moment: Moment) {
  const round = moment.round + 1;
  if (moment.kind === "luck") return text.badLuckIn({ round });
  const { verdict } = moment.decision;
  return text.badChoiceIn({
    round,
    verdict,
    grade: (name) => <Grade verdict={verdict}>{name}</Grade>,
  });
}

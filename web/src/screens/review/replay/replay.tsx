/** A finished round on the real table, stepped forwards and back. */

import { useEffect, useMemo, useState } from "preact/hooks";
import type { PastRound, Review } from "@/api/reviews";
import { reviewAddress, useReview, useRound, viewAt } from "@/api/reviews";
import { classes, useWindowSize } from "@/browser/hooks";
import { goBack } from "@/browser/navigation";
import { seatsFromYou } from "@/model/notation/moves";
import { withSpotlight } from "@/model/table/marks";
import { shapeOf } from "@/model/table/shape";
import { Awaited } from "@/screens/review/parts/parts";
import { momentPath } from "@/screens/review/parts/wording";
import { Commentary } from "./commentary";
import { Hands, OwnHand } from "./open-hands";
import { PastTable, withTried } from "./past-table";
import { Stepper } from "./stepper";
import "@/components/controls/panels.css";

// Safari refuses more than a hundred changes of address in half a minute.
const ADDRESS_MS = 400;

export function Replay({
  id,
  seat,
  round: first,
  start,
}: {
  id: string;
  seat: number;
  round: number;
  start: number;
}) {
  const [[round, moment], setPlace] = useState([first, start]);
  const [open, setOpen] = useState(false);
  const { answer: past, error } = useRound(id, seat, round);
  const { answer: review } = useReview(reviewAddress(id, seat, round));
  const back = `/review/${id}/${seat}`;
  useEffect(() => {
    const path = momentPath(id, seat, round, moment);
    const timer = setTimeout(() => history.replaceState(history.state, "", path), ADDRESS_MS);
    return () => clearTimeout(timer);
  }, [round, moment]);
  if (!past) return <Awaited title={`Round ${round + 1}`} back={back} error={error} />;
  const within = Math.max(0, Math.min(Math.floor(moment), past.moves.length));
  return (
    <Round
      past={past}
      seat={seat}
      round={round}
      review={review}
      back={back}
      open={open}
      moment={within}
      onOpen={() => setOpen(!open)}
      onMoment={(next: number) => setPlace([round, next])}
      after={
        review && round + 1 < review.rounds.length
          ? ["Next round", () => setPlace([round + 1, 0])]
          : ["Finish", () => goBack(back)]
      }
    />
  );
}

function Round({
  past,
  seat,
  round,
  moment,
  review,
  back,
  open,
  onOpen,
  onMoment,
  after,
}: {
  past: PastRound;
  seat: number;
  round: number;
  moment: number;
  review?: Review;
  back: string;
  /** Whether every hand is face up. */
  open: boolean;
  onOpen: () => void;
  onMoment: (moment: number) => void;
  /** What follows the round. */
  after: [string, () => void];
}) {
  const shape = shapeOf(useWindowSize());
  const beside = shape === "wide";
  const [betterAt, showBetterAt] = useState(-1);
  const reviewed = review?.rounds[round];
  const decision = reviewed?.decisions.find(({ index }) => index === moment - 1);
  const better = betterAt === moment ? decision?.best : undefined;
  const view = useMemo(
    () => viewAt(past, seat, moment - (better ? 1 : 0), open),
    [past, moment, better, open],
  );
  const pictured = useMemo(
    () => (better ? withTried(view, better) : withSpotlight(view, moment - 1)),
    [view],
  );
  const others = seatsFromYou(view).slice(1);
  const outOf = shape === "phone" ? "" : ` of ${past.moves.length}`;
  const facts = [`Round ${round + 1}`, moment ? `Move ${moment}${outOf}` : "The deal"];
  const bar = (
    <button class="button" aria-pressed={open} onClick={onOpen}>
      All hands
    </button>
  );

  function goTo(next: number) {
    showBetterAt(-1);
    onMoment(next);
  }

  return (
    <PastTable
      view={view}
      pictured={pictured}
      back={back}
      facts={facts}
      bar={bar}
      withPanel={beside && open}
    >
      <div class={classes({ dock: true, replaying: true, "all-hands": open && !beside })}>
        <Commentary
          view={view}
          reviewed={reviewed}
          decision={decision}
          moment={moment}
          better={Boolean(better)}
          onBetter={() => showBetterAt(better ? -1 : moment)}
        />
        {open && !beside ? (
          <Hands view={view} seats={[...others, seat]} tried={better} />
        ) : (
          <OwnHand view={view} tried={better} />
        )}
        <Stepper
          moment={moment}
          last={past.moves.length}
          decisions={reviewed?.decisions ?? []}
          onMoment={goTo}
          after={after}
        />
      </div>
      {beside && open && (
        <aside class="panel hands-panel">
          <Hands view={view} seats={others} />
        </aside>
      )}
    </PastTable>
  );
}

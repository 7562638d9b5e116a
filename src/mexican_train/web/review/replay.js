/** A finished round on the real table, stepped forwards and back. */

import { withSpotlight } from "../game/marks.js";
import { seatsFromYou } from "../game/moves.js";
import { shapeOf } from "../game/shape.js";
import { goBack } from "../navigation.js";
import { classes, html, needStyles, useEffect, useMemo, useState, useWindowSize } from "../ui.js";
import { Commentary } from "./commentary.js";
import { Hands, OwnHand } from "./open-hands.js";
import { Awaited } from "./parts.js";
import { PastTable, withTried } from "./past-table.js";
import { reviewAddress, useReview, useRound, viewAt } from "./review-api.js";
import { Stepper } from "./stepper.js";
import { momentPath } from "./wording.js";

/** @import { PastRound, Review } from "./review-api.js" */

needStyles("/web/styles/panels.css");

// Safari refuses more than a hundred changes of address in half a minute.
const ADDRESS_MS = 400;

/** @param {{id: string, seat: number, round: number, start: number}} props */
export function Replay({ id, seat, round: first, start }) {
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
  if (!past) return html`<${Awaited} title="Round ${round + 1}" back=${back} error=${error} />`;
  const within = Math.max(0, Math.min(Math.floor(moment), past.moves.length));
  return html`<${Round}
    ...${{ past, seat, round, review, back, open }}
    moment=${within}
    onOpen=${() => setOpen(!open)}
    onMoment=${(/** @type {number} */ next) => setPlace([round, next])}
    after=${review && round + 1 < review.rounds.length ? ["Next round", () => setPlace([round + 1, 0])] : ["Finish", () => goBack(back)]}
  />`;
}

/**
 * @param {object} props
 * @param {PastRound} props.past
 * @param {number} props.seat
 * @param {number} props.round
 * @param {number} props.moment
 * @param {Review} [props.review]
 * @param {string} props.back
 * @param {boolean} props.open Whether every hand is face up.
 * @param {() => void} props.onOpen
 * @param {(moment: number) => void} props.onMoment
 * @param {[string, () => void]} props.after What follows the round.
 */
function Round({ past, seat, round, moment, review, back, open, onOpen, onMoment, after }) {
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
  const bar = html`<button class="button" aria-pressed=${open} onClick=${onOpen}>All hands</button>`;

  /** @param {number} next */
  function goTo(next) {
    showBetterAt(-1);
    onMoment(next);
  }

  return html`<${PastTable} ...${{ view, pictured, back, facts, bar }} withPanel=${beside && open}>
    <div class=${classes({ dock: true, replaying: true, "all-hands": open && !beside })}>
      <${Commentary} ...${{ view, reviewed, decision, moment }} better=${Boolean(better)} onBetter=${() => showBetterAt(better ? -1 : moment)} />
      ${open && !beside ? html`<${Hands} view=${view} seats=${[...others, seat]} tried=${better} />` : html`<${OwnHand} view=${view} tried=${better} />`}
      <${Stepper} moment=${moment} last=${past.moves.length} decisions=${reviewed?.decisions ?? []} onMoment=${goTo} after=${after} />
    </div>
    ${beside && open && html`<aside class="panel hands-panel"><${Hands} view=${view} seats=${others} /></aside>`}
  <//>`;
}

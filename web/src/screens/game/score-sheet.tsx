/** The sheet at a round's end, and the sheet of all the rounds. */

import { useEffect, useState } from "preact/hooks";
import { classes, prefersStillness } from "@/browser/hooks";
import { Link } from "@/browser/navigation";
import { Problem } from "@/components/controls/page";
import { Sheet } from "@/components/controls/sheet";
import { DominoPicture } from "@/components/dominoes/domino";
import { seatColor } from "@/model/notation/colors";
import { WORDS } from "@/model/notation/dominoes";
import { seatsFromYou } from "@/model/notation/moves";
import type { Turn } from "@/model/turn/turn";
import type { View } from "@/model/view";
import { dominoLabel, listOf, nameOf, outcome, verdict } from "@/model/wording/names";
import { Celebration, placeOf } from "./celebration";
import { Onward, RoundNotes } from "./round-end";
import "./scores.css";

const COUNTING_MS = 900;

export function RoundEnd({ view, turn, onClose }: { view: View; turn: Turn; onClose: () => void }) {
  const counted = useCounting();
  const scores = view.scores[view.round];
  useEffect(() => {
    document.querySelector(".standings .yours")?.scrollIntoView({ block: "nearest" });
  }, []);
  const actions = (
    <>
      <button class="button" onClick={onClose}>
        See the table
      </button>
      <ReviewLink view={view} />
      {view.finished && (
        <Link class="button" to="/">
          Home
        </Link>
      )}
      <Onward view={view} />
    </>
  );

  return (
    <Sheet
      class={view.finished ? "game-over" : ""}
      title={view.finished ? verdict(view) : outcome(view)}
      insistent
      onClose={onClose}
      actions={actions}
    >
      <p class="lead">
        {view.finished
          ? `${outcome(view)} in the last round.`
          : `Round ${view.round + 1} of ${view.round_count}.`}{" "}
        The lowest total wins.
      </p>
      {view.finished && <Celebration view={view} ranked={lowestFirst(view)} />}
      <table class="standings">
        <thead>
          <tr>
            <th scope="col">Left in hand</th>
            <th scope="col">Round</th>
            <th scope="col">Total</th>
          </tr>
        </thead>
        <tbody>
          {lowestFirst(view).map((seat) => {
            const points = Math.round(scores[seat] * counted);
            const hand = view.result?.leftovers[seat] ?? [];
            return (
              <tr
                class={classes({ winner: view.winners.includes(seat), yours: seat === view.seat })}
              >
                <th scope="row">
                  <div>
                    <span class="who" style={{ color: seatColor(seat) }}>
                      <b>{placeOf(view, seat)}</b>
                      <span class="name">{nameOf(view, seat)}</span>
                    </span>
                    <span class="leftovers">
                      {hand.map((name) => (
                        <DominoPicture name={name} label={dominoLabel(name)} faces="numerals" />
                      ))}
                      {!hand.length && "Went out"}
                    </span>
                  </div>
                </th>
                <td>+{points}</td>
                <td class="total">{view.totals[seat] - scores[seat] + points}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <Costs view={view} />
      {view.round > 0 && (
        <details>
          <summary>Round by round</summary>
          <AllRounds view={view} />
        </details>
      )}
      <RoundNotes view={view} />
      <Problem text={turn.remark} />
    </Sheet>
  );
}

const ReviewLink = ({ view }: { view: View }) =>
  view.scores.length > 0 && (
    <Link class="button" to={`/review/${view.id}/${view.seat ?? ""}`}>
      Review
    </Link>
  );

/** Explains the dominoes left in hand whose points can't be counted from their pips. */
function Costs({ view }: { view: View }) {
  const left = view.result?.leftovers.flat() ?? [];
  const blank = left.includes("0-0") && view.options.double_blank;
  const words = Object.entries(WORDS).filter(([word]) => left.includes(word));
  const costs = words.map(
    ([, { title, points }], index) => `${title} ${index ? "" : "costs "}${points}`,
  );
  const text = [blank && `The double blank costs ${blank}.`, costs.length && `${listOf(costs)}.`];
  return text.some(Boolean) ? <p class="lead">{text.filter(Boolean).join(" ")}</p> : null;
}

export const Scores = ({ view, onClose }: { view: View; onClose: () => void }) => (
  <Sheet
    title="Scores"
    onClose={onClose}
    actions={
      <>
        <ReviewLink view={view} />
        <button class="button strong" onClick={onClose}>
          Back to the game
        </button>
      </>
    }
  >
    <p class="lead">{view.scores.length ? "" : "No round has ended yet. "}The lowest total wins.</p>
    <AllRounds view={view} />
  </Sheet>
);

function AllRounds({ view }: { view: View }) {
  const rounds = view.scores.map((_, round) => round);
  return (
    <div class="all-rounds" tabindex={0} role="group" aria-label="Every round">
      <table>
        <thead>
          <tr>
            <th scope="col">Player</th>
            <th scope="col">Total</th>
            {rounds.map((round) => (
              <th scope="col" aria-label={`Round ${round + 1}`}>
                {round + 1}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lowestFirst(view).map((seat) => (
            <tr>
              <th scope="row" style={{ color: seatColor(seat) }}>
                <span class="name">{nameOf(view, seat)}</span>
              </th>
              <td class="total">{view.totals[seat]}</td>
              {rounds.map((round) => (
                <td>{view.scores[round][seat]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

const lowestFirst = (view: View) =>
  seatsFromYou(view).sort((a, b) => view.totals[a] - view.totals[b]);

/** Rises from 0 to 1 as the points count into the sheet. */
function useCounting() {
  const [counted, setCounted] = useState(prefersStillness() ? 1 : 0);
  const [started] = useState(() => performance.now());
  useEffect(() => {
    if (counted === 1) return;
    const timer = setTimeout(
      () => setCounted(Math.min(1, (performance.now() - started) / COUNTING_MS)),
      30,
    );
    return () => clearTimeout(timer);
  }, [counted]);
  return counted;
}

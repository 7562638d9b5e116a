/** The two tables of scores: the round that has just ended, and every round so far. */

import { useEffect, useState } from "preact/hooks";
import * as text from "#text/score-sheet";
import { classes, prefersStillness } from "@/browser/hooks";
import { DominoPicture } from "@/components/dominoes/domino";
import { Face } from "@/components/faces/face";
import { seatColor } from "@/model/notation/colors";
import { levelOf } from "@/model/rules/levels";
import { lowestFirst, placeOf } from "@/model/scores/standings";
import type { View } from "@/model/view";
import { dominoLabel, nameOf } from "@/model/wording/names";

const COUNTING_MS = 900;
const COUNTING_STEP_MS = 30;

export function Standings({ view }: { view: View }) {
  const progress = useCountUp();
  useEffect(() => {
    document.querySelector(".standings .yours")?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <table class="standings">
      <thead>
        <tr>
          <th scope="col">{text.leftInHand()}</th>
          <th scope="col">{text.round()}</th>
          <th scope="col">{text.total()}</th>
        </tr>
      </thead>
      <tbody>
        {lowestFirst(view).map((seat) => (
          <Standing key={seat} view={view} seat={seat} progress={progress} />
        ))}
      </tbody>
    </table>
  );
}

function Standing({ view, seat, progress }: { view: View; seat: number; progress: number }) {
  const score = view.scores[view.round][seat];
  const soFar = Math.round(score * progress) || 0;
  const hand = view.result?.leftovers[seat] ?? [];
  return (
    <tr class={classes({ winner: view.winners.includes(seat), yours: seat === view.seat })}>
      <th scope="row">
        <div>
          <span class="who" style={{ color: seatColor(seat) }}>
            <b>{placeOf(view, seat)}</b>
            <FaceAndName view={view} seat={seat} />
          </span>
          <span class="leftovers">
            {hand.map((name) => (
              <DominoPicture name={name} label={dominoLabel(name)} faces="numerals" />
            ))}
            {!hand.length && text.wentOut()}
          </span>
        </div>
      </th>
      <td>{text.signedScore({ score: soFar })}</td>
      <td class="total">{view.totals[seat] - score + soFar}</td>
    </tr>
  );
}

/** A bot has its level under its name. */
function FaceAndName({ view, seat }: { view: View; seat: number }) {
  const { bot, stand_in } = view.seats[seat];
  return (
    <>
      <Face sitters={view.seats} seat={seat} />
      <span class="called">
        <span class="name">{nameOf(view, seat)}</span>{" "}
        {bot && !stand_in && <small>{levelOf(bot)}</small>}
      </span>
    </>
  );
}

/** Rises from 0 to 1 as the round's points are counted into the totals. */
function useCountUp(): number {
  const [progress, setProgress] = useState(prefersStillness() ? 1 : 0);
  const [started] = useState(() => performance.now());
  useEffect(() => {
    if (progress === 1) return;
    const timer = setTimeout(
      () => setProgress(Math.min(1, (performance.now() - started) / COUNTING_MS)),
      COUNTING_STEP_MS,
    );
    return () => clearTimeout(timer);
  }, [progress]);
  return progress;
}

export const AllRounds = ({ view }: { view: View }) => (
  <div class="all-rounds" tabindex={0} role="group" aria-label={text.everyRound()}>
    <table>
      <thead>
        <tr>
          <th scope="col">{text.player()}</th>
          <th scope="col">{text.total()}</th>
          {view.scores.map((_, round) => (
            <th scope="col" aria-label={text.roundNumber({ round: round + 1 })}>
              {round + 1}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lowestFirst(view).map((seat) => (
          <tr key={seat}>
            <th scope="row" style={{ color: seatColor(seat) }}>
              <span class="with-portrait">
                <FaceAndName view={view} seat={seat} />
              </span>
            </th>
            <td class="total">{view.totals[seat]}</td>
            {view.scores.map((scores) => (
              <td>{scores[seat]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  </div>
);

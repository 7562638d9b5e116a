/** The table of every round, as it would be on paper. */

import * as text from "#text/pad";
import type { PadView, Score } from "@/api/types";
import { classes, useSize } from "@/browser/hooks";
import { colorOf, crowdsThePaper, hasBegun, hasScores } from "@/model/pad/pad";
import type { Cell, Standby } from "@/model/pad/slips";
import { aboutMissedBonus, cellButtonName, cellText, withStandby } from "@/model/pad/wording";
import { mayWrite } from "@/model/pad/writing";
import { sentences } from "@/text/lists";

/** A table that is wider than its frame by no more pixels than this hides nothing. */
const HARMLESS_OVERFLOW = 4;

export function AllRounds({
  pad,
  standbyIn,
  onEdit,
}: {
  pad: PadView;
  standbyIn: (cell: Cell) => Standby | null;
  onEdit: (cell: Cell) => void;
}) {
  const { players, rounds, missed } = pad;
  const anyMissed = rounds.some(({ scores }) => scores.some((score) => score?.sat_out));
  const begun = hasBegun(pad);
  const [frame, frameSize] = useSize();
  const [table, tableSize] = useSize<HTMLTableElement>();
  const overflows = tableSize.width > frameSize.width + HARMLESS_OVERFLOW;

  function cell(score: Score | null, column: number, round: number) {
    const { id: player, name } = players[column];
    if (!mayWrite(pad, player)) return cellText(score);
    const standby = standbyIn({ player, round });
    return (
      <button
        type="button"
        class={classes({ standby })}
        aria-label={withStandby(cellButtonName(name, round, score), standby)}
        onClick={() => onEdit({ player, round })}
      >
        {cellText(score)}
      </button>
    );
  }

  return (
    <section class={classes({ card: true, "pad-rounds": true, "to-come": !begun })}>
      <div>
        <h2 id="every-round">{text.everyRound()}</h2>
        {pad.yours && <p class="lead">{text.tapToCorrect()}</p>}
        {overflows && <p class="lead">{text.slideSideways()}</p>}
      </div>
      <div ref={frame} class="slides" tabindex={0} role="group" aria-labelledby="every-round">
        <table ref={table} class={classes({ crowded: crowdsThePaper(pad) })}>
          <thead>
            <tr>
              <th scope="col">{text.round()}</th>
              {players.map((player) => (
                <th scope="col" style={{ color: colorOf(player) }}>
                  <span>{player.name}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rounds.map((round, index) => (
              <tr class={classes({ "to-come": index > pad.round && !hasScores(round) })}>
                <th scope="row">
                  {index + 1}{" "}
                  {round.station !== null && (
                    <small>
                      {round.station}-{round.station}
                    </small>
                  )}
                </th>
                {round.scores.map((score, column) => (
                  <td class={classes({ missed: score?.sat_out })}>{cell(score, column, index)}</td>
                ))}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{text.total()}</th>
              {players.map(({ total }) => (
                <td>{begun ? total : ""}</td>
              ))}
            </tr>
          </tfoot>
        </table>
      </div>
      {anyMissed && (
        <p class="note">{sentences(text.brackets({ missed }), aboutMissedBonus(pad))}</p>
      )}
    </section>
  );
}

/** The table of every round, as it would be on paper. */

import * as text from "#text/pad";
import type { PadView, Score } from "@/api/types";
import { classes, useSize } from "@/browser/hooks";
import { colorOf, hasBegun, hasScores } from "@/model/pad/pad";
import { aboutMissedBonus, cellButtonName, cellText } from "@/model/pad/wording";
import { sentences } from "@/text/lists";

/** A table that is wider than its frame by no more pixels than this hides nothing. */
const HARMLESS_OVERFLOW = 4;

export function AllRounds({
  pad,
  onEdit,
}: {
  pad: PadView;
  /** Only the keeper has this. */
  onEdit?: (playerId: number, round: number) => void;
}) {
  const { players, rounds, missed } = pad;
  const anyMissed = rounds.some(({ scores }) => scores.some((score) => score?.sat_out));
  const begun = hasBegun(pad);
  const [frame, frameSize] = useSize();
  const [table, tableSize] = useSize<HTMLTableElement>();
  const overflows = tableSize.width > frameSize.width + HARMLESS_OVERFLOW;

  function cell(score: Score | null, column: number, round: number) {
    if (!onEdit) return cellText(score);
    const { id, name } = players[column];
    return (
      <button
        type="button"
        aria-label={cellButtonName(name, round, score)}
        onClick={() => onEdit(id, round)}
      >
        {cellText(score)}
      </button>
    );
  }

  return (
    <section class={classes({ card: true, "pad-rounds": true, "to-come": !begun })}>
      <div>
        <h2 id="every-round">{text.everyRound()}</h2>
        {onEdit && <p class="lead">{text.tapToCorrect()}</p>}
        {overflows && <p class="lead">{text.slideSideways()}</p>}
      </div>
      <div ref={frame} class="slides" tabindex={0} role="group" aria-labelledby="every-round">
        <table ref={table}>
          <thead>
            <tr>
              <th scope="col">{text.round()}</th>
              {players.map((player) => (
                <th scope="col" style={{ color: colorOf(player) }}>
                  {player.name}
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

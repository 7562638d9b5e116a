/** The whole sheet, as it would be on paper. */

import type { Pad, Score } from "@/api/pads";
import { classes, useSize } from "@/browser/hooks";
import { FOR_MISSING } from "@/screens/companion/counting/scoring";
import { colorOf, hasScores } from "./wording";

const written = (score: Score | null) =>
  score?.sat_out ? `(${score.points ?? "–"})` : (score?.points ?? "");

export function AllRounds({
  pad: { players, rounds, round: now, missed },
  onEdit,
}: {
  pad: Pad;
  onEdit?: (playerId: number, round: number) => void;
}) {
  const anyMissed = rounds.some(({ scores }) => scores.some((score) => score?.sat_out));
  const begun = rounds.some(hasScores);
  const [frame, { width }] = useSize();
  const [table, whole] = useSize();

  function cell(score: Score | null, place: number, index: number) {
    if (!onEdit) return written(score);
    const { id, name } = players[place];
    const label = `${name}, round ${index + 1}: ${score ? written(score) : "no score"}`;
    return (
      <button aria-label={label} onClick={() => onEdit(id, index)}>
        {written(score)}
      </button>
    );
  }

  return (
    <section class={classes({ card: true, "pad-rounds": true, "to-come": !begun })}>
      <div>
        <h2 id="every-round">Every round</h2>
        {onEdit && <p class="lead">Tap a score to correct it.</p>}
        {whole.width > width + 4 && <p class="lead">Slide sideways to see everyone.</p>}
      </div>
      <div ref={frame} class="slides" tabindex={0} role="group" aria-labelledby="every-round">
        <table ref={table}>
          <thead>
            <tr>
              <th scope="col">Round</th>
              {players.map((player) => (
                <th scope="col" style={{ color: colorOf(player) }}>
                  {player.name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rounds.map((round, index) => (
              <tr class={classes({ "to-come": index > now && !hasScores(round) })}>
                <th scope="row">
                  {index + 1}{" "}
                  <small>
                    {round.station}-{round.station}
                  </small>
                </th>
                {round.scores.map((score, place) => (
                  <td class={classes({ missed: score?.sat_out })}>{cell(score, place, index)}</td>
                ))}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">Total</th>
              {players.map(({ total }) => (
                <td>{begun ? total : ""}</td>
              ))}
            </tr>
          </tfoot>
        </table>
      </div>
      {anyMissed && (
        <p class="note">Brackets mark a missed round, which gets {FOR_MISSING[missed]}.</p>
      )}
    </section>
  );
}

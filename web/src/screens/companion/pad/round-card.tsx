/** One round: the double that starts it, and each player's score. */

import { useRef } from "preact/hooks";
import type { Pad, Player, Score } from "@/api/pads";
import { DominoPicture } from "@/components/dominoes/domino";
import { Locomotive } from "@/components/dominoes/locomotive";
import { counted } from "@/model/rules/options";
import { dominoCount } from "@/screens/companion/counting/tile-keys";
import { colorOf, doubleOf } from "./wording";

export function RoundCard({
  pad,
  round,
  onTurn,
  onEdit,
}: {
  pad: Pad;
  round: number;
  onTurn: (round: number) => void;
  /** Only for the keeper. */
  onEdit?: (playerId: number, round: number) => void;
}) {
  const { station, scores, complete } = pad.rounds[round];
  const title = useRef<HTMLElement | null>(null);

  const turner = (to: number, label: string, sign: string) => (
    <button class="button" aria-label={label} disabled={!pad.rounds[to]} onClick={() => onTurn(to)}>
      {sign}
    </button>
  );

  /** The button goes with the round that it ends, and the new double may be out of view. */
  function goOn() {
    onTurn(pad.round);
    title.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  const elsewhere = !pad.finished && round !== pad.round;
  const isNext = complete && pad.round === round + 1;
  return (
    <section class="card round-card" aria-labelledby="round-title">
      <div class="round-turner">
        {turner(round - 1, "Earlier round", "‹")}
        <h2 id="round-title" tabindex={-1} ref={title}>
          Round {round + 1} of {pad.rounds.length}
        </h2>
        {turner(round + 1, "Later round", "›")}
      </div>
      <div class="round-station">
        <DominoPicture name={`${station}-${station}`} faces="pips" />
        <p role="status">
          Starts with the <strong>{doubleOf(station)}</strong>
        </p>
      </div>
      <ul class="round-scores">
        {pad.players.map((player, place) => (
          <li key={player.id}>
            <ScoreRow
              player={player}
              score={scores[place]}
              onEdit={onEdit && (() => onEdit(player.id, round))}
            />
          </li>
        ))}
      </ul>
      {elsewhere && (
        <button class={`button huge ${complete ? "gold" : ""}`} onClick={goOn}>
          {isNext ? "Next round" : `Go to round ${pad.round + 1}`}
        </button>
      )}
    </section>
  );
}

function howItCame({ sat_out, dominoes }: Score) {
  if (sat_out) return "Sat out";
  return dominoes?.length ? dominoCount(dominoes.length) : "";
}

function ScoreRow({
  player,
  score,
  onEdit,
}: {
  player: Player;
  score: Score | null;
  onEdit?: () => void;
}) {
  const content = (
    <>
      <span style={{ color: colorOf(player) }}>
        <Locomotive />
      </span>
      <span class="round-name">
        <span>{player.name}</span> {score && <small>{howItCame(score)}</small>}
      </span>{" "}
      {score ? <b>{score.points ?? "–"}</b> : onEdit && <span class="button gold">Add score</span>}
    </>
  );
  if (!onEdit) return <div>{content}</div>;
  const points = score && score.points !== null && counted(score.points, "point");
  const told = score
    ? [howItCame(score), points, "change"].filter(Boolean).join(", ")
    : "Add score";
  const label = `${player.name}: ${told}`;
  return (
    <button aria-label={label} onClick={onEdit}>
      {content}
    </button>
  );
}

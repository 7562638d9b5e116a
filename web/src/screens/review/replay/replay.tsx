/** Steps through a game's finished rounds, and keeps the moment on show in the address. */

import { useEffect, useRef, useState } from "preact/hooks";
import * as text from "#text/replay";
import type { GameSeat } from "@/api/reviews";
import { goBack } from "@/browser/navigation";
import { clampMoves } from "@/model/review/past-view";
import { overviewPath, replayPath } from "@/model/review/paths";
import { useReplay, useReview } from "@/screens/review/parts/use-polled";
import { LoadingPage } from "@/screens/review/parts/waiting";
import { Round } from "./round";

// Safari refuses more than a hundred changes of address in half a minute.
const BETWEEN_ADDRESSES_MS = 400;

/** A change is kept at once, unless it follows hard on another. */
function useAddress(path: string) {
  const keptAt = useRef(-Infinity);
  useEffect(() => {
    if (path === location.pathname) return;
    function keep() {
      keptAt.current = performance.now();
      history.replaceState(history.state, "", path);
    }
    const wait = keptAt.current + BETWEEN_ADDRESSES_MS - performance.now();
    if (wait <= 0) return keep();
    const timer = setTimeout(keep, wait);
    return () => clearTimeout(timer);
  }, [path]);
}

type Props = { game: GameSeat; start: { round: number; moves: number } };

export function Replay({ game, start }: Props) {
  const [{ round, moves }, setMoment] = useState(start);
  const [faceUp, setFaceUp] = useState(false);
  const { reply: replay, error } = useReplay(game, round);
  const { reply: review } = useReview(game, round);
  const back = overviewPath(game);
  useAddress(replayPath(game, round, moves));
  if (!replay)
    return <LoadingPage title={text.round({ round: round + 1 })} back={back} error={error} />;
  const afterRound =
    review && round + 1 < review.rounds.length
      ? { label: text.nextRound(), go: () => setMoment({ round: round + 1, moves: 0 }) }
      : { label: text.finish(), go: () => goBack(back) };
  return (
    <Round
      replay={replay}
      review={review?.rounds[round] ?? null}
      game={game}
      moves={clampMoves(moves, replay.moves.length)}
      faceUp={faceUp}
      back={back}
      afterRound={afterRound}
      onToggleFaceUp={() => setFaceUp(!faceUp)}
      onStep={(next) => setMoment({ round, moves: next })}
    />
  );
}

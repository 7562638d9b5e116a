/** Loads what a screen shows, and keeps asking while the server is still working it out. */

import { useEffect, useState } from "preact/hooks";
import { type GameSeat, readReplay, readReview } from "@/api/reviews";
import { isComplete } from "@/model/review/grades";
import { type Polled, poll } from "@/model/review/polling";

const wait = (milliseconds: number) => new Promise((resume) => setTimeout(resume, milliseconds));

/** @param key Names the request. When it changes, the old reply is dropped and it starts afresh. */
export function usePolled<Reply>(
  key: string,
  request: (() => Promise<Reply>) | undefined,
  isFinal: (reply: Reply) => boolean = () => true,
): Polled<Reply> {
  const [latest, setLatest] = useState<{ key: string; state: Polled<Reply> }>();
  useEffect(
    () => request && poll(request, isFinal, (state) => setLatest({ key, state }), wait),
    [key],
  );
  return latest?.key === key ? latest.state : {};
}

/** With no game, it asks for nothing. The round `first` is reviewed before the others. */
export const useReview = (game: GameSeat | undefined, first = 0) =>
  usePolled(
    `${game?.id} ${game?.seat} ${first}`,
    game && (() => readReview(game, first)),
    isComplete,
  );

export const useReplay = (game: GameSeat, round: number) =>
  usePolled(`${game.id} ${game.seat} ${round}`, () => readReplay(game, round));

import { useEffect, useState } from "preact/hooks";
import type { HistoryEntry } from "@/api/types";
import { isComplete } from "@/model/review/grades";
import { useReview } from "@/screens/review/parts/use-polled";

/**
 * Fills in the figures of each game that has no review yet, by asking for one at a time, the latest
 * first. A game whose review fails is passed over.
 */
export function useLosses(stored: HistoryEntry[]) {
  const [games, setGames] = useState(stored);
  const [failures, setFailures] = useState<{ id: string; error: string }[]>([]);
  const next = games.find(({ id, loss }) => loss === null && !failures.some((it) => it.id === id));
  const { reply: review, error } = useReview(next);
  useEffect(() => {
    if (review && isComplete(review))
      setGames(
        games.map((game) =>
          game === next
            ? { ...game, loss: review.totals.loss, oracle: review.oracle, faults: review.faults }
            : game,
        ),
      );
    else if (error && next) setFailures([...failures, { id: next.id, error }]);
  }, [review, error]);
  return { games, error: failures.at(-1)?.error };
}

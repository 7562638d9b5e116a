/** Nobody taps a TV, so it goes on to the next game by itself. */

import { useEffect } from "preact/hooks";
import { readNextGame } from "@/api/families";
import { goTo } from "@/browser/navigation";

/** Time for the scores to be seen. */
const REMATCH_MS = 4000;
/** A family may also leave a game unfinished and begin another, which no view tells of. */
const ASK_AGAIN_MS = 10_000;

export function useNextGame(id: string, rematch: string | null | undefined) {
  useEffect(() => {
    let wanted = true;
    async function follow() {
      const next = rematch ?? (await readNextGame(id).catch(() => null))?.id;
      if (wanted && next) goTo(`/tv/${next}`);
    }
    const timer = setInterval(follow, rematch ? REMATCH_MS : ASK_AGAIN_MS);
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, [id, rematch]);
}

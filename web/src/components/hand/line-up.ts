/** Asks the server for the best chain for your own train. The page never searches for one. */

import { useEffect, useState } from "preact/hooks";
import { findChains } from "@/api/chain";
import { yourEnd } from "@/model/hand/order";
import type { View } from "@/model/view";

/** There is none until the answer for this very hand has come. */
export function useBestChain(view: View, wanted: boolean): string[] | undefined {
  const [answer, setAnswer] = useState<{ to: string; chain: string[] }>();
  const question = {
    hand: [...view.hand].sort(),
    start: yourEnd(view),
    rules: view.rules,
  };
  const asked = JSON.stringify(question);
  useEffect(() => {
    if (!wanted || answer?.to === asked) return;
    let current = true;
    findChains(question).then(
      ({ longest }) => current && setAnswer({ to: asked, chain: longest.dominoes }),
      // It is asked again after the next move, or when the connection returns.
      () => {},
    );
    return () => {
      current = false;
    };
  }, [asked, wanted, view.seq]);
  return answer?.to === asked ? answer.chain : undefined;
}

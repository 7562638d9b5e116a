/** Asks the server for the best chain for your own train. The page never searches for one. */

import { useEffect, useState } from "preact/hooks";
import { call } from "@/api/client";
import type { View } from "@/model/view";

/** None until it is known. */
export function useBestChain(view: View, wanted: boolean): string[] | undefined {
  const [answer, setAnswer] = useState({ to: "", chain: [] as string[] });
  const question = {
    hand: [...view.hand].sort(),
    start: view.trains[view.seat].end,
    rules: view.rules,
  };
  const asked = JSON.stringify(question);
  useEffect(() => {
    if (!wanted || answer.to === asked) return;
    let current = true;
    call("POST /page/chains", { body: question }).then(
      ({ longest }) => current && setAnswer({ to: asked, chain: longest.dominoes }),
      // It is asked again after the next move, or when the link returns.
      () => {},
    );
    return () => {
      current = false;
    };
  }, [asked, wanted, view.seq]);
  return answer.to === asked ? answer.chain : undefined;
}

import { useState } from "preact/hooks";
import * as text from "#text/score-sheet";
import { endGame } from "@/api/friends";
import { useRequest } from "@/browser/hooks";
import { Problem } from "@/components/controls/page";
import type { View } from "@/model/view";

/** Lets the host end the game between two rounds, after asking whether they mean it. */
export function EndEarly({ view }: { view: View }) {
  const { run, error } = useRequest();
  const [asking, setAsking] = useState(false);
  if (!asking)
    return (
      <button type="button" class="button quiet end-early" onClick={() => setAsking(true)}>
        {text.endHere()}
      </button>
    );
  return (
    <div class="end-early" ref={(box) => box?.scrollIntoView({ block: "nearest" })}>
      <p>{view.code ? text.endForEveryoneQuestion() : text.endQuestion()}</p>
      <div class="buttons">
        <button type="button" class="button" onClick={() => setAsking(false)}>
          {text.playOn()}
        </button>
        <button type="button" class="button strong" onClick={() => run(() => endGame(view))}>
          {text.endIt()}
        </button>
      </div>
      <Problem text={error} />
    </div>
  );
}

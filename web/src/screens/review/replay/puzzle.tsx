/** One past choice, made afresh with the table's own hand and taps, and then ranked. */

import { useMemo, useState } from "preact/hooks";
import type { Decision, GradedMove, PastRound, Verdict } from "@/api/reviews";
import { viewAt } from "@/api/reviews";
import { useWindowSize } from "@/browser/hooks";
import { useKeys } from "@/components/aids/keys";
import { Log } from "@/components/aids/log";
import { Dock } from "@/components/dock/dock";
import { useArrangement } from "@/components/hand/arrangement";
import { useChain } from "@/components/play/use-chain";
import { useOpened } from "@/components/play/use-opened";
import { useTurn } from "@/components/play/use-turn";
import { readMove } from "@/model/notation/moves";
import { withSpotlight } from "@/model/table/marks";
import { isSmall, shapeOf } from "@/model/table/shape";
import { IDLE } from "@/model/turn/turn";
import type { View } from "@/model/view";
import { PastTable, withTried } from "./past-table";
import { Ranking } from "./ranking";

export function Puzzle({
  past,
  seat,
  decision,
  number,
  count,
  back,
  onDone,
}: {
  past: PastRound;
  seat: number;
  decision: Decision;
  number: number;
  count: number;
  back: string;
  onDone: (firstTry: Verdict) => void;
}) {
  const view = useMemo(() => viewAt(past, seat, decision.index), [past]);
  const size = useWindowSize();
  const shape = shapeOf(size);
  const [firstTry, setFirstTry] = useState<Verdict | undefined>(undefined);
  const [chosen, setChosen] = useState<GradedMove | undefined>(undefined);
  const [shown, show] = useState("");

  async function choose(_: View, text: string): Promise<View> {
    const graded = decision.moves.find(({ move }) => move === text);
    setFirstTry(firstTry ?? graded?.verdict);
    setChosen(graded);
    show(text);
    turn.putBack();
    return view;
  }

  // A chain opening is asked about one domino at a time, so it is never a draft.
  const turn = useTurn({ ...useChain(view), view }, true, () => {}, choose);
  const opened = useOpened(view, turn, isSmall(shape));
  const arrangement = useArrangement(view, false);
  useKeys(view, chosen ? IDLE : turn, {
    escape: opened.escape,
    s: arrangement.sort,
    g: () => opened.togglePanel("log"),
  });
  const tried = chosen ? shown : turn.previewed;
  const pictured = useMemo(
    () => (tried ? withTried(view, tried) : withSpotlight(view, opened.pointed)),
    [view, tried, opened.pointed],
  );
  const stop = view.legal.find((move) => readMove(move).verb === "stops");
  const covered = Boolean(opened.panel) && isSmall(shape);
  const facts = [`Puzzle ${number} of ${count}`, `From round ${view.round + 1}`];

  return (
    <PastTable
      view={view}
      pictured={pictured}
      back={back}
      facts={facts}
      turn={chosen ? IDLE : turn}
      withPanel={!chosen && Boolean(opened.panel)}
    >
      {chosen ? (
        <Ranking view={view} decision={decision} chosen={chosen} shown={shown} onShow={show}>
          <button class="button" onClick={() => setChosen(undefined)}>
            Choose again
          </button>
          <button class="button gold" onClick={() => onDone(firstTry ?? chosen.verdict)}>
            {number < count ? "Next puzzle" : "Finish"}
          </button>
        </Ranking>
      ) : (
        <>
          <Dock
            view={view}
            turn={turn}
            opened={opened}
            arrangement={arrangement}
            shape={shape}
            covered={covered}
            linked
            automatic={0}
            windowHeight={size.height}
          >
            <div class="tip riddle">
              <p>You made a {decision.verdict} here. Can you do better?</p>
              {stop && (
                <button class="button strong" onClick={() => turn.play(stop)}>
                  End my chain
                </button>
              )}
            </div>
          </Dock>
          {opened.panel && (
            <Log
              view={view}
              shown={opened.pointed}
              onShow={opened.point}
              onClose={() => opened.togglePanel("")}
            />
          )}
        </>
      )}
    </PastTable>
  );
}

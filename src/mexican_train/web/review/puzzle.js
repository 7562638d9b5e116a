/** One past choice, made afresh with the table's own hand and taps, and then ranked. */

import { useKeys } from "../aids/keys.js";
import { Log } from "../aids/log.js";
import { useChain } from "../game/chain.js";
import { useDesk } from "../game/desk.js";
import { Dock } from "../game/dock.js";
import { withSpotlight } from "../game/marks.js";
import { readMove } from "../game/moves.js";
import { isSmall, shapeOf } from "../game/shape.js";
import { IDLE, useTurn } from "../game/turn.js";
import { useArrangement } from "../hand/arrangement.js";
import { html, useMemo, useState, useWindowSize } from "../ui.js";
import { PastTable, withTried } from "./past-table.js";
import { Ranking } from "./ranking.js";
import { viewAt } from "./review-api.js";

/** @import { View } from "../types.js" */
/** @import { Decision, GradedMove, PastRound, Verdict } from "./review-api.js" */

/**
 * @param {object} props
 * @param {PastRound} props.past
 * @param {number} props.seat
 * @param {Decision} props.decision
 * @param {number} props.number
 * @param {number} props.count
 * @param {string} props.back
 * @param {(firstTry: Verdict) => void} props.onDone
 */
export function Puzzle({ past, seat, decision, number, count, back, onDone }) {
  const view = useMemo(() => viewAt(past, seat, decision.index), [past]);
  const size = useWindowSize();
  const shape = shapeOf(size);
  const [firstTry, setFirstTry] = useState(/** @type {Verdict | undefined} */ (undefined));
  const [chosen, setChosen] = useState(/** @type {GradedMove | undefined} */ (undefined));
  const [shown, show] = useState("");

  /** @type {(view: View, text: string) => Promise<View>} */
  async function choose(_, text) {
    const graded = decision.moves.find(({ move }) => move === text);
    setFirstTry(firstTry ?? graded?.verdict);
    setChosen(graded);
    show(text);
    turn.putBack();
    return view;
  }

  // A chain opening is asked about one domino at a time, so it is never a draft.
  const turn = useTurn({ ...useChain(view), view }, true, () => {}, choose);
  const desk = useDesk(view, turn, isSmall(shape));
  const arrangement = useArrangement(view, false);
  useKeys(view, chosen ? IDLE : turn, {
    escape: desk.escape,
    s: arrangement.sort,
    g: () => desk.togglePanel("log"),
  });
  const tried = chosen ? shown : turn.previewed;
  const pictured = useMemo(
    () => (tried ? withTried(view, tried) : withSpotlight(view, desk.pointed)),
    [view, tried, desk.pointed],
  );
  const stop = view.legal.find((move) => readMove(move).verb === "stops");
  const covered = Boolean(desk.panel) && isSmall(shape);
  const facts = [`Puzzle ${number} of ${count}`, `From round ${view.round + 1}`];

  return html`<${PastTable} ...${{ view, pictured, back, facts }} turn=${chosen ? IDLE : turn} withPanel=${!chosen && Boolean(desk.panel)}>
    ${
      chosen
        ? html`<${Ranking} ...${{ view, decision, chosen, shown }} onShow=${show}>
            <button class="button" onClick=${() => setChosen(undefined)}>Choose again</button>
            <button class="button gold" onClick=${() => onDone(firstTry ?? chosen.verdict)}>${number < count ? "Next puzzle" : "Finish"}</button>
          <//>`
        : html`<${Dock} ...${{ view, turn, desk, arrangement, shape, covered }} linked automatic=${0} windowHeight=${size.height}>
            <div class="tip riddle">
              <p>You made a ${decision.verdict} here. Can you do better?</p>
              ${stop && html`<button class="button strong" onClick=${() => turn.play(stop)}>End my chain</button>`}
            </div>
          <//>
          ${desk.panel && html`<${Log} view=${view} shown=${desk.pointed} onShow=${desk.point} onClose=${() => desk.togglePanel("")} />`}`
    }
  <//>`;
}

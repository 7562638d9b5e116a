/** The table with no hand on it: for a TV, a spectator, and a tablet between two players. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { classes, useSettled, useWindowSize } from "@/browser/hooks";
import { Link } from "@/browser/navigation";
import { useSettings } from "@/browser/settings";
import { ViewSwitch } from "@/components/stage/bar";
import { Stage } from "@/components/stage/stage";
import { SCORE_SHEET_DELAY_MS } from "@/model/connection/pacer";
import { isSmall, shapeOf, showsLanes } from "@/model/table/shape";
import { IDLE } from "@/model/turn/turn";
import type { View } from "@/model/view";
import { caption } from "@/model/wording/caption";
import { termsAt } from "@/model/wording/names";
import { capital } from "@/model/wording/terms";
import { RoundEnd, Scores } from "@/screens/game/scores/score-sheet";
import "./onlooker.css";

export function Onlooker({
  view,
  linked,
  kind,
  bar,
  notice,
  panel,
  children,
}: {
  view: View;
  linked: boolean;
  /** A class. */
  kind: string;
  /** More for the strip above the table. */
  bar?: unknown;
  notice?: unknown;
  /** Beside the table, where there is room. */
  panel?: unknown;
  /** In place of the line that says what is happening. */
  children?: ComponentChildren;
}) {
  const shape = shapeOf(useWindowSize());
  const { layout } = useSettings();
  const lanes = showsLanes(layout, shape);
  const [scores, showScores] = useState(false);
  const [dismissedRound, dismiss] = useState(-1);
  const ended = useSettled(view.result && view.round, SCORE_SHEET_DELAY_MS) && view.result;
  const { line, aside } = linked
    ? caption(view)
    : { line: "Connection lost. Trying again…", aside: "The game is safe." };

  return (
    <div class={`game ${shape} onlooker ${kind}`} data-seq={view.seq}>
      <header class="bar">
        <h1>
          <Link to="/">Mexican Train</Link>
        </h1>
        <p class="facts">
          <strong>
            Round {view.round + 1} of {view.round_count}
          </strong>
          <span data-boneyard>
            {capital(termsAt(view).boneyard)} {view.boneyard}
          </span>
        </p>
        {bar}
        <button class="button" onClick={() => showScores(true)}>
          Scores
        </button>
        <ViewSwitch lanes={lanes} />
      </header>
      <main class={classes({ "table-view": !lanes, "with-panel": panel })}>
        <Stage view={view} lanes={lanes} />
        <div class="dock">
          {notice}
          <div class="commentary">
            {(linked && children) || (
              <p role="status">
                <strong>{line}</strong> <span>{aside}</span>
              </p>
            )}
            {ended && dismissedRound === view.round && (
              <button class="button strong" onClick={() => dismiss(-1)}>
                Score sheet
              </button>
            )}
          </div>
        </div>
        {!isSmall(shape) && panel}
      </main>
      {scores && <Scores view={view} onClose={() => showScores(false)} />}
      {ended && dismissedRound !== view.round && !scores && (
        <RoundEnd view={view} turn={IDLE} onClose={() => dismiss(view.round)} />
      )}
    </div>
  );
}

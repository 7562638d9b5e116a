/** The frame of a table from the past, as a replay or a puzzle shows it. */

import type { ComponentChildren } from "preact";
import { classes, useWindowSize } from "@/browser/hooks";
import { BackLink } from "@/browser/navigation";
import { useSettings } from "@/browser/settings";
import { ViewSwitch } from "@/components/stage/bar";
import { Stage } from "@/components/stage/stage";
import { readMove } from "@/model/notation/moves";
import { withGhost } from "@/model/table/marks";
import { shapeOf, showsLanes } from "@/model/table/shape";
import type { Turn } from "@/model/turn/turn";
import type { View } from "@/model/view";
import "./past-table.css";

export function PastTable({
  view,
  pictured,
  turn,
  back,
  facts,
  bar,
  withPanel,
  children,
}: {
  view: View;
  pictured: View;
  turn?: Turn;
  back: string;
  facts: string[];
  /** More for the strip above the table. */
  bar?: unknown;
  withPanel: boolean;
  /** The dock, and any panel. */
  children: ComponentChildren;
}) {
  const shape = shapeOf(useWindowSize());
  const lanes = showsLanes(useSettings().layout, shape);
  return (
    <div class={`game ${shape} past`} data-seq={view.seq}>
      <header class="bar">
        <BackLink otherwise={back} />
        <p class="facts">
          <strong>{facts[0]}</strong> <span>{facts[1]}</span>
        </p>
        {bar}
        <ViewSwitch lanes={lanes} />
      </header>
      <main class={classes({ "table-view": !lanes, "with-panel": withPanel })}>
        <Stage view={view} pictured={pictured} turn={turn} lanes={lanes} />
        {children}
      </main>
    </div>
  );
}

/** The table with a move tried on it. One that lays no domino points at its player or train. */
export function withTried(view: View, text: string): View {
  const { laid, train } = readMove(text);
  const tried = withGhost(view, text);
  return laid || !train ? tried : { ...tried, spotlight: { train, index: null } };
}

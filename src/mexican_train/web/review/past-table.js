/** The frame of a table from the past, as a replay or a puzzle shows it. */

import { ViewSwitch } from "../game/bar.js";
import { withGhost } from "../game/marks.js";
import { readMove } from "../game/moves.js";
import { shapeOf, showsLanes } from "../game/shape.js";
import { Stage } from "../game/stage.js";
import { BackLink } from "../navigation.js";
import { useSettings } from "../settings.js";
import { classes, html, needStyles, useWindowSize } from "../ui.js";

/** @import { Turn } from "../game/turn.js" */
/** @import { View } from "../types.js" */

needStyles("/web/review/past-table.css");

/**
 * @param {object} props
 * @param {View} props.view
 * @param {View} props.pictured
 * @param {Turn} [props.turn]
 * @param {string} props.back
 * @param {string[]} props.facts
 * @param {unknown} [props.bar] More for the strip above the table.
 * @param {boolean} props.withPanel
 * @param {unknown} props.children The dock, and any panel.
 */
export function PastTable({ view, pictured, turn, back, facts, bar, withPanel, children }) {
  const shape = shapeOf(useWindowSize());
  const lanes = showsLanes(useSettings().layout, shape);
  return html`<div class="game ${shape} past" data-seq=${view.seq}>
    <header class="bar">
      <${BackLink} otherwise=${back} />
      <p class="facts"><strong>${facts[0]}</strong> <span>${facts[1]}</span></p>
      ${bar}
      <${ViewSwitch} lanes=${lanes} />
    </header>
    <main class=${classes({ "table-view": !lanes, "with-panel": withPanel })}>
      <${Stage} ...${{ view, pictured, turn, lanes }} />
      ${children}
    </main>
  </div>`;
}

/**
 * The table with a move tried on it. One that lays no domino points at its player or train.
 * @type {(view: View, text: string) => View}
 */
export function withTried(view, text) {
  const { laid, train } = readMove(text);
  const tried = withGhost(view, text);
  return laid || !train ? tried : { ...tried, spotlight: { train, index: null } };
}

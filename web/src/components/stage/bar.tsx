/** The strip above the table. */

import type { ComponentChildren } from "preact";
import { Link } from "@/browser/navigation";
import { changeSettings } from "@/browser/settings";
import type { Shape } from "@/model/table/shape";
import type { View } from "@/model/view";
import { termsAt } from "@/model/wording/names";
import { capital } from "@/model/wording/terms";

export type BarProps = {
  view: View;
  shape: Shape;
  lanes: boolean;
  /** Whether the Oracle is open. */
  asking: boolean;
  /** None where the Oracle isn't allowed. */
  onOracle: (() => void) | undefined;
  onSheet: (sheet: "scores" | "menu") => void;
  children: ComponentChildren;
};

export const Bar = ({ view, shape, lanes, asking, onOracle, onSheet, children }: BarProps) => (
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
    {children}
    {onOracle && (
      <button class="button" aria-expanded={asking} onClick={onOracle}>
        Oracle
      </button>
    )}
    {shape !== "phone" && (
      <button class="button" onClick={() => onSheet("scores")}>
        Scores
      </button>
    )}
    <button class="button" onClick={() => onSheet("menu")}>
      Menu
    </button>
    <ViewSwitch lanes={lanes} />
  </header>
);

export const ViewSwitch = ({ lanes }: { lanes: boolean }) => (
  <button
    class="button switch"
    onClick={() => changeSettings({ layout: lanes ? "table" : "lanes" })}
  >
    {lanes ? "Table View" : "Lane View"}
  </button>
);

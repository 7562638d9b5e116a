/** The strip above the table. */

import type { ComponentChildren } from "preact";
import * as text from "#text/stage";
import { Link } from "@/browser/navigation";
import { changeSettings } from "@/browser/settings";
import { roundLabel } from "@/model/table/round-label";
import type { Shape } from "@/model/table/shape";
import type { View } from "@/model/view";
import { termsValues } from "@/model/wording/values";

export type BarProps = {
  view: View;
  shape: Shape;
  /** Whether Lane View is showing. */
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
    <Heading view={view} shape={shape} />
    {children}
    {onOracle && (
      <button type="button" class="button" aria-expanded={asking} onClick={onOracle}>
        {text.oracle()}
      </button>
    )}
    {shape !== "phone" && (
      <button type="button" class="button" onClick={() => onSheet("scores")}>
        {text.scores()}
      </button>
    )}
    <button type="button" class="button" onClick={() => onSheet("menu")}>
      {text.menu()}
    </button>
    <ViewSwitch lanes={lanes} />
  </header>
);

/** The game's name, the round and the size of the boneyard. */
export const Heading = ({ view, shape }: { view: View; shape: Shape }) => (
  <>
    <h1>
      <Link to="/">{text.title()}</Link>
    </h1>
    <p class="facts">
      <strong>{roundLabel(view, shape)}</strong>
      <span data-boneyard>
        {text.boneyard({ ...termsValues(view.rules.preset), count: view.boneyard })}
      </span>
    </p>
  </>
);

export const ViewSwitch = ({ lanes }: { lanes: boolean }) => (
  <button
    type="button"
    class="button switch"
    onClick={() => changeSettings({ layout: lanes ? "table" : "lanes" })}
  >
    {lanes ? text.tableView() : text.laneView()}
  </button>
);

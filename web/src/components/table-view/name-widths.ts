/** Measures the trains' names before they are drawn, so that labels and chips can be placed. */

import { useEffect, useMemo, useState } from "preact/hooks";
import type { TrainView } from "@/api/types";
import type { Brevity, MeasureName } from "@/model/camera/names";
import { firstLetters, LETTERS, SHORT, WHOLE } from "@/model/camera/names";
import { shortTrainLabel } from "@/model/table/wording";
import type { View } from "@/model/view";
import { trainLabel } from "@/model/wording/names";

const LABEL_FONT = "700 100px Figtree, system-ui, sans-serif";
const ruler = document.createElement("canvas").getContext("2d");

/** The width of a name in a label's type, in ems. */
function emsOf(name: string): number {
  // With no canvas to measure on, a letter is taken to be a little over half an em.
  if (!ruler) return 0.6 * name.length;
  ruler.font = LABEL_FONT;
  return ruler.measureText(name).width / 100;
}

export function nameOn(view: View, { train }: TrainView, brevity: Brevity): string {
  if (brevity === WHOLE) return trainLabel(view, train);
  const short = shortTrainLabel(view, train);
  if (brevity === SHORT || Number(train) === view.seat) return short;
  const others = view.trains.filter((other) => other.train !== train);
  return firstLetters(
    short,
    others.map((other) => shortTrainLabel(view, other.train)),
  );
}

export function useNameWidths(view: View): MeasureName {
  // Until the font comes, names are measured in another one, so they must be measured again.
  const [fontLoaded, setFontLoaded] = useState(() => document.fonts.check(LABEL_FONT));
  useEffect(() => {
    document.fonts.load(LABEL_FONT).then(
      () => setFontLoaded(true),
      () => {},
    );
  }, []);
  return useMemo(() => {
    const widths = view.trains.map((train) =>
      ([WHOLE, SHORT, LETTERS] as const).map((brevity) => emsOf(nameOn(view, train, brevity))),
    );
    return (train, brevity) => widths[view.trains.indexOf(train)][brevity];
  }, [view, fontLoaded]);
}

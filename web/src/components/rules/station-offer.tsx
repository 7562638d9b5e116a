import * as text from "#text/rule-editor";
import { Answer } from "@/components/controls/choice";
import { drawsLong } from "@/model/rules/dealing";
import { termsValues } from "@/model/wording/values";
import type { Asking } from "./question";

/** Offers a start with no drawing, at a table where the drawing could swell a hand. */
export function StationOffer({ options, ruleBook, players, onChange }: Asking) {
  const placed = options.station === "placed";
  const drawnOtherwise = (placed ? ruleBook.presets[options.preset] : options).station === "found";
  if (!drawnOtherwise || !drawsLong(options, ruleBook, players)) return null;
  return (
    <Answer
      title={text.stationFirst(termsValues(options.preset))}
      checked={placed}
      onChange={() => onChange({ station: placed ? "found" : "placed" })}
    >
      {text.stationFirstAbout()}
    </Answer>
  );
}

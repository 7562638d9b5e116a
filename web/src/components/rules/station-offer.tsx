import { useState } from "preact/hooks";
import * as text from "#text/rule-editor";
import { Answer } from "@/components/controls/choice";
import { drawsLong } from "@/model/rules/dealing";
import { termsValues } from "@/model/wording/values";
import type { Asking } from "./question";

/** Offers a start with no drawing, at a table where the drawing could swell a hand. */
export function StationOffer({ options, ruleBook, players, onChange }: Asking) {
  const placed = options.station === "placed";
  // A preset that sets the station out needs no offer, but one that was just taken must stay.
  const [tapped, setTapped] = useState(false);
  const taken = placed && (tapped || ruleBook.presets[options.preset].station === "found");
  if (!(taken || options.station === "found") || !drawsLong(options, ruleBook, players))
    return null;

  function toggle() {
    setTapped(true);
    onChange({ station: placed ? "found" : "placed" });
  }

  return (
    <Answer
      title={text.stationFirst(termsValues(options.preset))}
      checked={placed}
      onChange={toggle}
    >
      {text.stationFirstAbout()}
    </Answer>
  );
}

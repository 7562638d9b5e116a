/** The score pad's first screen: which pads it lists first, and which rules it offers. */

import * as text from "#text/new-pad";
import type { NamedRules } from "@/api/rules";
import type { Options, PadView, Presets } from "@/api/types";
import { presetTitle } from "@/model/rules/options";
import { dayBegun } from "./pad";
import { stateOfPlay } from "./wording";

const MOST_CURRENT = 2;

/** The latest unfinished pads are in view, and the rest are folded away. */
export function currentAndEarlier(pads: PadView[]) {
  const current = pads.filter((pad) => !pad.finished).slice(0, MOST_CURRENT);
  return { current, earlier: pads.filter((pad) => !current.includes(pad)) };
}

/** When a pad was begun, and how far it has got. */
export function padSummary(pad: PadView): string {
  const day = dayBegun(pad);
  if (pad.finished) return text.finishedPad({ day, result: stateOfPlay(pad) });
  return text.unfinishedPad({ day, round: pad.round + 1, rounds: pad.rounds.length });
}

/** The set and the length have questions of their own, so choosing a preset leaves them alone. */
export const presetsOffered = (presets: Presets, { set, rounds }: Options): NamedRules[] =>
  Object.entries(presets).map(([name, preset]) => ({
    name: presetTitle(name),
    options: { ...preset, set, rounds },
  }));

/** A pad deals nothing, and the server would refuse a hand that is too large for the set. */
export const withoutHandSize = (options: Options): Options => ({ ...options, hand_size: "table" });

/** The only options that change a hand's points. */
export const scoringSummary = ({ double_blank, word_dominoes }: Options) =>
  text.rulesAbout({ points: double_blank, words: word_dominoes });

/** What each entry under "Which rules?" gives when it is chosen. */

import type { NamedRules, RuleBook } from "@/api/rules";
import type { Options } from "@/api/types";
import { changed, departures, houseRules } from "./options";

export const sameRules = (one: NamedRules, other: NamedRules | null): boolean =>
  one.name === other?.name && !departures(one.options, other.options).length;

/** The length has a question of its own, and so has the set that lies on a real table. */
export const plainPreset = (preset: Options, { rounds, set }: Options, realTable: boolean) =>
  changed(preset, { rounds, ...(realTable && { set }) });

/**
 * The entry for the rules that a game had when its editor opened, so that one tap restores them.
 * It is a kept set if one is just the same, and null if they are a plain preset.
 */
export function entryFor(
  options: Options,
  kept: NamedRules[],
  ruleBook: RuleBook,
  realTable: boolean,
): NamedRules | null {
  const plain = plainPreset(ruleBook.presets[options.preset], options, realTable);
  if (!houseRules(options, plain).length) return null;
  return kept.find((rules) => !departures(options, rules.options).length) ?? { name: "", options };
}

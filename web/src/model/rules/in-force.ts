/** Says the rules in force in a few sentences. */

import * as text from "#text/rule-editor";
import type { RuleBook } from "@/api/rules";
import type { Options } from "@/api/types";
import { sentences } from "@/text/lists";
import { houseRules, summary } from "./options";
import { type Group, OPTIONS, type Option, optionsIn, statement } from "./questions";
import { courseValues } from "./stations";

const IN_FIRST_SENTENCE: Option[] = ["set", "order", "top_station", "rounds"];
/** Every table has its own idea of these, so they are said even where they are the preset's. */
const ALWAYS_SAID: Option[] = ["doubles", "draws", "double_blank"];

const roundsAndSet = (options: Options) =>
  text.roundsAndSet({ ...options, ...courseValues(options) });

/** @param preset The options of the preset that these began from. */
export function rulesInForce(options: Options, preset: Options): string {
  const worthSaying: (keyof Options | false)[] = [
    ...ALWAYS_SAID,
    ...houseRules(options, preset),
    options.word_dominoes && "word_dominoes",
    options.opening === "chain" && "opening",
  ];
  const said = OPTIONS.filter(
    (each) => worthSaying.includes(each) && !IN_FIRST_SENTENCE.includes(each),
  );
  return sentences(roundsAndSet(options), ...said.map((option) => statement(option, options)));
}

/** The rules under one heading that aren't the preset's. */
export function differencesIn(group: Group, options: Options, preset: Options): string {
  const differing: string[] = houseRules(options, preset);
  const said = optionsIn(group).filter((option) => differing.includes(option));
  return sentences(...said.map((option) => statement(option, options)));
}

/** The preset's name, how many house rules there are, and the rounds. */
export const rulesInBrief = (options: Options, ruleBook: RuleBook): string =>
  sentences(text.keptAbout({ summary: summary(options, ruleBook) }), roundsAndSet(options));

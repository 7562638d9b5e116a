/**
 * Each option that has a few values, as a question that a family could answer. The server lists the
 * options, and `questions.json` words them. A new option is asked last unless it is in `ORDER`.
 */

import * as text from "#text/questions";
import type { Choices, Options } from "@/api/types";
import { termsValues } from "@/model/wording/values";

/** The set has a list of its own. */
type Asked = Exclude<keyof Choices, "set">;
type Message = (values: Options & { terms: string; value: string }) => string;

/** `moot_…` says why the answer makes no difference by the other options, or is empty if it does. */
const CATALOG: Record<`${"ask" | "answer"}_${Asked}`, Message> &
  Partial<Record<`moot_${Asked}`, Message>> = text;

/** In the order that they come up in a round. Any other option follows these. */
const ORDER: Asked[] = [
  "word_dominoes",
  "station",
  "first_draw",
  "starter",
  "opening",
  "own_train_first",
  "mexican_opens",
  "locomotive_off",
  "doubles",
  "dead_double",
  "last_double",
];

export type Question = {
  option: Asked;
  ask: string;
  answers: { value: Options[Asked]; label: string }[];
  moot: string;
};

export function questions(options: Options, choices: Choices): Question[] {
  const asked = Object.keys(choices).filter((option): option is Asked => option !== "set");
  const values = { ...options, ...termsValues(options.preset), value: "" };
  return [...new Set([...ORDER, ...asked])].map((option) => ({
    option,
    ask: CATALOG[`ask_${option}`](values),
    answers: choices[option].map((value) => ({
      value,
      label: CATALOG[`answer_${option}`]({ ...values, value: String(value) }),
    })),
    moot: CATALOG[`moot_${option}`]?.(values) ?? "",
  }));
}

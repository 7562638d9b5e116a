/**
 * Each option as a question that a family could answer, under a few plain headings. The server lists
 * the options, and `questions.json` words them.
 */

import * as text from "#text/questions";
import type { RuleBook } from "@/api/rules";
import type { Options } from "@/api/types";
import { termsValues } from "@/model/wording/values";
import { largestHand, usualHand } from "./dealing";
import { wholeOrder } from "./stations";

export type Option = Exclude<keyof Options, "preset">;
type Value = Options[Option];
type Message = (
  values: Options & { terms: string; value: string; number: number; usual: number },
) => string;

/**
 * `ask_…` is the question, `answer_…` one of its answers, and `says_…` the rule as a sentence.
 * `moot_…` says why the other options leave nothing to answer, or is empty if they do.
 */
const CATALOG: Record<`${"ask" | "answer" | "says"}_${Option}`, Message> &
  Partial<Record<`moot_${Option}`, Message>> = text;

export const GROUPS = ["dominoes", "start", "doubles", "drawing", "scoring", "length"] as const;
export type Group = (typeof GROUPS)[number];

/** In the order that they are asked. */
const GROUP_OF: Record<Option, Group> = {
  set: "dominoes",
  word_dominoes: "dominoes",
  hand_size: "dominoes",
  station: "start",
  first_draw: "start",
  starter: "start",
  opening: "start",
  own_train_first: "start",
  mexican_opens: "start",
  doubles: "doubles",
  dead_double: "doubles",
  last_double: "doubles",
  draws: "drawing",
  locomotive_off: "drawing",
  double_blank: "scoring",
  blank: "scoring",
  doubles_count: "scoring",
  out_bonus: "scoring",
  order: "length",
  top_station: "length",
  rounds: "length",
  target: "length",
};

export const OPTIONS = Object.keys(GROUP_OF) as Option[];

export const optionsIn = (group: Group) => OPTIONS.filter((option) => GROUP_OF[option] === group);

export const groupTitle = (group: Group) => text.group({ group });

// These lists stop at what is likely. A link may bring any other number.
const LARGEST_HAND_LISTED = 24;
const PRICES = [0, 5, 10, 15, 20, 25, 30, 40, 50, 75, 100];
const TARGETS = [0, 50, 100, 150, 200, 250, 300, 400, 500, 750, 1000];

const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, step) => from + step);

/** The word that an option may take, if any, and then its numbers. */
function numbersOffered(options: Options, ruleBook: RuleBook): Partial<Record<Option, Value[]>> {
  const largest = Math.min(LARGEST_HAND_LISTED, largestHand(options));
  return {
    set: ruleBook.choices.set,
    hand_size: ["table", ...range(ruleBook.smallest_hand, largest)],
    double_blank: PRICES,
    blank: PRICES,
    out_bonus: PRICES,
    top_station: ["set", ...range(0, options.set - 1)],
    rounds: ["all", ...range(1, wholeOrder(options).length - 1)],
    target: TARGETS,
  };
}

export type Question = {
  ask: string;
  answers: { value: Value; label: string }[];
  /** Whether the answers are numbers, which are too many to show all at once. */
  numeric: boolean;
  moot: string;
};

/** `value` is for a message to select on, and `number` for it to count with. */
const valuesOf = (options: Options, value: Value, usual = 0) => ({
  ...options,
  ...termsValues(options.preset),
  value: String(value),
  number: Number(value) || 0,
  usual,
});

export function question(
  option: Option,
  options: Options,
  ruleBook: RuleBook,
  players: number,
): Question {
  const choices: Partial<Record<Option, Value[]>> = ruleBook.choices;
  const numbers = numbersOffered(options, ruleBook)[option];
  const offered = numbers
    ? [...new Set([...numbers, options[option]])].sort((a, b) => place(a) - place(b))
    : (choices[option] ?? []);
  // What the word stands for, in "The usual 15" and "All 13".
  const usual =
    option === "rounds" ? wholeOrder(options).length : usualHand(ruleBook, options.set, players);
  const values = valuesOf(options, options[option]);
  return {
    ask: CATALOG[`ask_${option}`](values),
    answers: offered.map((value) => ({
      value,
      label: CATALOG[`answer_${option}`](valuesOf(options, value, usual)),
    })),
    numeric: Boolean(numbers),
    moot: CATALOG[`moot_${option}`]?.(values) ?? "",
  };
}

const place = (value: Value) => (typeof value === "number" ? value : -1);

/** The option's rule in a sentence, or "" if the other options leave it nothing to decide. */
export function statement(option: Option, options: Options): string {
  const values = valuesOf(options, options[option]);
  return CATALOG[`moot_${option}`]?.(values) ? "" : CATALOG[`says_${option}`](values);
}

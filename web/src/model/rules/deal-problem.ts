/** Apart from `dealing.ts`, which every table loads, since this brings the rule editor's words. */

import * as text from "#text/rule-editor";
import type { RuleBook } from "@/api/rules";
import type { Options } from "@/api/types";
import { handFor, inSet } from "./dealing";

/** Why the hands can't be dealt, or "" if they can. */
export function dealProblem(options: Options, ruleBook: RuleBook, players: number): string {
  const hand = handFor(options, ruleBook, players);
  const [needed, available] = [
    players * hand,
    inSet(options) - Number(options.station === "placed"),
  ];
  return needed > available ? text.tooFewDominoes({ players, hand, needed, available }) : "";
}

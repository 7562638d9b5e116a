/** Why the server refused the rules in a link. Its own words are for people who type options. */

import * as text from "#text/rule-editor";
import type { Refusal } from "@/api/client";
import { termsValues } from "@/model/wording/values";

/** The options whose largest value depends on the others. */
const LIMITED = ["top_station", "rounds", "hand_size"];

/** @param given Each option as the link spells it. */
export function linkProblem(
  { code, values }: Pick<Refusal, "code" | "values">,
  given: Record<string, string>,
): string {
  const option = String(values.option);
  const answer = text.answerName({ option, ...termsValues(given.preset) });
  if (code === "rules.highest_has_no_order") return text.linkWithHighest({ answer });
  const [asked, most] = [Number(given[option]), Number(values.most)];
  if (code === "rules.out_of_range" && LIMITED.includes(option) && asked > most)
    return text.linkAsksTooMuch({ answer, asked, most });
  return text.damagedLink();
}

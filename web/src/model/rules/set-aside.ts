/** Answers that another answer leaves no room for. They are remembered, and return when they can. */

import * as text from "#text/rule-editor";
import type { Options } from "@/api/types";
import { termsValues } from "@/model/wording/values";
import { allOf } from "@/text/lists";
import { changed, departures } from "./options";

export type SetAside = {
  answers: Partial<Options>;
  /** The option whose answer last pushed one out. The note goes under its question. */
  by?: string;
};

export const NOTHING_ASIDE: SetAside = { answers: {} };

export function answered(options: Options, aside: SetAside, change: Partial<Options>) {
  const wanted = { ...options, ...aside.answers, ...change };
  const next = changed(wanted, {});
  const unmet = departures(wanted, next);
  const answers = Object.fromEntries(unmet.map((option) => [option, wanted[option]]));
  const by = unmet.every((option) => option in aside.answers) ? aside.by : Object.keys(change)[0];
  return { options: next, aside: { answers, by } satisfies SetAside };
}

/** What to say under an option's question, or "". */
export function asideNote({ answers, by }: SetAside, option: string, { preset }: Options): string {
  const names = Object.keys(answers).map((each) =>
    text.answerName({ option: each, ...termsValues(preset) }),
  );
  if (by !== option || !names.length) return "";
  return text.setAside({ answers: allOf(names), count: names.length });
}

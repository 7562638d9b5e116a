/** Words what the server, the Oracle and the review say, from the code and values that they send. */

import type { Wording } from "#server";
import messages from "#text/server";
import { allOf, anyOf } from "./lists";
import { message } from "./message";

const isWording = (value: unknown): value is Wording =>
  typeof value === "object" && value !== null && "code" in value;

const inWords = (value: unknown, english: string) =>
  isWording(value) ? word(value, english) : (value as string | number);

/** @param english Shown for a code that this page lacks, as when the server has been upgraded. */
export function word(wording: Wording, english: string): string {
  if (!isKnown(wording)) return english;
  const values: Record<string, string | number> = {};
  for (const [name, value] of Object.entries(wording.values)) {
    if (Array.isArray(value)) {
      // ICU has no lists, so a message asks for `names_and` or `names_or`.
      const items = value.map((item) => inWords(item, english));
      Object.assign(values, { [`${name}_and`]: allOf(items), [`${name}_or`]: anyOf(items) });
    } else values[name] = inWords(value, english);
  }
  return String(message(messages[wording.code] ?? english)(values));
}

const isKnown = ({ code, values }: Wording): boolean =>
  code in messages && Object.values(values).flat().filter(isWording).every(isKnown);
